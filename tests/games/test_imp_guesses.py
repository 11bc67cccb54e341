"""Side guesses: everyone plays, in secret, and no card moves."""

from dataclasses import replace

import pytest

from bot.games.imp.decks import decks
from rules.imp.cards import TEXT_RULES
from tests.support import imp_players as players
from tests.support.imp_players import guess
from tests.support.imp_rounds import TWO_WORDS, accuse, asked, everyone_answers, only_rule
from tests.support.witness import witnessed


@pytest.fixture
async def room(room_for):
    """Five to play, and two to watch."""
    return await room_for(7)


@pytest.fixture
async def cast(room, monkeypatch):
    only_rule(monkeypatch, TWO_WORDS)
    cast = await asked(room, 5)
    await everyone_answers(room, cast, "Damp llama")
    return cast


async def test_the_reveal_counts_suspicions_and_crowns_an_answer(room, cast):
    imp, coal, socks, other = cast
    await guess(room, coal, imp.name, socks.name)
    await guess(room, other, imp.name, socks.name)
    await guess(room, room.people[5], imp.name, coal.name)
    await guess(room, imp, coal.name, socks.name)
    await room.simulation.restart()

    await accuse(room, imp)

    assert f"3 of you suspected {imp.name}" in room.table.text
    assert f"👑 Funniest: **{socks.name}** “Socks” `3 votes`" in room.table.text
    assert room.table.find(r"Cards: (.*)") == [f"{players.santa(room).name} 1"]


async def test_an_elf_who_drew_more_suspicion_than_the_imp_is_named_too(room, cast):
    imp, coal, socks, _ = cast
    await guess(room, socks, coal.name)

    await accuse(room, imp)

    assert f"1 of you suspected {coal.name} · nobody suspected {imp.name}" in room.table.text
    assert "👑" not in room.table.text


@pytest.mark.usefixtures("in_each_shared_place")
async def test_nobody_else_sees_anything_of_a_guess(room, cast):
    imp, coal, socks, _ = cast
    watchers = [socks, players.santa(room), room.people[6]]
    before = [witnessed(room, person) for person in watchers]

    for person in (imp, room.people[5]):
        await guess(room, person, coal.name, socks.name)

    assert [witnessed(room, person) for person in watchers] == before


async def test_the_form_has_no_role_and_does_not_offer_ones_own_seat(room, cast):
    forms = {person: await room.tap(person, "Guess") for person in (*cast, room.people[5])}

    assert len({form.text for form in forms.values()}) == 1
    for person, form in forms.items():
        assert {*form.options("seat")} == {each.name for each in cast} - {person.name}
        assert len(form.options("funniest")) == len(form.options("seat"))


async def test_a_second_guess_takes_the_place_of_the_first(room, cast):
    imp, coal, socks, other = cast
    for person in (other, room.people[5]):
        await guess(room, person, coal.name, coal.name)
        await guess(room, person, imp.name, socks.name)

    await accuse(room, imp)

    assert f"You were right about {imp.name}" in room.told(other)
    assert f"🔎 2 of you suspected {imp.name}\n" in room.table.text
    assert f"👑 Funniest: **{socks.name}** “Socks” `2 votes`" in room.table.text


@pytest.mark.parametrize("watching", [False, True], ids=["player", "spectator"])
async def test_a_form_sent_after_the_reveal_counts_only_for_the_funniest(room, cast, watching):
    imp, coal, *_ = cast
    late = room.people[5] if watching else coal
    form = await room.tap(late, "Guess")
    await accuse(room, imp)
    values = {"seat": form.options("seat")[imp.name], "funniest": form.options("funniest")["Socks"]}

    await room.submit(late, form, **values)

    assert "too late" in room.told(late).lower()
    assert "“Socks” `1 vote`" in room.table.text
    assert "suspected" not in room.table.text


@pytest.mark.parametrize("watching", [False, True], ids=["player", "spectator"])
async def test_a_form_sent_in_the_next_round_is_refused(room, cast, watching):
    imp, coal, *_ = cast
    late = room.people[5] if watching else coal
    form = await room.tap(late, "Guess")
    await accuse(room, imp)
    await players.chant(room)

    await room.submit(late, form, seat=form.options("seat")[imp.name])

    assert "too late to guess" in room.told(late)


async def test_the_accusers_menu_starts_a_side_guess_for_anybody_else(room, cast):
    imp, coal, *_ = cast
    seat, prompt = players.suspects(room)[imp.name], room.table.prompt

    form = await players.press(room, coal, "imp.name", seat)

    assert form.defaults() == {"seat": seat}
    assert room.table.prompt == prompt


async def test_the_accusers_guess_is_their_accusation(room, cast):
    form = await room.tap(santa := players.santa(room), "Guess")
    assert form.payload["title"] == "Accuse"

    await room.submit(santa, form, seat=form.options("seat")[cast[0].name])

    assert f"Caught! {santa.name}" in room.table.text


async def test_a_full_table_with_two_imps_still_shows_the_crown_and_the_verdicts(
    room_for, monkeypatch
):
    wordy = replace(TWO_WORDS, text=TWO_WORDS.text + " No more and no fewer." * 5)
    monkeypatch.setitem(decks(), TEXT_RULES, {"one": wordy, "other": wordy})
    room = await room_for(15)
    await room.begin("imp", two_imps=True)
    await players.to_the_question(room)
    imps, everyone = await players.imps(room), players.answerers(room)
    await everyone_answers(room, everyone, "Tinsel")
    elf = next(person for person in everyone if person not in imps)
    await guess(room, elf, imps[0].name, imps[1].name)

    await accuse(room, *imps)

    assert all(seen in room.table.text for seen in ("👑", "1 of you suspected"))
    assert room.table.text.count("I count 1 word") == 2


async def test_the_form_has_every_suspects_remarks_and_gestures(room, cast):
    for person in cast:
        await players.act(room, person, text=f"Says {person.name}", gesture="yawn")

    form = await room.tap(room.people[5], "Guess")

    assert all(f"Says {person.name}" in form.text for person in cast)
    assert form.text.count("yawns") == len(cast)
