"""The ending of Weird Little Elf on a phone, with the wordiest last round that can happen."""

from random import Random

import pytest

from bot.games.imp.decks import decks
from rules.imp.cards import TEXT_RULES, Check, Rule, When
from tests.browser import fit
from tests.browser.phone import phone_in
from tests.browser.walk import WatchedRoom
from tests.support import lobby_players
from tests.support.imp_endings import gallery
from tests.support.imp_players import ImpPlayers

pytestmark = pytest.mark.slow

RULE = "Answer in exactly three words, as if you were a very old reindeer who has seen it all. " * 2


class Guessers(ImpPlayers):
    async def _side_guess(self, accuser):
        self.hurried = False
        for _ in range(3):
            await super()._side_guess(accuser)
        self.hurried = True


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("seats", "letters"), [(4, 30), (4, 85), (4, 140), (15, 85)])
async def test_the_result_the_picture_and_rematch_are_in_view(
    simulation, monkeypatch, pictures, language, seats, letters
):
    rule = Rule(RULE[:letters], When.ANSWER, Check("word_count", count=3))
    monkeypatch.setitem(decks(language), TEXT_RULES, {"one": rule, "other": rule})
    room = WatchedRoom(simulation, seats, fit.table_phase)
    await room.speak(language)
    await room.seat("imp", two_imps=seats > 4)
    await lobby_players.start(room, room.host)
    await Guessers(room, Random(letters), hurried=True).play_out()

    async with phone_in(room, language) as phone:
        await room.watch(phone, pictures(f"imp-ending-{seats}-{letters}-{language}"))

    assert gallery(room.table)
    assert room.has_seen("ending")
    fit.check(room, lambda look: [])
