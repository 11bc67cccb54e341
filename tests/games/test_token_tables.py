"""A table that only tokens reach: its clock stops when none is left, and a tap starts it again."""

from random import Random

import pytest

from bot.delivery import table_message, token_tables
from bot.tables import timing
from bot.tables.timing import DAY, HOUR, MINUTE
from bot.tables.types import Hold, Pace, Place, Status
from tests.support import elf_players, imp_players, lobby_players, places
from tests.support.players import press, press_in_private

PAUSED = "until somebody taps"


@pytest.fixture(params=[Place.GROUP, Place.OTHER_SERVER])
async def room(room, monkeypatch, request):
    yield places.disguise(room, request.param, monkeypatch)
    assert places.channel_requests(room) == []
    assert places.most_follow_ups(room) <= 5


async def view(room):
    return await room.simulation.bot.services.tables.look(room.table_id)


async def seconds_left(room):
    return (await view(room)).deadline - room.simulation.clock.now()


def live_tables(room):
    return [message for message in room.messages() if message.controls]


@pytest.mark.parametrize("action", ["table.more", "game.panel"])
@pytest.mark.parametrize("who", [1, 4], ids=["player", "spectator"])
async def test_after_a_restart_the_clock_waits_for_any_tap(room, action, who):
    await room.begin("elf", people=4)
    before, table = await view(room), room.table
    left = await seconds_left(room)

    await room.simulation.restart(down_for=30)
    await room.wait(20 * MINUTE)
    assert (await view(room)).hold is Hold.QUIET
    await press(room, room.people[who], action)

    after = await view(room)
    assert (after.paused, after.prompt, after.away) == (False, before.prompt, frozenset())
    assert left - 2 <= await seconds_left(room) <= left + 62  # the bot notes its life each minute
    assert [each.id for each in live_tables(room)] == [table.id]
    assert f"<t:{after.deadline}:R>" in room.table.text
    assert room.private(room.people[who])


async def test_a_move_in_private_after_a_restart_posts_the_table_anew(room):
    await room.begin("elf", people=4)
    giver, old = elf_players.awaited(room), room.table
    page = await elf_players.pick_card(room, giver)
    await room.simulation.restart()

    await press(room, giver, "elf.claim", on=page)

    assert room.table.id != old.id
    assert room.table.offering("elf.take")
    assert not (await view(room)).paused
    await press(room, giver, "table.more", on=old)
    assert [each.id for each in live_tables(room)] == [room.table.id]


async def test_a_tap_on_a_spare_copy_after_another_restart_leaves_it_no_longer(room):
    await room.begin("elf", people=4)
    oldest = room.table
    await room.simulation.restart()
    await room.slash(room.host, "table show")
    await room.simulation.restart()

    await press(room, room.host, "game.panel", on=oldest)

    assert oldest.id not in [each.id for each in live_tables(room)]
    assert not (await view(room)).paused
    await elf_players.play_out(room)


async def test_a_command_about_something_else_resumes_nothing(room):
    await room.begin("elf", people=4)
    await room.simulation.restart()

    for command in ("help", "elf scores", "elf practice"):
        await room.slash(room.host, command)

    assert (await view(room)).hold is Hold.QUIET
    assert len(live_tables(room)) == 1


async def test_a_quiet_table_says_that_it_is_paused_while_it_still_can(room, monkeypatch):
    monkeypatch.setattr(token_tables.TokenTables, "_can_post", lambda *_: False)
    await room.begin("elf", people=4)

    await room.wait(15 * MINUTE)

    held = await view(room)
    assert (held.status, held.hold) == (Status.PLAYING, Hold.QUIET)
    assert PAUSED in room.table.text
    assert await seconds_left(room) > 7 * DAY - 5 * MINUTE
    await room.wait(20 * MINUTE)
    assert room.simulation.bot.services.updates.table_messages.states.get(held.id) is None
    await lobby_players.resume(room, room.people[4])
    assert PAUSED not in room.table.text
    assert (await view(room)).prompt == held.prompt


async def test_a_players_pause_lasts_until_somebody_resumes(room):
    await room.begin("elf", people=4)
    await room.slash(room.host, "table pause")
    before = await view(room)

    await room.wait(HOUR + 5 * MINUTE)

    await press(room, room.host, "table.more")

    assert ((await view(room)).paused, (await view(room)).prompt) == (True, before.prompt)
    assert "The game is dropped" in room.table.text
    await lobby_players.resume(room, room.host)
    assert await seconds_left(room) > 110


async def test_taps_in_private_alone_keep_the_table_going(room):
    await room.begin("elf", people=4)
    await room.slash(room.host, "table pause")
    await press(room, room.host, "table.more")
    await room.wait(12 * MINUTE)
    await press_in_private(room, room.host, "table.resume")

    await room.wait(100)

    assert not (await view(room)).paused
    assert len(live_tables(room)) == 1
    await room.wait(5 * MINUTE)
    assert f"<t:{(await view(room)).deadline}:R>" in room.table.text


async def test_a_table_that_nobody_taps_is_dropped_in_the_end_and_then_says_so(room, monkeypatch):
    monkeypatch.setattr(timing, "UNTAPPED_SECONDS", HOUR)  # a simulated week takes a minute
    await room.begin("elf", people=4)
    await room.simulation.restart()

    await room.wait(HOUR - MINUTE)
    assert (await view(room)).status is Status.PLAYING
    await room.wait(5 * MINUTE)
    await press(room, room.host, "table.more")

    assert (await view(room)).status is Status.STOPPED
    assert room.is_over


async def test_a_lobby_that_closed_unseen_says_so_at_the_next_tap(room):
    await room.seat("elf", people=2)
    await room.wait(HOUR)

    await lobby_players.join(room, room.people[2])

    assert "This lobby is closed" in room.table.text


async def test_a_bot_that_is_stopped_first_says_how_to_go_on(room):
    await room.begin("elf", people=4)

    await room.simulation.bot.services.updates.token_tables.pause_all()

    assert PAUSED in room.table.text
    await room.simulation.restart()
    await lobby_players.resume(room, room.host)
    assert PAUSED not in room.table.text


async def test_anybody_can_move_a_buried_table_down(room):
    await room.begin("elf", people=4)
    old = room.table

    await imp_players.under_more(room, room.people[4], "table.show")

    assert [each.id for each in live_tables(room)] == [room.table.id] != [old.id]


async def test_reminders_stop_at_five_follow_ups_a_token(room):
    await room.begin("elf", people=4)

    await room.wait(12 * MINUTE)

    assert places.most_follow_ups(room) == 5


async def test_a_game_goes_on_with_a_restart_after_every_step(room):
    await room.begin("imp", people=4)
    steps = 0

    async def restart_and_tap():
        nonlocal steps
        if (steps := steps + 1) <= 25 and not room.is_over:
            await room.simulation.restart()
            await press(room, room.people[4], "table.more")

    await imp_players.play_out(room, after_each=restart_and_tap)

    assert (await view(room)).status is Status.FINISHED
    assert room.records
    assert len(live_tables(room)) == 1


async def test_the_card_that_is_tapped_first_after_a_restart_stays_picked(room):
    await room.begin("elf", people=4)
    giver = elf_players.awaited(room)
    await elf_players.own_panel(room, giver, "elf.card")
    await room.simulation.restart()

    await press_in_private(room, giver, "elf.card")

    last = room.messages(giver)[-1]
    assert last.is_private
    assert last.offering("elf.claim")


async def test_a_spare_copy_goes_when_it_is_tapped_even_after_the_game(room):
    await room.begin("elf", people=4)
    old = room.table
    await room.simulation.restart()
    await room.slash(room.host, "table show")
    await elf_players.play_out(room)

    await press(room, room.host, "table.more", on=old)

    assert [each.id for each in live_tables(room)] == [room.table.id] != [old.id]


async def test_a_record_that_was_never_written_is_written_when_it_is_tapped(room, monkeypatch):
    await room.begin("imp", people=4)
    with monkeypatch.context() as patch:
        patch.setattr(room.simulation.bot.services.updates.table_messages, "on_left", lambda *_: 0)
        await imp_players.play_out(room)
    first = live_tables(room)[0]

    await press(room, room.host, "table.more", on=first)

    assert [each.id for each in room.records] == [first.id]


@pytest.mark.parametrize(("who", "minutes"), [(0, 0), (4, 11)], ids=["player", "outsider"])
async def test_a_game_that_was_left_behind_gives_way_to_a_new_one(room, who, minutes):
    await room.begin("elf", people=4)
    old, person = room.table, room.people[who]
    await room.simulation.restart()
    await room.wait(minutes * MINUTE + 1)
    look = room.simulation.bot.services.tables.look

    await room.slash(person, "imp start")
    assert (await view(room)).hold is Hold.QUIET
    await press_in_private(room, person, "game.start-instead")

    assert (await look(old.table_id)).status is Status.STOPPED
    assert lobby_players.is_lobby(room.table)
    lobby = room.table
    await press(room, person, "table.more", on=old)
    assert [each.id for each in live_tables(room)] == [old.id, lobby.id]
    assert lobby_players.is_over(live_tables(room)[0])


@pytest.mark.parametrize("restart", [False, True])
async def test_the_new_game_has_the_commands_options_unless_the_bot_restarts(room, restart):
    await room.begin("elf", people=4)
    await room.simulation.restart()
    await room.slash(room.host, "imp start", way="voice", pace="quick")
    if restart:
        await room.simulation.restart()

    await press_in_private(room, room.host, "game.start-instead")

    new = await view(room)
    assert (new.game, new.status) == ("imp", Status.LOBBY)
    assert (new.options.voice, new.pace is Pace.QUICK) == (not restart, not restart)


@pytest.mark.parametrize("action", ["game.start-instead", "table.show"])
async def test_the_offer_names_both_games_and_goes_once_it_is_answered(room, action):
    await room.begin("elf", people=4)
    await room.simulation.restart()
    await room.slash(room.host, "imp start")
    offer = room.private(room.host)[-1]
    assert all(title in offer.text for title in ("🃏 Elf", "Weird Little Elf"))

    await press(room, room.host, action, on=offer)

    assert offer.id not in [message.id for message in room.private(room.host)]


async def test_a_rematch_asks_about_a_game_that_was_left_behind_and_does_not_wake_it(room):
    await room.begin("elf", people=4, skipping=True)
    await elf_players.play_out(room)
    ending = room.table
    await room.begin("imp", people=4)
    await room.simulation.restart()

    await press(room, room.host, "table.rematch", on=ending)
    assert (await view(room)).hold is Hold.QUIET
    await press_in_private(room, room.host, "game.start-instead")

    new = await view(room)
    assert (new.game, new.status, new.options.skipping) == ("elf", Status.LOBBY, True)


@pytest.mark.parametrize("restart", [True, False])
async def test_a_game_that_has_only_just_paused_does_not_give_way(room, restart):
    await room.begin("elf", people=4)
    await (room.simulation.restart() if restart else room.slash(room.host, "table pause"))
    person = room.people[4 if restart else 0]

    await room.slash(person, "imp start")
    await press_in_private(room, person, "game.start-instead")

    assert "may still be there" in room.told(person)
    assert ((await view(room)).status, (await view(room)).paused) == (Status.PLAYING, True)


async def test_going_back_to_a_game_that_was_left_behind_resumes_it(room):
    await room.begin("elf", people=4)
    await room.simulation.restart()

    await room.slash(room.host, "elf start")
    await press_in_private(room, room.host, "table.show")

    assert not (await view(room)).paused
    await elf_players.play_out(room)


async def test_an_old_lobby_says_that_it_is_closed_where_it_is(room):
    await room.seat("elf", people=1)
    first = room.table
    await room.wait(16 * MINUTE)
    await room.slash(room.host, "table show")
    await room.wait(32 * MINUTE)
    await room.slash(room.host, "elf start")
    newest = room.table

    await press(room, room.people[1], "lobby.join", on=first)

    assert room.table.id == newest.id
    assert "This lobby is closed" in room.messages()[0].text


async def test_a_round_leaves_one_record_if_another_click_overtakes_the_first(room, monkeypatch):
    messages = room.simulation.bot.services.updates.table_messages
    take_token = messages._take_token

    async def overtaken(message, click):
        await messages._leave_record(message)  # as the other click does, meanwhile
        await take_token(message, click)

    await room.begin("imp", people=4)
    players, first = imp_players.ImpPlayers(room, Random(0)), room.table
    state = messages.states.get(first.table_id)
    with monkeypatch.context() as patch:  # so that the record is still owed when the tap comes
        patch.setattr(table_message, "_can_leave_record", lambda _: False)
        while not state.record_due:
            await players.step()
    monkeypatch.setattr(token_tables, "RENEW_SECONDS", 0)
    monkeypatch.setattr(messages, "_take_token", overtaken)

    await press(room, room.people[4], "imp.chant", on=first)

    records = await room.simulation.bot.services.updates.records._store.of(first.table_id)
    assert [record.round for record in records] == [1]
    assert len(room.records) == len(live_tables(room)) == 1
