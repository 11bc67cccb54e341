"""Messages, as the dicts that Discord returns.

An edit makes a new dict. One that a test holds goes stale, as a player's screen does.
"""

import re
from itertools import count

from tests.support.payloads import COMPONENTS_V2, walk_components
from tests.wire.clock import snowflake, timestamp
from tests.wire.errors import Error, Refused

EPHEMERAL = 1 << 6
LOADING = 1 << 7

_MENTION = re.compile(r"<@!?(\d+)>")


def blank(channel, author, flags=0):
    return {
        "id": str(snowflake()),
        "type": 0,
        "channel_id": str(channel.id),
        "author": author,
        "content": "",
        "components": [],
        "embeds": [],
        "attachments": [],
        "flags": flags,
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "timestamp": timestamp(),
        "edited_timestamp": None,
    }


def composed(channel, author, body):
    return _filled(blank(channel, author, body.get("flags") or 0), body, channel.world)


def edited(channel, message, body):
    # An edit can turn V2 on but never off, and cannot change who sees the message.
    flags = message["flags"] & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
    changed = message | {"flags": flags, "edited_timestamp": timestamp()}
    return _filled(changed, body, channel.world)


def numbered(components):
    """A copy in which every component has the `id` that Discord would give it."""
    copies = [_copied(component) for component in components or ()]
    flat = list(walk_components(copies))
    taken = {component.get("id") for component in flat}
    free = (number for number in count(1) if number not in taken)
    for component in flat:
        component["id"] = component.get("id") or next(free)
    return copies


def _copied(component):
    copy = dict(component)
    if "components" in copy:
        copy["components"] = [_copied(child) for child in copy["components"]]
    for key in ("accessory", "component"):
        if key in copy:
            copy[key] = _copied(copy[key])
    return copy


def _filled(message, body, world):
    if "content" in body:
        message["content"] = body["content"] or ""
    if "embeds" in body:
        message["embeds"] = body["embeds"] or []
    if "components" in body:
        message["components"] = numbered(body["components"])
    if "attachments" in body:
        kept = {attachment["id"]: attachment for attachment in message["attachments"]}
        message["attachments"] = [
            kept.get(str(attachment["id"]), attachment) for attachment in body["attachments"] or ()
        ]
    message["mentions"] = _mentioned(message, body.get("allowed_mentions") or {}, world)

    if message["flags"] & COMPONENTS_V2 and (message["content"] or message["embeds"]):
        raise Refused(Error.INVALID_FORM, "content or embeds on a V2 message")
    if not any(message[part] for part in ("content", "embeds", "components", "attachments")):
        raise Refused(Error.EMPTY_MESSAGE)
    return message


def _mentioned(message, allowed, world):
    anyone = "users" in (allowed.get("parse") or ())
    listed = {int(user_id) for user_id in allowed.get("users") or ()}
    if not anyone and not listed:
        return []
    texts = [part.get("content", "") for part in (message, *walk_components(message["components"]))]
    named = dict.fromkeys(map(int, _MENTION.findall("\n".join(texts))))
    return [
        world.members[user_id].user
        for user_id in named
        if user_id in world.members and (anyone or user_id in listed)
    ]
