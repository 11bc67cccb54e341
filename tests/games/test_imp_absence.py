from tests.support import imp_players as players


async def test_people_join_and_leave_between_rounds(room):
    await room.begin("imp", 4, way="voice")
    await players.to_the_question(room)
    leaver, newcomer = players.answerers(room)[0], room.people[4]

    await room.slash(leaver, "table leave")
    await room.tap(newcomer, "More")
    await room.tap(newcomer, "Join", on=players.panel(room, newcomer))
    assert f"{leaver.name} (left)" in room.table.text
    assert "Joining for the next round: ElfE" in room.table.text
    while "Chant" not in room.table.buttons:
        await room.wait(30)
        for person in room.people:
            await room.slash(person, "table join") if person is not leaver else None
    await room.tap(players.addressed(room), "Chant")

    assert leaver.name not in room.table.text
    assert newcomer in players.answerers(room)
    assert len(room.dms(newcomer)) == 1


async def test_a_missed_draft_names_nobody(room):
    await room.begin("imp", 4)
    await players.to_the_question(room)

    await room.wait(243.5)

    assert "Next to answer" in room.table.text
    assert "Time ran out" not in room.table.text


async def test_under_four_the_game_waits_then_ends(room):
    await room.begin("imp", 4)

    await room.slash(room.people[1], "table leave")
    assert "Waiting for players" in room.table.text
    await room.slash(room.people[1], "table join")
    assert "Chant" in room.table.buttons
    await room.slash(room.people[2], "table leave")
    await room.wait(610)

    assert "Too few players were left" in room.table.text


async def test_a_table_where_nobody_does_anything_ends(room):
    await room.begin("imp", 5, pace="quick")

    await room.wait(1200)

    assert room.is_over
    assert not room.pings
