import logging

import pytest

from tests.games.deals import deal
from tests.support import elf_players as players
from tests.support.elf_players import is_giving, offer_form
from tests.support.endings import details


@pytest.mark.parametrize("game", ["elf", "imp"])
async def test_the_rules_fit_one_phone_screen(room, game):
    await room.slash(room.host, f"{game} rules")

    assert "Goal" in room.told(room.host)
    # About 33 characters a line and 30 lines, on a phone 390 points wide.
    assert sum(len(line) // 33 + 1 for line in room.told(room.host).splitlines()) <= 30


@pytest.mark.parametrize("command", ["table show", "table stop"])
async def test_table_commands_say_when_there_is_no_game(room, command):
    await room.slash(room.host, command)

    assert "no game here" in room.told(room.host)


async def test_table_show_moves_the_table_to_the_bottom(room, monkeypatch):
    seats = await deal(room, monkeypatch)
    await seats[1].send(room.channel, "where is it?")

    await room.slash(room.people[4], "table show")
    await players.offer(room, seats[0], "2")

    assert [m.id for m in room.messages() if m.parts] == [room.messages()[-1].id]
    assert "Take it" in room.table.buttons


async def test_stop_asks_first_then_shows_the_hands_and_scores_nothing(room, monkeypatch):
    await deal(room, monkeypatch, people=1)
    await room.slash(room.host, "table stop")
    await room.tap(room.host, "Keep playing", on=room.private(room.host)[-1])
    assert is_giving(room.table)

    await room.slash(room.host, "table stop")
    await room.tap(room.host, "Stop it", on=room.private(room.host)[-1])

    assert "`Ace` `2` `3` `4` `Joker` ElfA" in await details(room)
    await room.slash(room.host, "elf scores")
    assert "No game has been finished" in room.told(room.host)


async def test_a_spectator_cannot_stop_the_game(room, monkeypatch):
    await deal(room, monkeypatch)

    await room.slash(room.people[4], "table stop")

    assert not room.private(room.people[4])[-1].buttons


async def test_the_scoreboard_has_pages_and_belongs_to_its_server(room_for):
    room, elsewhere = await room_for(12), await room_for(1)
    await room.begin("elf")
    await players.play_out(room)

    await room.slash(room.host, "elf scores")
    await room.tap(room.host, "Next", on=room.private(room.host)[-1])
    await elsewhere.slash(elsewhere.host, "elf scores")

    page = room.private(room.host)[-1]
    assert (page.text.count("-# won"), page.buttons[:2]) == (2, ["Back", "This month"])
    assert "Page 2 of 2" in page.text
    assert "No game has been finished" in elsewhere.told(elsewhere.host)


async def test_commands_are_synced_only_when_they_change(simulation):
    await simulation.restart()

    assert [request.method for request in simulation.env.http_requests].count("PUT") == 1


async def test_no_view_is_kept_in_memory(room, monkeypatch):
    seats = await deal(room, monkeypatch)
    await offer_form(room, seats[0])

    store = room.simulation.bot._connection._view_store
    assert not store._views
    assert not store._modals


async def test_an_unknown_button_gets_an_answer(room):
    await room.seat("elf", 1)
    old = room.table
    old.control("Join")["custom_id"] = "from-another-life"

    await room.tap(room.host, "Join", on=old)

    assert "no longer works" in room.told(room.host)


async def test_a_bug_is_logged_and_the_player_still_gets_an_answer(room, monkeypatch, caplog):
    await room.seat("elf", 1)
    monkeypatch.setattr("bot.tables.lobby.join", lambda *_: 1 / 0)

    await room.tap(room.people[1], "Join")

    assert "Something went wrong" in room.told(room.people[1])
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    caplog.clear()


async def test_without_user_installs_the_games_are_for_servers_and_the_bots_own_dm(simulation):
    (synced,) = [r.json for r in simulation.env.http_requests if r.method == "PUT"]

    assert {c["name"]: (c["contexts"], c["integration_types"]) for c in synced} == {
        **dict.fromkeys(("elf", "imp", "table", "elf-me", "help"), ([0, 1], [0])),
        **dict.fromkeys(("elf-admin", "elf-night"), ([0], [0])),
    }
