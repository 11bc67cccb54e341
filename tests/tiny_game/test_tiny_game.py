"""A third game runs beside the others, with no edit to `bot/`."""

import re

import pytest

from bot.demo.simulation import simulate
from bot.games import installed
from tests.support import imp_players, nights
from tests.support.lobby_players import set_options
from tests.support.payloads import limit_breaches
from tests.tiny_game.game import GAME


@pytest.fixture
async def simulation(new_location, caplog):
    async with simulate(await new_location(), 1, [*installed(), GAME]) as simulation:
        yield simulation
    assert not caplog.get_records("call")
    assert not [r for r in simulation.env.http_requests if limit_breaches(r.method, r.path, r.json)]


async def take_turn(room):
    await room.tap(room.person(re.search(r"It is (\w+)'s turn", room.table.text)[1]), "Open")


def found(room):
    return {name: int(n) for name, n in re.findall(r"(\w+) found (\d)", room.table.text)}


async def test_it_is_played_from_start_to_scoreboard_across_a_restart(room, simulation):
    await room.begin("dip", people=3)
    await room.tap(room.host, "Peek")
    peeked = room.told(room.host)
    await take_turn(room)
    await simulation.restart()
    await take_turn(room)
    await take_turn(room)

    sweets = found(room)
    assert len(set(sweets.values())) == 3
    assert peeked == f"Your parcel holds {sweets[room.host.name]} sweets."
    assert room.table.buttons == ["Rematch"]
    await room.slash(room.host, "dip scores")
    assert re.search(rf"1\. {max(sweets, key=sweets.get)} · .* won 1 of 1", room.told(room.host))
    await room.slash(room.host, "elf-me stats")
    assert re.search(r"Lucky Dip\*\*\nWith people: won [01] of 1", room.told(room.host))


async def test_its_commands_are_offered_in_the_bots_own_dm(room):
    assert "dip start" in room.host.user.available_commands()


async def test_its_rematch_counts_wins(room):
    await room.begin("dip", people=3)
    while not room.is_over:
        await take_turn(room)
    sweets = found(room)

    await room.tap(room.host, "Rematch")

    winner = max(sweets, key=sweets.get)
    assert f"1 game. Wins: {winner}\N{NO-BREAK SPACE}**×1**" in room.table.text


async def test_its_deck_is_used_up_before_a_card_repeats(room):
    dealt = []
    for _ in range(2):
        await room.begin("dip", people=3)
        while not room.is_over:
            await take_turn(room)
        dealt += found(room).values()

    assert sorted(dealt) == [2, 3, 4, 5, 6, 7]


async def test_the_defaults_carry_it_past_a_leaver_and_an_absent_player(room):
    await room.begin("dip", people=3)
    await room.slash(room.host, "table leave")

    for _ in range(3):
        await room.wait(130)

    assert room.is_over
    assert len(found(room)) == 3


async def test_the_shared_screens_ask_nothing_more_of_it(room, owner):
    await room.seat("dip", people=2)
    await set_options(room, room.host, pace="quick")
    await room.tap(room.host, "Start")
    await room.tap(room.people[4], "More")
    await room.slash(room.host, "dip rules")
    assert "opens it in turn" in room.told(room.host)
    await room.slash(room.host, "elf-me stats")
    assert "`/dip start` begins one" in room.told(room.host)
    await room.slash(owner, "elf-admin settings")
    assert "Lucky Dip" not in room.told(owner)  # it has no options to set


async def test_a_spanish_server_gets_its_english_and_the_imp_keeps_its_own_decks(room, owner):
    await room.begin("imp", people=4)
    await imp_players.to_the_question(room)
    assert "Answer" in room.table.buttons
    room.channel = room.guild.create_text_channel("otro")
    await room.change_settings(owner, "speech", language="es")

    await room.slash(room.host, "dip start")

    assert "The most sweets win" in room.table.text
    assert "Unirse" in room.table.buttons


async def test_it_takes_its_turn_at_a_game_night(room):
    await nights.begin(room, 4)
    for _ in ("elf", "imp"):
        await nights.skip(room)
        await nights.to_next_game(room)
    for _ in range(4):
        await take_turn(room)

    sweets = found(room)
    night = await nights.state(room)
    points = {e.name: night.round.matches[0].points[e.number] for e in night.entrants}
    assert max(points, key=points.get) == max(sweets, key=sweets.get)
