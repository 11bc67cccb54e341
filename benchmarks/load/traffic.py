"""Sorts the bot's requests by their purpose, and by whether the global rate limit counts them."""

from collections import Counter, defaultdict
from typing import Any

from benchmarks.load.crowd import Crowd, Room
from benchmarks.load.figures import Report
from tests.support.shown import Shown

EPHEMERAL = 1 << 6

Tally = Counter[tuple[str, str]]


class Traffic:
    def __init__(self, crowd: Crowd) -> None:
        self._fake = crowd.fake
        self.edits_without_token: Counter[bool] = Counter()  # by whether it was a repost
        self._under_way: defaultdict[int, Tally] = defaultdict(Counter)  # by channel or person
        self._whole_games: defaultdict[str, list[Tally]] = defaultdict(list)
        crowd.on_request, crowd.on_finish = self._sort, self._finish

    def report(self, report: Report) -> None:
        """Any edit of a table without a token is held against people's moves, whoever caused it."""
        edits = self.edits_without_token
        detail = f"Edits of a table without a token, {edits[True]} of them after a repost"
        report.hold("global requests for moves", edits.total(), 0, "", detail)
        for kind, games in sorted(self._whole_games.items()):
            total = sorted(sum(games, Counter[tuple[str, str]]()).items())
            each = (f"{way} {what} {count / len(games):.1f}" for (way, what), count in total)
            report.say(f"{kind}, {len(games)} games", f"A game: {', '.join(each)}")

    def _finish(self, room: Room, kind: str) -> None:
        tallies = (self._under_way.pop(of.id, Counter()) for of in (room.channel, *room.people))
        self._whole_games[kind].append(sum(tallies, Counter()))

    def _sort(self, call: Any) -> None:
        family, target, *rest = call.path.strip("/").split("/")
        if family == "webhooks":
            interaction = self._fake.interactions.get(rest[0])
            purpose = _purpose(call, interaction.channel, interaction.original)
            self._under_way[interaction.channel.id]["token", purpose] += 1
        elif family == "channels":
            channel = self._fake.channels[int(target)]
            purpose = _purpose(call, channel)
            self._under_way[(channel.recipient or channel).id]["global", purpose] += 1
            if purpose == "edits":
                edited = channel.find(rest[-1]) or {}
                self.edits_without_token["webhook_id" not in edited] += 1
        elif call.path == "/users/@me/channels":
            self._under_way[int(call.body["recipient_id"])]["global", "DM channels opened"] += 1


def _purpose(call: Any, channel: Any, original: Any = None) -> str:
    named = call.path.rpartition("/")[2]
    message = (original if named == "@original" else channel.find(named)) or call.body or {}
    if channel.guild is None:
        return "DMs"
    if (message.get("flags") or 0) & EPHEMERAL:
        return "private replies"
    if message.get("content"):
        return "pings"
    if Shown(call.body or {}).is_record:
        return "records"
    return "edits" if call.method == "PATCH" else "reposts"
