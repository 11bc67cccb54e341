"""A game night as its players see it, in any kind of room: the board, and a room for each table."""

import re
from copy import copy
from random import Random

from bot.nights import lengths
from tests.support.elf_players import ElfPlayers
from tests.support.imp_players import ImpPlayers
from tests.support.players import press


def boards(room):
    return [message for message in room.messages() if message.is_board]


def board(room):
    (only,) = boards(room)
    return only


def is_over(room):
    return any(
        each.offering("night.again") or each.offering("schedule.next") for each in boards(room)
    )


def places(room):
    """The channel and each of its threads, as rooms."""
    return [room, *map(room.inside, room.threads)]


def tables(room):
    """A room for each table that is being played, with the people who were pinged there."""
    live = []
    for place in places(room):
        shown = [m for m in place.messages() if m.parts and not m.is_board]
        if shown and not shown[-1].offering("night.mine"):
            live.append(at_table(place))
    return live


def at_table(place):
    ping = [m.text for m in place.messages() if re.match(r"(<@\d+> )+.*\*\*", m.text)][-1]
    seated = copy(place)
    seated.people = [person for person in place.people if f"<@{person.id}>" in ping]
    return seated


def players_of(table, chance=None):
    is_elf = any(address.action.startswith("elf.") for address in table.table.addresses)
    is_elf = is_elf or "🃏" in table.table.text
    return (ElfPlayers if is_elf else ImpPlayers)(table, chance or Random(1), hurried=True)


async def sign_up(room, people=None, **options):
    await room.slash(room.host, "elf-night start", **options)
    for person in room.people[1:people]:
        await press(room, person, "night.join", on=board(room))


async def begin(room, people=None, **options):
    await sign_up(room, people, **options)
    await press(room, room.host, "night.start", on=board(room))


async def play_game(room):
    """At every table, to its end."""
    for table in tables(room):
        await players_of(table).play_out()


async def state(room):
    """The channel's latest night, as the bot has it."""
    night_id = next(a.table for a in board(room).addresses if a.action.startswith("night."))
    return await room.simulation.bot.nights.look(night_id)


async def mine(room, person):
    await press(room, person, "night.mine", on=board(room))
    return room.private(person)[-1]


async def skip(room, person=None, value=""):
    await room.slash(person := person or room.host, "elf-night skip")
    await press(room, person, "night.skip", value, on=room.private(person)[-1])


async def end(room, person=None):
    await room.slash(person := person or room.host, "elf-night end")
    await press(room, person, "night.end", on=room.private(person)[-1])


async def to_next_game(room):
    """From the end of the last table, through the break."""
    await room.wait(lengths.TO_READ_THE_ENDING + 1)
    await room.wait(lengths.BREAK + 1)
