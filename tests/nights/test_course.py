"""A night from its first game to its podium."""

import pytest

from bot.nights import lengths, standings
from bot.nights.runner import ARCHIVE_SECONDS
from bot.storage import schema
from bot.tables.timing import MINUTE, OVERTIME_SECONDS, WARNING_SECONDS
from tests.games.test_privacy import everything
from tests.support import lobby_players, nights
from tests.support.players import press


def archived(room):
    return [room.env.backend.channels[t.id].thread_metadata.archived for t in room.threads]


async def points(room):
    """In each game, by name."""
    night = await nights.state(room)
    names = {entrant.number: entrant.name for entrant in night.entrants}
    return [
        {names[n]: got for match in game.matches for n, got in (match.points or {}).items()}
        for game in night.rounds
    ]


async def test_a_small_night_is_played_in_the_channel_and_has_no_final(room):
    await nights.begin(room, games=2)
    assert "🃏 Elf" in room.table.text
    await nights.play_game(room)
    assert room.table.buttons[0] == "What next?"
    await nights.to_next_game(room)
    assert "Game 2 of 2: 😈 Weird Little Elf" in room.pings[-1]
    await nights.play_game(room)
    await nights.to_next_game(room)

    first, second = await points(room)
    assert sorted(first.values()) == [0, 50, 50, 50, 100]
    best = max(first, key=lambda name: (first[name] + second[name], second[name]))
    podium = room.messages()[-1]
    assert f"{best} is the champion!" in podium.text
    assert [file["filename"] for file in podium.payload["attachments"]] == ["podium.png"]
    assert (podium.id, room.threads) == (nights.board(room).id, [])
    assert [row.name for row in (await everything(room))[schema.champions.name]] == [best]


async def test_a_crowd_plays_in_threads_and_the_best_six_play_a_final(crowd):
    await nights.begin(crowd, 12, game="elf", games=2)
    first, board = nights.tables(crowd), nights.board(crowd)
    assert [len(table.people) for table in first] == [6, 6]
    assert crowd.messages()[-1].id == board.id
    await nights.play_game(crowd)
    await nights.to_next_game(crowd)

    second = nights.tables(crowd)
    assert [table.channel.id for table in second] == [table.channel.id for table in first]
    assert len({*first[0].people} & {*second[0].people}) == 3
    await nights.play_game(crowd)
    await crowd.wait(lengths.TO_READ_THE_ENDING + 1)
    announced = nights.board(crowd).find(r"Elf[A-L]\b")
    assert nights.board(crowd).id == board.id
    await crowd.wait(lengths.BREAK + 1)

    (final,) = nights.tables(crowd)
    assert final.channel.id == crowd.channel.id
    assert sorted(person.name for person in final.people) == sorted(announced)
    assert all("The final is on" in table.messages()[-1].text for table in second)
    watcher = next(person for person in crowd.people if person not in final.people)
    await press(crowd, watcher, "table.more")
    await press(crowd, watcher, "table.guess", "0", on=crowd.private(watcher)[-1])
    assert "guess is noted" in crowd.told(watcher)
    await nights.play_game(crowd)
    assert f"{watcher.name} guessed" in crowd.table.text
    await crowd.wait(lengths.TO_READ_THE_ENDING + 1)

    in_final = (await points(crowd))[-1]
    assert f"{max(in_final, key=in_final.get)} is the champion!" in nights.board(crowd).text
    assert archived(crowd) == [False, False]
    await crowd.wait(ARCHIVE_SECONDS + 1)
    assert archived(crowd) == [True, True]
    assert (await nights.state(crowd)).is_retired


async def test_who_finishes_early_sees_their_points_and_a_table_to_watch(crowd):
    await nights.begin(crowd, 12, game="elf")
    quick, slow = nights.tables(crowd)
    await nights.players_of(quick).play_out()

    await quick.tap(person := quick.people[0], "What next?")

    earned = (await points(crowd))[0][person.name]
    assert f"{person.name}\N{NO-BREAK SPACE}{earned}" in quick.messages()[-1].text
    assert f"This game: {earned} points" in quick.told(person)
    assert f"Watch a table:\n<#{slow.channel.id}>" in quick.told(person)
    assert "1 of 2 tables is playing" in nights.board(crowd).text
    link = (await nights.mine(crowd, slow.people[0])).control("Go to the table")
    assert link["url"].endswith(f"/{slow.channel.id}")


async def test_a_table_that_pauses_is_still_called_at_its_time_limit(crowd):
    await nights.begin(crowd, 12, game="elf", minutes=5)
    quick, slow = nights.tables(crowd)
    await slow.slash(slow.people[0], "table pause")
    await nights.players_of(quick).play_out()
    assert len({*slow.table.find(r"<t:\d+:R>")}) == 1  # the pause ends with the game

    await crowd.wait(5 * MINUTE - WARNING_SECONDS + 1)
    assert "The game's time is up" in slow.table.text
    await crowd.wait(WARNING_SECONDS)

    assert "Time was up." in slow.table.text
    (game,) = await points(crowd)
    assert sorted(game[person.name] for person in slow.people) == [0, *[50] * 5]
    await nights.to_next_game(crowd)
    assert len(nights.tables(crowd)) == 2


async def into_a_round(room):
    await nights.begin(room, game="imp", minutes=3)
    players = nights.players_of(room)
    while not room.table.offering("imp.answer"):
        await players.step()
    await room.slash(room.host, "table pause")
    await room.wait(3 * MINUTE + 1)
    return players


async def test_the_imp_game_finishes_its_round(room):
    players = await into_a_round(room)
    assert "this is the last round" in room.table.text

    await players.play_out()

    assert "wins on time!" in room.table.text
    assert sorted((await points(room))[0].values()) == [38, 38, 38, 38, 100]


async def test_but_cannot_spin_that_round_out(room):
    await into_a_round(room)
    await room.slash(room.host, "table pause")

    await room.wait(OVERTIME_SECONDS + 1)

    assert "nobody at the table had won a card" in room.table.text
    assert set((await points(room))[0].values()) == {50}


async def test_a_vote_to_stop_dodges_no_loss(room):
    await nights.begin(room, game="elf")
    await room.slash(room.host, "table stop")
    assert "counts for the night as it stands" in room.told(room.host)
    await press(room, room.host, "table.stop", on=room.private(room.host)[-1])
    for person in room.people[1:3]:
        await lobby_players.agree(room, person)

    assert sorted((await points(room))[0].values()) == [0, 50, 50, 50, 50]


async def test_a_latecomer_plays_from_the_next_game_and_not_at_a_table_that_is_on(crowd):
    await nights.begin(crowd, 12, game="imp")
    late, table = crowd.people[12], nights.tables(crowd)[0]
    await table.slash(late, "table join")
    assert "takes no new players" in table.told(late)

    await table.slash(late, "elf-night join")
    assert "You are in the next game" in table.told(late)
    await nights.skip(crowd)
    await nights.to_next_game(crowd)

    assert sorted(len(table.people) for table in nights.tables(crowd)) == [6, 7]


async def test_it_is_too_late_to_join_at_the_last_game(room):
    await nights.begin(room, 4, games=1)

    await room.slash(late := room.people[4], "elf-night join")

    assert "too late to join" in room.told(late)
    assert "Join" not in nights.board(room).buttons


@pytest.mark.parametrize("way", ["table", "night"])
async def test_a_leaver_earns_nothing_drops_out_and_can_come_back(room, way):
    await nights.begin(room, game="elf")
    await room.slash(
        leaver := room.people[2], "table leave" if way == "table" else "elf-night leave"
    )
    if way == "night":
        await press(room, leaver, "night.leave", on=room.private(leaver)[-1])
    assert lobby_players.absentees(room) == [leaver]
    await nights.skip(room)
    await nights.to_next_game(room)

    assert (await points(room))[0][leaver.name] == 0
    assert leaver not in nights.tables(room)[0].people
    await press(room, leaver, "night.join", on=await nights.mine(room, leaver))
    await nights.skip(room)
    await nights.to_next_game(room)
    assert leaver in nights.tables(room)[0].people


async def test_who_leaves_the_night_and_then_sits_down_again_is_back_in_it(room):
    await nights.begin(room, game="elf")
    await room.slash(leaver := room.people[2], "elf-night leave")
    await press(room, leaver, "night.leave", on=room.private(leaver)[-1])

    await room.slash(leaver, "table join")
    await room.wait(31)
    assert not lobby_players.absentees(room)
    await nights.skip(room)
    await nights.to_next_game(room)

    assert leaver in nights.tables(room)[0].people


async def test_who_never_came_to_the_table_is_not_seated_again(room):
    await nights.begin(room, game="imp")
    (table,) = nights.tables(room)
    absent = table.people.pop()

    await nights.players_of(table).play_out()
    assert f"<@{absent.id}> you were away" in room.messages()[-1].text
    assert room.messages()[-1].handle.ping_user_ids == [absent.id]
    await nights.to_next_game(room)

    assert (await points(room))[0][absent.name] == 0
    assert nights.tables(room)[0].people == table.people


async def test_computers_make_up_a_table_that_is_left_short_in_mid_game(room):
    await nights.begin(room, 4, game="imp")
    players = nights.players_of(nights.tables(room)[0])
    while not room.table.offering("imp.answer"):
        await players.step()
    for leaver in [players.room.people.pop(), players.room.people.pop()]:
        await room.slash(leaver, "table leave")

    await players.play_out()

    assert "🏆" in room.table.text
    view = await room.simulation.bot.services.tables.look(
        (await nights.state(room)).round.matches[0].table
    )
    assert len(view.players) - len(view.away) == 4


async def test_computers_make_up_the_next_game(room):
    await nights.begin(room, game="elf")
    await nights.skip(room)
    for leaver in room.people[2:]:
        await room.slash(leaver, "elf-night leave")

    await nights.to_next_game(room)

    assert room.table.text.count("(bot)") == 2


async def test_a_lone_player_waits_for_a_second(room):
    await nights.begin(room, 4, game="elf")
    await nights.skip(room)
    for leaver in room.people[1:4]:
        await room.slash(leaver, "elf-night leave")
    await nights.to_next_game(room)
    assert "Too few are in" in nights.board(room).text

    await room.tap(room.people[4], "Join", on=nights.board(room))
    await room.wait(lengths.BREAK + 1)

    assert nights.tables(room)[0].people == [room.host, room.people[4]]


async def test_going_home_does_not_cancel_the_final(room_for):
    room = await room_for(8)
    await nights.begin(room, game="elf", games=1)
    await nights.skip(room)
    for leaver in room.people[5:]:
        await room.slash(leaver, "elf-night leave")

    await nights.to_next_game(room)

    assert "you are the finalists" in room.pings[-1]


async def test_an_abandoned_night_closes_itself_and_archives_its_threads(crowd):
    await nights.begin(crowd, game="elf")

    for _ in range(120):
        await crowd.wait(46)
        if (await nights.state(crowd)).is_retired:
            break

    assert "it has no champion" in nights.board(crowd).text
    assert archived(crowd) == [True, True]
    assert not (await everything(crowd))[schema.champions.name]


async def test_another_night_has_the_same_plan_and_a_second_tap_joins_it(room):
    await nights.begin(room, game="elf", games=2)
    await nights.skip(room, value="all")
    await nights.to_next_game(room)
    podium = nights.board(room)

    await room.tap(room.people[1], "Another night", on=podium)
    await room.tap(room.people[2], "Another night", on=podium)

    sign_up = nights.boards(room)[-1].text
    assert "🃏 Elf\n-# 2 games" in sign_up
    assert "**2 signed up.**" in sign_up
    assert len(nights.boards(room)) == 2


async def test_the_standings_open_at_ones_own_page(room_for):
    room = await room_for(14)
    await nights.begin(room, game="elf")
    await nights.skip(room)
    (game,) = await points(room)
    last = room.person(standings.ranked(await nights.state(room))[-1].entrant.name)

    await room.tap(last, "Standings", on=nights.board(room))
    assert "page 2 of 2" in room.told(last)
    assert f"**{last.name}** · {game[last.name]}" in room.told(last)
    await room.tap(last, "Back", on=room.private(last)[-1])
    assert room.told(last).count("Elf") == 12


async def test_nobody_scores_at_a_table_where_nobody_moved(room):
    await nights.begin(room, game="elf", games=1)
    await room.wait(50)

    await nights.skip(room)
    await nights.to_next_game(room)

    assert set((await points(room))[0].values()) == {0}
    assert "it has no champion" in nights.board(room).text


@pytest.mark.slow
async def test_the_whole_audience_of_the_largest_night_can_guess(room_for):
    room = await room_for([f"P{number}" for number in range(100)])
    await nights.begin(room, game="elf", games=1)
    await nights.skip(room)
    await nights.to_next_game(room)
    (final,) = nights.tables(room)

    for watcher in (person for person in room.people if person not in final.people):
        await press(room, watcher, "table.more")
        await press(room, watcher, "table.guess", "0", on=room.private(watcher)[-1])
    await nights.skip(room)
    await press(room, watcher, "game.details")

    table = (await nights.state(room)).round.matches[0].table
    assert len((await room.simulation.bot.services.tables.look(table)).guessers) == 94
    assert f"{watcher.name} guessed" in room.told(watcher)
