"""Everything that one person could observe of a simulated game, in order."""

import json
import re
from contextlib import asynccontextmanager

import pytest

from bot.tables.types import Place
from tests.support import places
from tests.support.rooms import NAMES, SimRoom
from tests.support.shown import EPHEMERAL

SHARED_PLACES = [place for place in Place if place is not Place.OWN_DM]
MESSAGE_EVENTS = ("MESSAGE_CREATE", "MESSAGE_UPDATE", "MESSAGE_DELETE")


@asynccontextmanager
async def room_in(place, simulated, name, people):
    """In a simulation of its own, so that two of them give out the same ids."""
    async with simulated(name) as simulation:
        room = SimRoom(simulation, NAMES[:people])
        await simulation.env.settle()
        with pytest.MonkeyPatch.context() as monkeypatch:
            if place.tokens_only:
                places.disguise(room, place, monkeypatch).restricted.update(room.people[2::2])
            yield room
        assert not (place.tokens_only and places.channel_requests(room))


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
