import pytest

from bot.nights.model import LONGEST_PAUSE
from bot.nights.runner import ARCHIVE_SECONDS
from bot.tables.timing import MINUTE
from tests.nights.test_course import archived, points
from tests.support import nights, schedules
from tests.support.players import press


@pytest.mark.parametrize("command", ["pause", "resume", "skip", "end"])
async def test_a_player_cannot_organise(room, command):
    await nights.begin(room)
    before = await nights.state(room)

    await room.slash(room.people[1], f"elf-night {command}")

    assert "Only the organiser or a moderator" in room.told(room.people[1])
    assert await nights.state(room) == before
    assert "End…" not in (await nights.mine(room, room.people[1])).buttons


async def test_a_pause_stops_every_table_and_its_time_limit(crowd, add_moderator):
    await nights.begin(crowd, game="elf", minutes=3)
    tables = nights.tables(crowd)
    await tables[0].slash(await add_moderator(crowd), "elf-night pause")

    await crowd.wait(20 * MINUTE)
    assert all("night is paused" in table.table.text for table in tables)
    await tables[1].tap(crowd.host, "My night")
    await tables[1].tap(crowd.host, "Resume", on=tables[1].private(crowd.host)[-1])
    assert not any("paused" in table.table.text.lower() for table in tables)

    await crowd.wait(3 * MINUTE - 5)
    assert not any(table.is_over for table in tables)
    await crowd.wait(10)
    assert all(table.is_over for table in tables)


async def test_a_pause_holds_the_next_game(room):
    await nights.begin(room, game="elf")
    await nights.skip(room)
    await room.wait(11)
    await room.slash(room.host, "elf-night pause")

    await room.wait(10 * MINUTE)
    assert not nights.tables(room)
    await room.slash(room.host, "elf-night resume")
    await room.wait(30)
    assert not nights.tables(room)
    await room.wait(15)
    assert nights.tables(room)


async def test_a_pause_that_nobody_ends_closes_the_night(crowd):
    await nights.begin(crowd, game="elf")
    await crowd.slash(crowd.host, "elf-night pause")

    await crowd.wait(LONGEST_PAUSE + 1)
    await crowd.wait(ARCHIVE_SECONDS + 1)

    assert nights.is_over(crowd)
    assert not nights.tables(crowd)
    assert archived(crowd) == [True, True]


async def test_a_double_tap_on_skip_skips_once(room):
    await nights.begin(room, game="elf")
    await room.slash(room.host, "elf-night skip")
    question = room.private(room.host)[-1]

    await room.tap(room.host, "End this game", on=question)
    await room.tap(room.host, "End this game", on=question)

    assert "had already moved on" in room.told(room.host)
    assert len((await nights.state(room)).rounds) == 1
    assert room.is_over


async def test_a_second_skip_ends_the_imp_games_last_round(room):
    await nights.begin(room, game="imp")
    while not room.table.offering("imp.answer"):
        await nights.players_of(room).step()

    await nights.skip(room)
    assert "last round" in room.table.text
    await nights.skip(room)
    assert room.is_over


async def test_skipping_a_break_begins_the_next_game(room):
    await nights.begin(room, game="elf")
    await nights.skip(room)
    await room.wait(11)

    await nights.skip(room)

    assert "Game 2 of 3" in room.pings[-1]


async def test_skipping_to_the_final(crowd):
    await nights.begin(crowd, game="elf", games=5)

    await nights.skip(crowd, value="all")
    await nights.to_next_game(crowd)

    assert "you are the finalists" in crowd.pings[-1]


async def test_ending_it_stops_the_tables_and_crowns_whoever_led_before_that_game(crowd):
    await nights.begin(crowd, game="elf")
    await nights.play_game(crowd)
    await nights.to_next_game(crowd)
    (leader, *_) = nights.board(crowd).find(r"🥇 (\w+)")
    quick, slow = nights.tables(crowd)
    await nights.players_of(quick).play_out()

    await nights.end(crowd)

    assert "not on the scoreboard" in slow.table.text
    assert f"{leader} is the champion!" in nights.board(crowd).text
    assert "13 players · 1 game\n" in nights.board(crowd).text


async def test_ending_it_in_the_first_game_crowns_nobody(room):
    await nights.begin(room)

    await nights.end(room)

    assert "no champion" in nights.board(room).text
    assert room.is_over


async def test_a_kicked_player_leaves_the_table_and_the_standings_for_good(room):
    await nights.begin(room, game="elf")
    troll = room.people[3]

    await room.slash(room.host, "elf-night kick", player=troll)

    assert f"{troll.name} was removed" in room.table.text
    await room.slash(troll, "elf-night join")
    assert "You were removed" in room.told(troll)
    await nights.skip(room)
    assert troll.name not in nights.board(room).text
    assert (await points(room))[0][troll.name] == 0
    await press(room, troll, "night.mine")
    assert "Join" not in room.private(troll)[-1].buttons


async def test_whoever_scheduled_it_can_run_it_and_its_podium_leads_to_the_next(room, owner):
    await schedules.schedule(room, owner, game="elf")
    await schedules.until_sign_up(room)
    for person in room.people:
        await room.tap(person, "Join", on=nights.board(room))
    await room.tap(owner, "Start", on=nights.board(room))
    await nights.skip(room, owner, "all")
    await nights.to_next_game(room)

    await room.tap(room.host, "Next night", on=nights.board(room))

    assert f"<t:{int(schedules.FRIDAY + schedules.WEEK)}:" in room.told(room.host)
    assert "Remind me" in room.private(room.host)[-1].buttons


async def test_an_organiser_who_pauses_and_vanishes_does_not_cost_the_leader_the_night(room):
    await nights.begin(room, game="elf")
    await nights.play_game(room)
    await room.slash(room.host, "elf-night pause")

    await room.wait(LONGEST_PAUSE + 1)

    (game,) = await points(room)
    assert f"{max(game, key=game.get)} is the champion!" in nights.board(room).text
