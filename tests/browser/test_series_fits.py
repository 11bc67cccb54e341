"""The longest running score on a phone, at an ending and in the next lobby."""

from collections import Counter
from random import Random

import pytest

from bot.tables import series
from bot.tables.model import Tally
from rules.game import LOST, PLAYED, WON
from tests.browser import fit, walk
from tests.browser.phone import phone_in
from tests.support import lobby_players
from tests.support.elf_players import ElfPlayers
from tests.support.imp_players import ImpPlayers

pytestmark = pytest.mark.slow

LONG_NAMES = [f"{name}MontgomeryWorthington"[:24].replace(" ", "") for name in walk.NAMES]
PLAYERS = {"elf": ElfPlayers, "imp": ImpPlayers}


@pytest.mark.parametrize(
    ("language", "names"), [("en", walk.NAMES), ("es", LONG_NAMES)], ids=["en", "es-long"]
)
@pytest.mark.parametrize(("game", "seats"), [("elf", 4), ("elf", 13), ("imp", 4), ("imp", 15)])
async def test_it_fits(simulation, monkeypatch, pictures, game, seats, language, names):
    monkeypatch.setattr(walk, "NAMES", names)
    room = walk.WatchedRoom(simulation, seats, fit.table_phase)
    counts = Counter(
        {(p.id, s): 9 + n for n, p in enumerate(room.people) for s in (PLAYED, WON, LOST)}
    )
    monkeypatch.setattr(series, "add_up", lambda *_: Tally(tuple(range(49)), counts, Counter()))
    await room.speak(language)
    await room.begin(game)
    await PLAYERS[game](room, Random(0), hurried=True).play_out()

    async with phone_in(room, language) as phone:
        await room.watch(phone, pictures(f"series-{game}-{seats}-{language}"))
        await lobby_players.rematch(room, room.host)
        for person in room.people[1:]:
            await lobby_players.join(room, person)

    assert room.has_seen("ending", "lobby")
    assert all(f"×{8 + seats}" in look.table.text_in_view for look in room.looks)
    fit.check(room, lambda look: [])
