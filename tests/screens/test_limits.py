"""The fullest tables. The simulation's fixture holds every request to Discord's limits."""

import pytest

from bot.games.imp.decks import decks
from rules.imp.cards import TEXT_RULES, Check, Rule, When
from tests.support import imp_players
from tests.support.elf_players import offer, offer_form, say, skip_form
from tests.support.lobby_players import leave, volunteer


async def awaited(room):
    """The table clips these names, so they cannot be read from it."""
    view = await room.simulation.bot.services.tables.look(room.table_id)
    return [p for p in room.people if p.id in {view.players[seat].user for seat in view.awaited}]


async def leave_and_replay(room):
    for person in room.people:
        await leave(room, person)
    await room.tap(room.host, "Replay")
    if "Last" in (replay := room.private(room.host)[-1]).buttons:
        await room.tap(room.host, "Last", on=replay)
    assert "Step" in room.told(room.host)


LONG_NAMES = {
    "letters": [letter * 32 for letter in "abcdefghjkmnpqr"],
    "markdown": ["*_" * 16] * 15,
    "emoji": ["🎅" * 32] * 15,
}


@pytest.mark.parametrize("kind", LONG_NAMES)
async def test_thirteen_long_names_fit_every_elf_screen(room_for, kind):
    room = await room_for(LONG_NAMES[kind][:13])
    await room.begin("elf", jokers=4, skipping=True)
    for person in room.people:
        await say(room, person, "need", "Queen")
        await say(room, person, "have", "Joker")
    (giver,) = await awaited(room)
    form = await skip_form(room, giver)
    await room.submit(giver, form, seat=[*form.options("seat").values()][-1])
    for person in await awaited(room):
        await room.tap(person, "Allow")
    await offer_form(room, giver)

    for label in ("Another", "Third"):
        await offer(room, giver, claim="9")
        await room.tap(*await awaited(room), label)
    await offer(room, giver)

    assert "for a third" in room.table.text
    await leave_and_replay(room)


@pytest.mark.parametrize(("kind", "filler"), [("letters", "w"), ("markdown", "*"), ("emoji", "🎁")])
async def test_fifteen_long_names_and_answers_fit_every_imp_screen(
    room_for, monkeypatch, kind, filler
):
    wordy = Rule("r" * 140, When.ANSWER, Check("punctuation", letters=filler))
    monkeypatch.setitem(decks(), TEXT_RULES, {"one": wordy, "other": wordy})
    room = await room_for(LONG_NAMES[kind])
    await room.seat("imp", two_imps=True)
    await volunteer(room, room.host)
    await room.tap(room.host, "Start")
    santa, *others = room.people
    await room.tap(santa, "Chant")
    await imp_players.point(room, others)
    await room.tap(santa, "Ask")
    await room.tap(santa, "Ask red", on=imp_players.panel(room, santa))
    for number, person in enumerate(others):
        await imp_players.act(room, person, text=filler * 60)
        await imp_players.draft(room, person, f"{filler * 78}{number:02}")
    await room.wait(35)
    for person in others:
        form = await room.tap(person, "Guess")
        first = {part["custom_id"]: part["options"][0]["value"] for part in form.controls}
        await room.submit(person, form, **first)
    await imp_players.under_more(room, santa, "imp.log")
    await room.tap(santa, "Next", on=imp_players.panel(room, santa))

    assert room.table.text.count("** “") == 14
    assert kind != "letters" or room.table.text.count("w" * 78) == 14

    while "was an Imp" not in room.table.text:
        await room.wait(30)

    assert room.table.text.count("\n“") == 2
    await leave_and_replay(room)
