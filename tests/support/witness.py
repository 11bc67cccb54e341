"""Everything that one person could observe of a simulated game, in order."""

import json
import re

from tests.support.shown import EPHEMERAL

MESSAGE_EVENTS = ("MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE")


def witnessed(room, person):
    backend = room.env.backend
    own = [i.token for i in backend.interactions.values() if i.user_id == person.id]
    own.append(f"/channels/{backend.dm_channels.get(person.id)}/")
    public = [
        (event, payload)
        for kind, event, payload in backend.transcript
        if kind == "GATEWAY"
        and event in MESSAGE_EVENTS
        and payload["channel_id"] == str(room.channel.id)
        and not payload.get("flags", 0) & EPHEMERAL
    ]
    private = [
        (request.method, request.json)
        for request in room.env.http_requests
        if any(mark in request.path for mark in own)
    ]
    return json.dumps([public, private], indent=1)


def traffic(room):
    """The order of all requests, which is what a delay or a chime could give away."""
    return [
        (request.method, re.sub(r"(/(?:interactions|webhooks)/\d+)/[^/]+", r"\1", request.path))
        for request in room.env.http_requests
    ]
