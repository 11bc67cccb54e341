"""The nights of a chaos run, and what people do at them besides playing."""

import asyncio

from tests.chaos import mischief
from tests.chaos.evening import MISCHIEF_CHANCE
from tests.chaos.night import Programme

NIGHT_MISCHIEF_CHANCE = 0.06
GAME_SECONDS = 25


def programme(number, chance, large):
    """In turn, one that plays in its channel and one that needs threads and has a final."""
    players = chance.choice([10, 12, 15, 23] if large else [10]) if number % 2 else 5
    options = {"games": chance.choice([1, 2]) if large else 1}
    options["game"] = chance.choice(["all", "all", "elf", "imp"])
    return Programme(players, options, GAME_SECONDS, move_seconds=0.3, swaps=chance.randrange(2))


def at_a_table(night, party, table):
    chance, doings = night.chance, []
    if chance.random() < MISCHIEF_CHANCE:
        doings.append(mischief.make(party, table))
    if chance.random() < NIGHT_MISCHIEF_CHANCE:
        (trick,) = chance.choices(list(TRICKS), TRICKS.values())
        doings.append(trick(night, chance.choice(night.party.people[1:])))
    return doings


async def pause(night, person):
    await night.command(night.organiser, "pause")


async def skip(night, person):
    await night.command(night.chance.choice([night.organiser, person]), "skip", "night.skip")


async def end(night, person):
    await night.command(night.party.moderator, "end", "night.end")


async def leave(night, person):
    await night.command(person, "leave", "night.leave")


async def join_twice(night, person):
    await asyncio.gather(night.command(person, "join"), night.command(person, "join"))


async def show(night, person):
    await night.party.slash(person, "elf-night show")


async def tap_the_board(night, person):
    if (board := night.board) and not night.is_over:  # or they would open another night
        await night.party.click(person, board, night.chance.choice(board.controls))


async def delete_the_board(night, person):
    if (board := night.board) and not night.is_over:
        await night.party.moderator.delete(board.payload)


TRICKS = {
    pause: 4,
    skip: 4,
    end: 1,
    leave: 3,
    join_twice: 3,
    show: 3,
    tap_the_board: 6,
    delete_the_board: 2,
}
