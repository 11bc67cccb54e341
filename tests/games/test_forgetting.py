"""What being forgotten does to rematches, and to tables that a player never played at."""

import json

import pytest

from bot.storage import schema
from bot.storage.engine.writer import Write
from tests.games.test_privacy import choose, everything, forget, traces
from tests.support.lobby_players import stand_up


async def end(room, people=4):
    for person in room.people[:people]:
        await room.slash(person, "table leave")


async def kick(room, person):
    """In a lobby, where the host decides alone."""
    form = await room.slash(room.host, "table kick")
    await room.submit(room.host, form, user=str(person.id))


async def play_alone(room):
    await room.tap(room.host, "Add computers")
    await room.tap(room.host, "Start")
    await room.slash(room.host, "table stop")
    await room.tap(room.host, "Stop it", on=room.private(room.host)[-1])


async def can_replay(room):
    await room.tap(room.host, "Replay")
    return "Step 1 of" in room.told(room.host)


async def test_a_rematch_does_not_bring_back_who_was_forgotten(room):
    await room.begin("elf", people=4)
    await forget(room, gone := room.people[3])
    await end(room)
    await room.tap(room.host, "Rematch")

    await room.wait(601)

    assert await traces(room, gone) == set()


async def test_the_others_rematch_keeps_its_options_computers_and_bans(room):
    await room.seat("elf", 3, pace="quick")
    await kick(room, banned := room.people[2])
    await room.tap(room.host, "Add computers")
    await room.tap(room.host, "Start")
    await end(room, 2)
    ending = room.table
    await forget(room, room.people[1])
    assert await traces(room, room.host) <= {"scores", "totals", "members"}

    await room.tap(banned, "Rematch")
    assert "You were removed" in room.told(banned)
    await room.tap(room.host, "Rematch")
    assert room.table.text.count("•") == 3
    assert "Quick" in room.table.text
    await room.tap(room.people[3], "Rematch", on=ending)
    await room.tap(room.host, "Start")
    assert "My hand" in room.table.buttons


@pytest.mark.slow
@pytest.mark.parametrize("asks", ["in the lobby", "afterwards"])
async def test_a_rematch_that_they_did_not_join_is_kept(room, asks):
    await room.begin("elf", people=2)
    await end(room, 2)
    await room.tap(room.host, "Rematch")
    gone = room.people[1]

    if asks == "in the lobby":
        await forget(room, gone)
    await play_alone(room)
    if asks == "afterwards":
        await forget(room, gone)

    assert "nothing stored about you" in room.told(gone)
    assert await traces(room, gone) == set()
    await room.wait(601)
    assert await can_replay(room)


async def test_a_lobby_keeps_nothing_of_whoever_leaves_it(room):
    leaver = room.people[1]
    await room.slash(leaver, "elf-me language")
    await room.pick(leaver, "me.language:0::", "Español", on=room.private(leaver)[-1])
    await room.seat("elf", 3)
    await room.slash(leaver, "table stop")
    await room.tap(leaver, f"table.stop:{room.table_id}::", on=room.private(leaver)[-1])

    await stand_up(room, leaver)

    assert await traces(room, leaver) == {"preferences"}


@pytest.mark.parametrize("closed", [False, True])
async def test_what_an_earlier_release_kept_of_a_bystander_goes_and_the_table_stays(room, closed):
    await room.seat("elf", 1)
    if closed:
        await play_alone(room)
    gone, (row,) = room.people[1], (await everything(room))["tables"]
    kept = {"circle_before": [{"user": gone.id, "name": gone.name}], "languages": {gone.id: "es"}}
    await room.simulation.bot.database.write(
        Write(schema.tables.update(), [{"snapshot": json.dumps(json.loads(row.snapshot) | kept)}]),
        Write(
            schema.participants.insert(),
            [{"user_id": gone.id, "table_id": row.id, "forget": False}],
        ),
    )

    await forget(room, gone)

    assert await traces(room, gone) == set()
    if not closed:
        await play_alone(room)
    assert await can_replay(room)


async def test_a_ban_lasts_while_its_table_is_open_and_costs_nobody_their_game(room):
    await room.seat("elf", 2)
    await kick(room, banned := room.people[1])
    await forget(room, banned)
    await room.tap(banned, "Join")
    assert "You were removed" in room.told(banned)
    await play_alone(room)
    ending = room.table
    await room.tap(room.host, "Rematch")

    await room.wait(601)

    assert await traces(room, banned) == set()
    await room.tap(room.host, "Replay", on=ending)
    assert "Step 1 of" in room.told(room.host)


@pytest.mark.slow
async def test_scores_written_after_asking_are_erased_too(room):
    await room.begin("elf", people=4)
    await choose(room, gone := room.people[3], "Do not remind me")
    await forget(room, gone)
    await end(room)
    assert "members" in await traces(room, gone)

    await room.wait(601)

    assert await traces(room, gone) == set()
