"""What each REST route does. A handler returns the response's body, or None for a 204."""

import re
from base64 import b64decode

from discord import Permissions

from tests.support.payloads import limit_breaches
from tests.wire import installs, messages
from tests.wire.clock import snowflake, timestamp
from tests.wire.errors import Error, Refused
from tests.wire.member import user_payload
from tests.wire.messages import EPHEMERAL
from tests.wire.world import (
    ANNOUNCEMENT,
    ANNOUNCEMENT_THREAD,
    ENTRY_POINT,
    GUILD_TEXT,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    Thread,
    Undocumented,
)

THREAD_CREATED = 18  # the type of message with which Discord announces a thread
EMOJI_BYTES = 256 * 1024

_ROUTES = []
_THREAD_KINDS = {GUILD_TEXT: (PUBLIC_THREAD, PRIVATE_THREAD), ANNOUNCEMENT: (ANNOUNCEMENT_THREAD,)}


def find_route(method, path):
    """The handler and its arguments from the path, or None."""
    for route_method, pattern, handler in _ROUTES:
        if route_method == method and (match := pattern.fullmatch(path)):
            return handler, match.groups()
    return None


def route(method, pattern):
    def register(handler):
        _ROUTES.append((method, re.compile(pattern), handler))
        return handler

    return register


def _valid_body(call):
    if breaches := limit_breaches(call.method, call.path, call.body):
        raise Refused(Error.INVALID_FORM, *breaches)
    return {} if call.body is None else call.body


def _valid_edit(world, call):
    if call.files and Undocumented.UPLOAD_BY_EDIT in world.refuses:
        raise Refused(Error.INVALID_FORM, "an edit cannot add a file")
    return _valid_body(call)


@route("POST", r"/interactions/(\d+)/([^/]+)/callback")
def answer_interaction(world, call, interaction_id, token):
    interaction = world.interactions.get(token)
    if interaction is None or interaction.id != int(interaction_id):
        raise Refused(Error.UNKNOWN_INTERACTION)
    try:
        interaction.count_attempt()
        body = _valid_body(call)
        receipt = interaction.respond(body.get("type"), body.get("data") or {})
    except Refused as refusal:
        interaction.refusals.append(refusal.body["message"])
        raise
    return receipt if call.query.get("with_response", "").lower() in ("1", "true") else None


def _answered_interaction(world, application_id, token):
    interaction = world.interactions.get(token)
    if interaction is None:
        raise Refused(Error.DEAD_TOKEN)
    if int(application_id) != world.application_id or not interaction.answered:
        raise Refused(Error.UNKNOWN_WEBHOOK)
    return interaction


@route("POST", r"/webhooks/(\d+)/([^/]+)")
def follow_up(world, call, application_id, token):
    interaction = _answered_interaction(world, application_id, token)
    if Undocumented.FOLLOW_UP_AFTER_DELETION in world.refuses and not interaction.original:
        raise Refused(Error.UNKNOWN_MESSAGE)
    return interaction.follow_up(_valid_body(call))


@route("GET", r"/webhooks/(\d+)/([^/]+)/messages/(@original|\d+)")
def get_by_token(world, call, application_id, token, message_id):
    return _answered_interaction(world, application_id, token).message(message_id)


@route("PATCH", r"/webhooks/(\d+)/([^/]+)/messages/(@original|\d+)")
def edit_by_token(world, call, application_id, token, message_id):
    interaction = _answered_interaction(world, application_id, token)
    return interaction.edit(interaction.message(message_id), _valid_edit(world, call))


@route("DELETE", r"/webhooks/(\d+)/([^/]+)/messages/(@original|\d+)")
def delete_by_token(world, call, application_id, token, message_id):
    interaction = _answered_interaction(world, application_id, token)
    interaction.channel.delete(interaction.message(message_id))


def _visible_channel(world, channel_id):
    channel = world.channels.get(int(channel_id))
    if channel is None:
        raise Refused(Error.UNKNOWN_CHANNEL)
    if not channel.admits_bot:
        raise Refused(Error.MISSING_ACCESS)
    return channel


def _public_message(channel, message_id):
    message = channel.require(message_id)
    if message["flags"] & EPHEMERAL:
        raise Refused(Error.UNKNOWN_MESSAGE)
    return message


@route("POST", r"/channels/(\d+)/messages")
def send_message(world, call, channel_id):
    channel = _visible_channel(world, channel_id)
    body = _valid_body(call)
    may = Permissions(channel.app_permissions)
    in_thread = isinstance(channel, Thread)
    may_send = may.send_messages_in_threads if in_thread else may.send_messages
    if not may_send or (call.files and not may.attach_files):
        raise Refused(Error.MISSING_PERMISSIONS)
    if in_thread and channel.locked and not may.manage_threads:
        raise Refused(Error.THREAD_LOCKED)
    if in_thread and channel.archived:
        channel.change(archived=False, locked=channel.locked)
    if channel.recipient and not channel.recipient.dms_open:
        raise Refused(Error.DMS_CLOSED)
    if channel.recipient and not channel.recipient.shares_a_server:
        raise Refused(Error.NO_SHARED_SERVER)

    nonce = body.get("nonce")
    if body.get("enforce_nonce") and (earlier := world.nonces.get(str(nonce))):
        return earlier
    message = messages.composed(channel, world.bot_user, body)
    message["flags"] &= ~EPHEMERAL
    if nonce is not None:
        message["nonce"] = nonce
        world.nonces.put(str(nonce), message)
    return channel.add(message)


@route("GET", r"/channels/(\d+)/messages")
def list_messages(world, call, channel_id):
    """The latest, or the first after a given one. Either way, newest first."""
    channel = _visible_channel(world, channel_id)
    if not Permissions(channel.app_permissions).read_message_history:
        return []
    after, limit = int(call.query.get("after", 0)), int(call.query["limit"])
    later = [each for each in channel.messages() if int(each["id"]) > after]
    page = later[:limit] if "after" in call.query else later[-limit:]
    # Discord keeps no nonce with a message.
    return [{key: each[key] for key in each.keys() - {"nonce"}} for each in reversed(page)]


@route("GET", r"/channels/(\d+)/messages/(\d+)")
def get_message(world, call, channel_id, message_id):
    return _public_message(_visible_channel(world, channel_id), message_id)


@route("PATCH", r"/channels/(\d+)/messages/(\d+)")
def edit_message(world, call, channel_id, message_id):
    channel = _visible_channel(world, channel_id)
    message = _public_message(channel, message_id)
    if message["author"] != world.bot_user:
        raise Refused(Error.NOT_THE_AUTHOR)
    if "webhook_id" in message and Undocumented.CHANNEL_EDIT_OF_A_REPLY in world.refuses:
        raise Refused(Error.NOT_THE_AUTHOR)
    if isinstance(channel, Thread) and channel.archived:
        raise Refused(Error.THREAD_ARCHIVED)
    return channel.replace(messages.edited(channel, message, _valid_edit(world, call)))


@route("DELETE", r"/channels/(\d+)/messages/(\d+)")
def delete_message(world, call, channel_id, message_id):
    channel = _visible_channel(world, channel_id)
    message = _public_message(channel, message_id)
    is_own = message["author"] == world.bot_user
    if not is_own and not Permissions(channel.app_permissions).manage_messages:
        raise Refused(Error.MISSING_PERMISSIONS)
    channel.delete(message)


@route("POST", r"/channels/(\d+)/threads")
def start_thread(world, call, channel_id):
    channel, body = _visible_channel(world, channel_id), _valid_body(call)
    kind, may = body.get("type", PRIVATE_THREAD), Permissions(channel.app_permissions)
    if kind not in _THREAD_KINDS.get(channel.kind, ()):
        raise Refused(Error.WRONG_CHANNEL_TYPE)
    if not (may.create_private_threads if kind == PRIVATE_THREAD else may.create_public_threads):
        raise Refused(Error.MISSING_PERMISSIONS)
    thread = channel.add_thread(body["name"], kind, by_bot=True)
    if kind != PRIVATE_THREAD:
        notice = messages.composed(channel, world.bot_user, {"content": thread.name})
        reference = {"channel_id": str(thread.id), "guild_id": str(channel.guild.id)}
        channel.add(notice | {"type": THREAD_CREATED, "message_reference": reference})
    return thread.payload()


def _visible_thread(world, channel_id):
    thread = _visible_channel(world, channel_id)
    if not isinstance(thread, Thread):
        raise Refused(Error.WRONG_CHANNEL_TYPE)
    return thread


@route("PATCH", r"/channels/(\d+)")
def archive_thread(world, call, channel_id):
    thread = _visible_thread(world, channel_id)
    if thread.archived and _valid_body(call)["archived"]:
        raise Refused(Error.THREAD_ARCHIVED)
    if not (thread.by_bot or Permissions(thread.app_permissions).manage_threads):
        raise Refused(Error.MISSING_PERMISSIONS)
    thread.change(archived=_valid_body(call)["archived"], locked=thread.locked)
    return thread.payload()


@route("DELETE", r"/channels/(\d+)")
def delete_thread(world, call, channel_id):
    thread = _visible_thread(world, channel_id)
    if not Permissions(thread.app_permissions).manage_threads:
        raise Refused(Error.MISSING_PERMISSIONS)
    thread.remove()
    return thread.payload()


@route("GET", r"/channels/(\d+)/thread-members/(\d+)")
def get_thread_member(world, call, channel_id, user_id):
    """Only the bot's own membership is known."""
    if not _visible_thread(world, channel_id).has_bot or int(user_id) != world.application_id:
        raise Refused(Error.UNKNOWN_MEMBER)
    return {"id": channel_id, "user_id": user_id, "join_timestamp": timestamp(), "flags": 0}


@route("POST", "/users/@me/channels")
def open_dm(world, call):
    # This works even when DMs are closed: only sending fails.
    member = world.members.get(int(_valid_body(call).get("recipient_id") or 0))
    if member is None:
        raise Refused(Error.UNKNOWN_RECIPIENT)
    if not world.limits.admits_new_dm():
        raise Refused(Error.DMS_TOO_FAST)
    return world.own_dm(member).payload()


@route("GET", "/users/@me")
def get_bot_user(world, call):
    return world.bot_user


@route("GET", "(?:/oauth2)?/applications/@me")
def get_application(world, call):
    return {
        "id": str(world.application_id),
        "name": world.bot_user["username"],
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user_payload(1, "owner"),
        "verify_key": "",
        "flags": 0,
        "integration_types_config": {str(kind): {} for kind in installs.switched_on(world)},
    }


@route("GET", "/gateway")
def get_gateway(world, call):
    return {"url": world.gateway.url}


@route("GET", "/gateway/bot")
def get_bot_gateway(world, call):
    left = 1000 - world.gateway.identifies
    limit = {"total": 1000, "remaining": left, "reset_after": 86_400_000, "max_concurrency": 1}
    return {
        "url": world.gateway.url,
        "shards": world.recommended_shards,
        "session_start_limit": limit,
    }


@route("GET", r"/applications/\d+/commands")
def get_commands(world, call):
    if call.query.get("with_localizations", "").lower() in ("1", "true"):
        return world.commands
    return [
        {key: value for key, value in command.items() if not key.endswith("_localizations")}
        for command in world.commands
    ]


@route("PUT", r"/applications/\d+/commands")
def sync_commands(world, call):
    had, has = (
        any(command.get("type") == ENTRY_POINT for command in commands)
        for commands in (world.commands, _valid_body(call))
    )
    if had and not has:
        raise Refused(Error.ENTRY_POINT_OMITTED)
    for command in _valid_body(call):
        installs.check_allowed(world, command)
    ids = {command["name"]: command["id"] for command in world.commands}
    world.commands = [
        {"description": "", **command}
        | {
            "id": ids.get(command["name"]) or str(snowflake()),
            "application_id": str(world.application_id),
            "version": str(snowflake()),
            "integration_types": command.get("integration_types") or installs.switched_on(world),
        }
        for command in _valid_body(call)
    ]
    return world.commands


@route("GET", r"/applications/\d+/emojis")
def list_emoji(world, call):
    return {"items": list(world.emoji.values())}


@route("POST", r"/applications/\d+/emojis")
def create_emoji(world, call):
    name, image = call.body["name"], b64decode(call.body["image"].partition(";base64,")[2])
    if not re.fullmatch(r"\w{2,32}", name, re.ASCII) or name in world.emoji:
        raise Refused(Error.INVALID_FORM, "an emoji needs a valid name of its own")
    if not 0 < len(image) <= EMOJI_BYTES:
        raise Refused(Error.INVALID_FORM, "an emoji needs an image of at most 256 KiB")
    world.emoji[name] = {"id": str(snowflake()), "name": name, "user": world.bot_user}
    return world.emoji[name]
