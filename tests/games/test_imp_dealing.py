"""Which cards a table is dealt."""

from random import Random

import pytest

from bot.games.imp.decks import decks
from rules.imp.cards import PLAYER, QUESTIONS, TEXT_RULES, Question, Rule, SantaCard, When
from rules.imp.computer.part import can_obey
from rules.imp.deck_files import theme_cards
from tests.support import imp_players as players
from tests.support.lobby_players import set_options


async def state_of(room):
    return (await room.simulation.bot.services.tables._load(room.table_id)).state


async def rounds(room, most):
    """Each round as it was dealt."""
    dealt, playing = {}, players.ImpPlayers(room, Random(0))
    while len(dealt) < most and not room.is_over:
        await playing.step()
        if (this := (await state_of(room)).round).roles:
            dealt[this.number] = this
    return [*dealt.values()]


def theme_of(card):
    for theme in ("games", "work"):
        samples = [each.red.text.partition(PLAYER) for each in theme_cards(theme, "en").values()]
        if any(card.red.text.startswith(a) and card.red.text.endswith(b) for a, _, b in samples):
            return theme
    return None


@pytest.mark.parametrize(
    ("themes", "expected"),
    [("none", [None] * 3), ("work", ["work", None, "work"]), ("both", ["games", None, "work"])],
)
async def test_every_other_question_is_from_the_hosts_theme(room, themes, expected):
    await room.begin("imp", 4, themes=themes)

    assert [theme_of(each.card) for each in await rounds(room, 3)] == expected


async def test_a_server_sets_a_theme_and_a_host_switches_it_off(room, owner):
    await room.change_settings(owner, "imp", themes="games")
    await room.seat("imp", 4)
    assert "Theme: games and the internet" in room.table.text

    await set_options(room, room.host, themes="none")

    assert "Theme" not in room.table.text


async def test_a_question_names_a_player_and_the_name_stays_text(room_for, monkeypatch):
    asking = Question(f"What is {PLAYER} hiding?")
    monkeypatch.setitem(decks(), QUESTIONS, {"only": SantaCard(asking, asking)})
    room = await room_for([f"*{letter}*" for letter in "abcd"])
    await room.begin("imp")

    while not room.table.offering("imp.answer"):
        await room.wait(20)

    assert room.table.find(r"^\*\*What is \\\*[abcd]\\\* hiding\?\*\*$")


async def test_a_computer_is_dealt_only_rules_that_it_can_obey(room_for, monkeypatch):
    hard = {f"hard{n}": Rule(f"Sound homesick {n}.", When.ANSWER) for n in range(50)}
    easy = [(key, rule) for key, rule in decks()[TEXT_RULES].items() if can_obey(rule)]
    monkeypatch.setitem(decks(), TEXT_RULES, hard | dict(easy[:2]))
    room = await room_for(1)
    await room.begin("imp")
    computers = (await state_of(room)).computers

    dealt = [pair for each in await rounds(room, 4) for pair in each.imps.items()]

    assert {can_obey(rule) for seat, rule in dealt if seat in computers} == {True}
