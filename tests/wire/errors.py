"""The ways in which Discord refuses a request."""

from enum import Enum


class Error(Enum):
    """HTTP status, Discord's code, Discord's words."""

    UNAUTHORIZED = 401, 0, "401: Unauthorized"
    UNKNOWN_ROUTE = 404, 0, "404: Not Found"
    UNKNOWN_CHANNEL = 404, 10003, "Unknown Channel"
    UNKNOWN_MEMBER = 404, 10007, "Unknown Member"
    UNKNOWN_MESSAGE = 404, 10008, "Unknown Message"
    UNKNOWN_WEBHOOK = 404, 10015, "Unknown Webhook"
    UNKNOWN_INTERACTION = 404, 10062, "Unknown interaction"
    DMS_TOO_FAST = 400, 40003, "You are opening direct messages too fast."
    ALREADY_ANSWERED = 400, 40060, "Interaction has already been acknowledged."
    TOO_MANY_FOLLOW_UPS = (
        400,
        40094,
        "This interaction has hit the maximum number of follow up messages",
    )
    MISSING_ACCESS = 403, 50001, "Missing Access"
    NOT_THE_AUTHOR = 403, 50005, "Cannot edit a message authored by another user"
    EMPTY_MESSAGE = 400, 50006, "Cannot send an empty message"
    DMS_CLOSED = 403, 50007, "Cannot send messages to this user"
    MISSING_PERMISSIONS = 403, 50013, "Missing Permissions"
    WRONG_CHANNEL_TYPE = 400, 50024, "Cannot execute action on this channel type"
    DEAD_TOKEN = 401, 50027, "Invalid Webhook Token"
    UNKNOWN_RECIPIENT = 400, 50033, "Invalid Recipient(s)"
    INVALID_FORM = 400, 50035, "Invalid Form Body"
    INVALID_JSON = 400, 50109, "The request body contains invalid JSON."
    THREAD_ARCHIVED = 400, 50083, "Thread is archived"
    ENTRY_POINT_OMITTED = 400, 50240, "You cannot remove this app's Entry Point command"
    NO_SHARED_SERVER = (
        403,
        50278,
        "Cannot send messages to this user due to having no mutual guilds",
    )
    THREAD_LOCKED = 403, 160005, "Thread is locked"


class Refused(Exception):
    def __init__(self, error, *reasons):
        self.status, code, message = error.value
        super().__init__(message, *reasons)
        self.body = {"code": code, "message": message}
        if reasons:
            details = [{"code": error.name, "message": reason} for reason in reasons]
            self.body["errors"] = {"body": {"_errors": details}}
