"""Each finished round stays in the channel, above the table."""

import asyncio
from contextlib import suppress
from random import Random

import discord
import pytest
import sqlalchemy as sa

from bot.delivery.recovery import SWEEP_SECONDS
from bot.delivery.round_records import RoundRecords
from bot.delivery.table_message import TableMessages
from bot.locales import catalog
from bot.screens.text import unescape
from bot.storage import schema
from bot.storage.engine.writer import Write
from bot.storage.errors import StorageError
from bot.storage.queries.round_records import RecordStore
from tests.games.test_moderation import MARK, take_down
from tests.games.test_privacy import forget
from tests.games.test_requests import bury, limited
from tests.games.test_votes import ask_to_remove, ask_to_stop
from tests.support import elf_players
from tests.support import imp_players as imp
from tests.support.shown import EPHEMERAL


@pytest.fixture
async def moderator(room):
    role = room.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    return room.guild.add_member(room.env.create_user("Mod"), roles=[role])


@pytest.fixture
async def between_rounds(room):
    """The first round is over, and still on the table. Returns its Imp."""
    await room.begin("imp", 4)
    await imp.chant(room)
    return await play_round(room)


async def play_round(room, food="Soup", crowned=None):
    """From the pointing to the reveal. Santa catches the Imp, who is returned."""
    (found,) = await imp.point(room)
    await imp.ask(room)
    people = imp.answerers(room)
    for person in people:
        await imp.draft(room, person, f"{food} for {person.name}")
    await imp.hear_answers(room)
    for person in people if crowned else ():
        if person is not crowned:
            form = await room.tap(person, "Guess")
            seat = form.options("seat")[crowned.name]
            await room.submit(person, form, seat=seat, funniest=seat)
    await imp.accuse(room, lambda _: found.name)
    return found


async def chant_unanswered(room):
    with suppress(AssertionError):  # that the tap was acknowledged
        await imp.chant(room)


def live(room):
    return [message for message in room.messages() if message.controls]


def headings(room):
    return [record.find(r"Round \d+")[0] for record in room.records]


async def rows(room):
    return await room.simulation.bot.database.read(sa.select(schema.round_records))


def requests_since(room, since):
    return [(r.method, r.path, r.json) for r in room.env.http_requests[since:]]


async def test_a_record_has_the_question_answers_crown_imp_rule_and_card(room):
    await room.begin("imp", 4)
    await imp.chant(room)
    santa, people = imp.santa(room), imp.answerers(room)
    found = await play_round(room, crowned=people[1])
    table = room.table
    (unmasking,) = table.find(r"^.* was the Imp:.*")
    view = await room.simulation.bot.services.tables.look(room.table_id)
    assert not room.records

    await imp.chant(room)

    (record,) = room.records
    first, second, third = (f"**{p.name}** “Soup for {p.name}”" for p in people)
    assert unescape(record.text).splitlines() == [
        f"-# Round 1 · :santa: {santa.name}",
        f"**{view.play.question.text}**",
        first,
        f"👑 {second} `2 votes`",
        third,
        unescape(unmasking),
        f"-# Caught! {santa.name} wins the card.",
    ]
    assert found.name in unmasking
    assert record.id == table.id < room.table.id
    assert live(room) == [room.table]
    assert "Round 2" in room.table.text


@pytest.mark.parametrize("way", ["text", "voice"])
async def test_every_round_of_a_game_leaves_one_record_and_the_ending_comes_last(room, way):
    await room.begin("imp", 4, way=way)

    await imp.play_out(room)

    view = await room.simulation.bot.services.tables.look(room.table_id)
    assert headings(room) == [f"Round {n + 1}" for n in range(view.play.number)]
    assert all("was the Imp" in record.text for record in room.records)
    assert [m.id for m in room.messages()] == [m.id for m in (*room.records, room.table)]
    assert not any(message.payload["mentions"] for message in room.messages())
    assert all(room.private(person)[-1].id > room.table.id for person in room.people[:4])


async def test_elf_leaves_no_record(room):
    await room.begin("elf", 4)
    first = room.table.id

    await elf_players.play_out(room)

    assert [message.id for message in room.messages() if message.parts] == [first]


@pytest.mark.parametrize("size", [4, 15])
async def test_a_chant_takes_no_request_of_the_bots_own_and_every_panel_follows(room_for, size):
    room = await room_for(size)
    await room.begin("imp")
    await imp.chant(room)
    await play_round(room)
    since = len(room.env.http_requests)

    await imp.chant(room)

    for person in room.people:
        (panel,) = room.private(person)
        assert panel.id > room.table.id
        assert bool(panel.offering("imp.point-at")) == (person is not imp.santa(room))
    sent = [r for r in requests_since(room, since) if "/webhooks/" in r[1]]
    assert [body["flags"] & EPHEMERAL for how, _, body in sent if how == "POST"] == [64] * size
    assert [how for how, *_ in sent].count("PATCH") == 2  # the record, and the table
    await imp.point(room)
    assert not [r for r in limited(room, since) if r[0] != "DELETE"]  # but for the first ping


async def test_a_role_by_dm_links_to_the_new_table(room, between_rounds):
    await imp.chant(room)

    for person in imp.answerers(room):
        assert str(room.table.id) in str(room.dms(person)[-1].payload)


async def test_a_chant_by_the_clock_leaves_a_record_by_token_too(room, between_rounds):
    while "Round 2" not in room.table.text:
        since = len(room.env.http_requests)
        await room.wait(1)

    assert headings(room) == ["Round 1"]
    assert all(room.private(p)[-1].id > room.table.id for p in imp.answerers(room))
    await imp.point(room)
    assert not [r for r in limited(room, since) if r[0] != "DELETE"]  # but for Santa's ping


async def test_with_no_token_a_record_is_left_through_the_channel(room, between_rounds, simulation):
    await simulation.restart()

    while "Round 2" not in room.table.text:
        await room.wait(10)

    assert headings(room) == ["Round 1"]
    assert live(room) == [room.table]


async def test_a_record_is_never_drawn_from_the_round_on_the_table(room, between_rounds):
    await imp.chant(room)
    services = room.simulation.bot.services
    split = services.screens["imp"].records.split

    view, rounds = await services.tables.look_back(room.table_id, lambda _, log: split(log))

    assert [played.number for played in rounds] == [1]
    assert (view.play.number, view.play.mine, view.log) == (2, None, ())


@pytest.mark.parametrize("chanted", [False, True])
async def test_a_stopped_game_keeps_only_its_finished_rounds(
    room, between_rounds, moderator, chanted
):
    if chanted:
        await imp.chant(room)

    await ask_to_stop(room, moderator)

    assert room.is_over
    assert headings(room) == ["Round 1"]


async def test_a_buried_table_moves_down_without_its_records(room, between_rounds):
    await bury(room)
    await imp.chant(room)
    await bury(room)
    await room.slash(room.host, "table show")
    await play_round(room)
    await imp.chant(room)

    assert headings(room) == ["Round 1", "Round 2"]
    assert live(room) == [room.table] == room.messages()[-1:]


async def test_a_late_tap_or_form_on_a_record_leaves_it_there(room):
    await room.begin("imp", 4)
    await imp.to_the_question(room)
    for person in imp.answerers(room):
        await imp.draft(room, person, f"Soup for {person.name}")
    await imp.hear_answers(room)
    form = await room.tap(late := imp.answerers(room)[0], "Guess")
    while "Chant" not in room.table.buttons:
        await imp.step(room, Random(0))
    old, santa = room.table, imp.addressed(room)
    await imp.chant(room)
    before = room.records[0].text

    await room.tap(santa, "Chant", on=old)
    await room.tap(late, "More", on=old)
    await room.submit(late, form, seat=next(iter(form.options("seat").values())))

    assert [record.text for record in room.records] == [before]
    assert live(room) == [room.table]


## Crashes and faults


@pytest.mark.parametrize("down_for", [1, 3600])
@pytest.mark.parametrize("by_clock", [False, True])
@pytest.mark.parametrize(
    ("owner", "step"),
    [
        (TableMessages, "_post_next"),
        (RecordStore, "add"),
        (TableMessages, "_moved"),
        (RoundRecords, "_put"),
        (RecordStore, "settle"),
    ],
)
async def test_a_crash_before_any_step_leaves_one_table_and_one_record(
    room, between_rounds, simulation, monkeypatch, owner, step, by_clock, down_for
):
    crashes = []

    def crash(*_, **__):
        crashes.append(step)
        for task in {*simulation.bot.services.in_flight, *simulation.bot.services.tasks._running}:
            task.cancel()
        raise asyncio.CancelledError

    with monkeypatch.context() as patched:
        patched.setattr(owner, step, crash)
        if not by_clock:
            await chant_unanswered(room)
        while not crashes:
            await room.wait(10)

    await simulation.restart(down_for)

    assert headings(room) == ["Round 1"]
    assert live(room) == [room.table]
    assert "Round 2" in room.table.text
    await imp.point(room)
    assert "Ask" in room.table.buttons


async def test_a_restart_edits_no_record(room, between_rounds, simulation):
    await imp.chant(room)
    since = len(room.env.http_requests)

    await simulation.restart()
    await room.wait(SWEEP_SECONDS)

    assert not [path for _, path in limited(room, since) if str(room.records[0].id) in path]


async def test_a_game_from_before_records_goes_on_with_them(room, between_rounds, simulation):
    await imp.chant(room)
    await simulation.bot.database.write(Write(schema.tables.update().values(rounds_above=None)))
    table = room.table.id

    await simulation.restart()

    assert room.table.id == table
    await play_round(room)
    await imp.chant(room)
    assert headings(room) == ["Round 1", "Round 2"]


async def test_a_table_deleted_at_the_reveal_still_leaves_its_record(room, between_rounds):
    room.env.backend.delete_message(room.channel.id, room.table.id)
    await room.env.settle()

    await imp.chant(room)

    assert headings(room) == ["Round 1"]
    assert live(room) == [room.table]


async def test_a_deleted_record_stays_deleted(room, between_rounds, moderator):
    await imp.chant(room)
    room.env.backend.delete_message(room.channel.id, room.records[0].id)

    await take_down(room, moderator, f"Soup for {between_rounds.name}")

    assert room.told(moderator) == "That is taken down."
    assert not room.records
    assert not await rows(room)


async def test_a_bot_that_may_not_post_goes_on_in_the_old_message_and_asks_once(
    room, between_rounds, simulation
):
    await simulation.restart()  # so that it has no token
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=403, times=None)
    table = room.table.id
    while "Round 2" not in room.table.text:
        since = len(room.env.http_requests)
        await room.wait(5)

    await play_round(room)

    assert room.table.id == table
    assert [how for how, _ in limited(room, since)].count("POST") == 1
    await imp.chant(room)  # a tap's response needs no permission
    assert headings(room) == ["Round 2"]


async def test_a_response_that_fails_is_made_up_for_through_the_channel(room, between_rounds):
    room.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)

    await chant_unanswered(room)

    assert headings(room) == ["Round 1"]
    assert live(room) == [room.table]


async def test_a_record_that_cannot_be_saved_is_made_at_the_next_prompt(
    room, between_rounds, monkeypatch
):
    async def refuse(*_):
        raise StorageError("the disk is full")

    table = room.table.id
    with monkeypatch.context() as patched:
        patched.setattr(RecordStore, "add", refuse)
        await imp.chant(room)
    assert [message.id for message in live(room)] == [table]
    assert "Round 2" in live(room)[0].text

    await imp.point(room)

    assert headings(room) == ["Round 1"]
    assert live(room) == [room.table]
    assert not any(message.is_placeholder for message in room.messages())


async def test_a_record_whose_edit_fails_is_written_later(room, between_rounds, simulation):
    await simulation.restart()  # so that no token reaches it
    path = f"/channels/*/messages/{room.table.id}"
    room.env.inject_error("PATCH", path, status=503, times=2)

    await imp.chant(room)
    await room.wait(10)

    assert headings(room) == ["Round 1"]
    assert live(room) == [room.table]


async def test_an_old_table_that_cannot_be_edited_is_deleted(room, between_rounds, simulation):
    await simulation.restart()
    room.env.inject_error("PATCH", f"/channels/*/messages/{room.table.id}", status=403, code=50005)

    await imp.chant(room)

    assert not room.records
    assert live(room) == [room.table]


async def test_a_tap_on_an_old_table_that_was_out_of_reach_makes_it_the_record(
    room, between_rounds, simulation
):
    await simulation.restart()
    old = room.table
    room.env.inject_error("PATCH", f"/channels/*/messages/{old.id}", status=403, code=50001)
    await imp.chant(room)
    await room.wait(1)
    assert not room.records

    await room.tap(room.host, "More", on=old)

    assert headings(room) == ["Round 1"]


## Takedowns and forgetting


@pytest.mark.parametrize("is_over", [False, True])
async def test_a_takedown_edits_only_the_record_that_shows_the_text(
    room, between_rounds, moderator, simulation, is_over
):
    await imp.chant(room)
    await play_round(room, "Cake")
    await (ask_to_stop(room, moderator) if is_over else imp.chant(room))
    await simulation.restart()
    text, since = f"Soup for {between_rounds.name}", len(room.env.http_requests)

    await take_down(room, moderator, text)

    first, second = room.records
    assert room.told(moderator) == "That is taken down."
    assert (first.text.count("Soup for"), first.text.count(MARK)) == (2, 1)
    assert not [message for message in room.messages() if text in message.text]
    assert not [path for _, path in limited(room, since) if str(second.id) in path]


async def test_a_takedown_just_before_a_crash_reaches_the_record(
    room, between_rounds, moderator, simulation, monkeypatch
):
    async def nothing(*_):
        return True

    await imp.chant(room)
    with monkeypatch.context() as patched:
        patched.setattr(RoundRecords, "refresh", nothing)
        await take_down(room, moderator, f"Soup for {between_rounds.name}")
    assert MARK not in room.records[0].text

    await simulation.restart()

    assert MARK in room.records[0].text


async def test_a_moderator_is_told_of_a_record_that_cannot_be_edited(
    room, between_rounds, moderator
):
    await imp.chant(room)
    path = f"/channels/*/messages/{(record := room.records[0].id)}"
    room.env.inject_error("PATCH", path, status=403, code=50001, times=None)

    await take_down(room, moderator, f"Soup for {between_rounds.name}")
    await room.wait(2 * SWEEP_SECONDS)

    assert any("please delete" in str(body) for *_, body in requests_since(room, 0))
    assert sum(str(record) in path for _, path in limited(room)) == 1


async def test_a_removed_players_answers_leave_the_records(room, between_rounds, moderator):
    await imp.chant(room)

    await ask_to_remove(room, moderator, between_rounds.name)

    assert f"Soup for {between_rounds.name}" not in room.records[0].text
    assert room.records[0].text.count("Soup for") == 2


@pytest.mark.parametrize("is_over", [False, True])
async def test_the_records_go_with_the_game_of_a_player_who_is_forgotten(
    room, between_rounds, moderator, is_over
):
    await imp.chant(room)
    if is_over:
        await ask_to_stop(room, moderator)

    await forget(room, between_rounds)
    if not is_over:
        await room.wait(SWEEP_SECONDS)
        assert room.records
        await ask_to_stop(room, moderator)
        await room.wait(600)
    await room.wait(SWEEP_SECONDS + 1)

    assert [message.text for message in room.messages()] == [catalog()("refused-erased")]
    assert not room.table.payload["attachments"]
    assert not await rows(room)
    await room.tap(room.people[4], "Rematch")
    assert "Join" in room.table.buttons


@pytest.mark.parametrize(
    ("method", "status", "code", "requests", "left"),
    [("PATCH", 400, 50083, 4, 0), ("*", 403, 50001, 1, 3)],
    ids=["archived", "barred"],
)
async def test_an_erased_game_leaves_an_archived_thread_and_asks_a_barred_channel_once(
    room, between_rounds, moderator, method, status, code, requests, left
):
    await imp.chant(room)
    await play_round(room)
    await ask_to_stop(room, moderator)
    room.env.inject_error(method, "/channels/*/messages/*", status=status, code=code, times=None)
    since = len(room.env.http_requests)

    await forget(room, between_rounds)
    await room.wait(3 * SWEEP_SECONDS)

    assert (len(limited(room, since)), len(room.messages())) == (requests, left)
    assert not await rows(room)


async def test_the_ending_of_a_game_without_records_stays_as_it_is(room, moderator):
    await room.begin("elf", 4)
    await ask_to_stop(room, moderator)
    ending = room.table.text

    await forget(room, room.host)
    await room.wait(SWEEP_SECONDS + 1)

    assert room.table.text == ending
    assert not await rows(room)


async def test_records_outlast_their_game_and_a_spectator_who_is_forgotten(
    room, between_rounds, moderator, simulation
):
    await imp.chant(room)
    await ask_to_stop(room, moderator)
    await forget(room, room.people[4])

    await simulation.restart(down_for=31 * 86400)
    await room.wait(601)

    assert headings(room) == ["Round 1"]
    assert not await rows(room)
