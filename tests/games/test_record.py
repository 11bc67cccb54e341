import re

from bot.games import installed
from bot.locales import catalog
from tests.games.deals import deal
from tests.games.test_reveal import play_out
from tests.support.elf_players import offer
from tests.support.lobby_players import leave

DEAL = ("AAAAJ", "2233", "3344", "2244")


async def stats(room, person):
    await room.slash(person, "elf-me stats")
    return room.told(person)


async def test_stats_count_games_streaks_bluffs_and_achievements(room, monkeypatch):
    first, second, third, fourth, _ = room.people
    for order in ([first, second, third], [first, second, third], [third, second, first]):
        room.people[:3] = order
        await play_out(room, await deal(room, monkeypatch, *DEAL))

    assert "With people: won 2 of 3 · streak 0, best 2" in await stats(room, first)
    assert "Bluffs landed: 2, from 2 lies" in room.told(first)
    assert "won 3 of 3 · streak 3, best 3" in await stats(room, fourth)
    panel = room.private(fourth)[-1]
    await room.tap(fourth, "Achievements: 1 of 24", on=panel)
    assert re.findall(r"🏅 \*\*(.*)\*\*", room.told(fourth)) == ["Clean hands"]


async def test_nothing_moves_until_the_game_is_over(room, monkeypatch):
    seats = await deal(room, monkeypatch, *DEAL)
    before = await stats(room, seats[0])

    await offer(room, seats[0], "Joker", "2")
    await room.tap(seats[1], "Take it")

    assert await stats(room, seats[0]) == before


async def test_the_month_starts_afresh_and_computers_are_kept_apart(room, monkeypatch, simulation):
    await play_out(room, await deal(room, monkeypatch, *DEAL))
    await simulation.restart(down_for=32 * 86400)
    await deal(room, monkeypatch, people=1)
    await leave(room, room.host)

    await room.slash(room.host, "elf scores")
    assert room.told(room.host).count("won 1 of 1") == 3
    await room.tap(room.host, "This month", on=room.private(room.host)[-1])
    assert "No finished game matches" in room.told(room.host)
    await room.tap(room.host, "With computers", on=room.private(room.host)[-1])

    assert re.findall(r"won \d of \d", room.told(room.host)) == ["won 0 of 1"]


def test_every_achievement_has_its_words():
    feats = [feat for game in installed() for feat in game.screens.feats]

    assert len({catalog()(f"feat-{feat}") for feat in feats}) == len(feats) >= 20
