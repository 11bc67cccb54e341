"""The running score, as players read it at an ending and in the next lobby."""

import re
from collections import Counter
from random import Random

from tests.games.test_privacy import forget
from tests.support import lobby_players
from tests.support.elf_players import ElfPlayers
from tests.support.imp_players import ImpPlayers


def score(screen):
    return {name: int(n) for name, n in re.findall(r"(\w+)\s\*\*×(\d+)", screen.text)}


async def play_again(room, people):
    await lobby_players.rematch(room, people[0])
    for person in people[1:]:
        await lobby_players.join(room, person)
    await lobby_players.start(room, people[0])


async def test_elf_counts_who_was_caught_and_a_forgotten_player_vanishes(room, simulation):
    async def loser():
        await ElfPlayers(room, Random(0), hurried=True).play_out()
        return re.search(r"(\w+) loses", room.table.text)[1]

    await room.begin("elf", 4)
    caught = Counter([await loser()])
    assert "Who will be caught the most? Tap **Rematch**" in room.table.text
    assert not score(room.table)

    await simulation.restart()
    await play_again(room, room.people[:4])
    assert "Caught:" not in room.table.text
    caught[last := await loser()] += 1
    assert "2 games. Caught:" in room.table.text
    assert score(room.table) == caught

    await lobby_players.rematch(room, next(p for p in room.people if p.name != last))
    assert score(room.table) == caught
    await forget(room, room.person(last))
    await lobby_players.join(room, room.people[4])
    assert "2 games. Caught:" in room.table.text
    assert last not in room.table.text


async def test_the_imp_game_counts_wins(room):
    await room.begin("imp", 4)
    await ImpPlayers(room, Random(0), hurried=True).play_out()
    winners = re.findall(r"Elf[A-D]", room.table.text.splitlines()[0])
    assert "Who will win the most?" in room.table.text

    await lobby_players.rematch(room, room.host)

    assert "1 game. Wins:" in room.table.text
    assert winners
    assert score(room.table) == dict.fromkeys(winners, 1)
