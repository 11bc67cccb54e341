"""A night's data, in export, forget and expiry."""

import pytest

from bot.nights.runner import LOOK_SECONDS
from bot.storage.queries.erasing import GAME_DAYS, Eraser
from bot.tables.timing import DAY
from tests.games.test_privacy import everything, export, forget, traces
from tests.support import nights


@pytest.fixture
async def champion(room):
    await nights.begin(room, game="elf", games=1)
    await nights.play_game(room)
    await nights.to_next_game(room)
    return room.person(*nights.board(room).find(r"(\w+) is the champion"))


async def test_the_export_has_ones_own_part_and_nobody_elses(room, champion):
    exported = await export(room, champion)

    (night,) = exported["nights"]
    assert (night["place"], [game["points"] for game in night["games"]]) == (1, [100])
    assert [row["players"] for row in exported["champions"]] == [5]
    about_nights = repr([exported[part] for part in ("nights", "night_players", "champions")])
    assert [person for person in room.people if person.name in about_nights] == [champion]


async def test_a_forgotten_champion_leaves_no_trace(room, champion):
    assert {"night_players", "champions"} <= await traces(room, champion)

    await forget(room, champion)

    assert await traces(room, champion) == set()


async def test_who_is_forgotten_in_mid_night_drops_out_and_the_others_keep_their_points(room):
    await nights.begin(room, game="elf")
    await nights.play_game(room)
    await room.wait(11)
    before = dict(nights.board(room).find(r"(Elf[A-E]) · (\d+)"))

    await forget(room, gone := room.people[2])
    await room.wait(LOOK_SECONDS + 11)

    del before[gone.name]
    assert dict(nights.board(room).find(r"(Elf[A-E]) · (\d+)")) == before
    assert gone not in nights.tables(room)[0].people
    assert await traces(room, gone) == set()


async def test_a_forgotten_organiser_leaves_the_night_to_the_moderators(room):
    await nights.sign_up(room)

    await forget(room, room.host)
    await room.wait(LOOK_SECONDS + 1)

    assert "A moderator starts it" in nights.board(room).text
    assert await traces(room, room.host) == set()


async def test_leaving_a_sign_up_leaves_nothing_stored(room):
    await nights.sign_up(room)

    await room.slash(room.people[1], "elf-night leave")

    assert await traces(room, room.people[1]) == set()


async def test_a_night_expires_with_its_games_and_its_champion_with_the_scores(room, champion):
    await room.simulation.restart(down_for=GAME_DAYS * DAY)
    await room.wait(601)

    left = await everything(room)
    assert (left["nights"], left["night_players"], len(left["champions"])) == ([], [], 1)
    await Eraser(room.simulation.bot.database).reset_scoreboard(room.guild.id)
    assert not (await everything(room))["champions"]
