"""Makes a simulated room look to the bot like a place where it is not a member.

SimCord has no such places, so this only rewrites the interactions. It refuses nothing: the wire
fake does that. What it adds is a clock that a test can move, and a browser to look with.
"""

import re
from collections import Counter

from discord import Permissions
from simcord import interactions

from bot.tables.types import Place

DM, GROUP_DM = 1, 3
IN_A_DM = Permissions(embed_links=True, attach_files=True, mention_everyone=True)


def disguise(room, place, monkeypatch):
    """People in `room.restricted` lack Use External Apps."""
    room.restricted, room.locales, build = set(), {}, interactions.base_payload

    def rewritten(backend, **about):
        record, payload = build(backend, **about)
        if about["channel_id"] == room.channel.id:
            person = next(each for each in room.people if each.id == about["user_id"])
            payload["locale"] = room.locales.get(person, "en-US")
            if place is Place.OTHER_SERVER:
                _to_other_server(payload, may_use_apps=person not in room.restricted)
            else:
                _to_dm(payload, place)
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", rewritten)
    return room


def channel_requests(room):
    path = f"/channels/{room.channel.id}"
    return [(r.method, r.path) for r in room.env.http_requests if r.path.startswith(path)]


def most_follow_ups(room):
    """On any one token."""
    posts = (r.path for r in room.env.http_requests if r.method == "POST")
    counts = Counter(path for path in posts if re.fullmatch(r"/webhooks/\d+/[^/]+", path))
    return max(counts.values(), default=0)


def _to_other_server(payload, may_use_apps):
    payload["guild_id"] = payload["channel"]["guild_id"] = str(int(payload["guild_id"]) + 2**40)
    may = Permissions(int(payload["member"]["permissions"]))
    may.use_external_apps = may_use_apps
    payload["member"]["permissions"] = str(may.value)


def _to_dm(payload, place):
    user = payload.pop("member")["user"]
    del payload["guild_id"], payload["guild_locale"]
    channel = {"id": payload["channel_id"], "recipients": [user], "type": DM}
    is_own = place is Place.OWN_DM
    payload.update(
        user=user,
        context=1 if is_own else 2,
        channel=channel if is_own else channel | {"type": GROUP_DM, "owner_id": user["id"]},
        app_permissions=str(IN_A_DM.value),
    )
