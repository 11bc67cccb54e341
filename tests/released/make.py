"""Writes a release's fixture: `python -m tests.released.make NAME`, with its schema as the name.

Run it on the released commit, copying this folder there if need be. It writes NAME.sql.xz, the
database, and NAME.json.xz, the scoreboards, settings, packs and preferences as that code read them.
A fixture stands for databases that people have, so it is never written again. 0002 is from commit
863727d, 0004 from 98f04ce, and 0008 from the commit that added it.
"""

import asyncio
import json
import lzma
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from bot.games.imp.packs.files.reading import read_pack
from bot.games.imp.packs.pack_service import HOME, Suggestion
from bot.storage.queries.messages import MessageStore
from bot.storage.queries.outbox import Outbox
from bot.storage.queries.preferences import Nudge, Preferences
from bot.storage.queries.servers import ServerSettings
from bot.tables import guesses, lobby, pausing, play, seats, timing, votes
from bot.tables.types import Pace
from rules.elf import state as elf
from rules.elf.moves import Aside as ElfAside
from rules.elf.moves import AskToSkip
from rules.elf.moves import Options as Elf
from rules.imp import state as imp
from rules.imp.moves import Aside as ImpAside
from rules.imp.moves import Draft, LockIn, Subtlety
from rules.imp.moves import Options as Imp
from tests.released.service import GUILD, MONTH, USERS, opened

HOST, GUEST, *_, NEWCOMER, SPECTATOR = USERS
TODAY, LAST_MONTH = MONTH + 10 * timing.DAY, MONTH - 10 * timing.DAY


SAMPLE = Path(__file__).parents[2] / "docs" / "sample-pack.csv"
SETTINGS = ServerSettings(
    language="es",
    pace="quick",
    level="hard",
    options={"elf": {"jokers": 2, "skipping": True}, "imp": {"voice": True, "rules": "subtle"}},
    channels=(5 * 10**17, 5 * 10**17 + 1),
    threads=True,
    role=6 * 10**17,
    seasonal=False,
    built_in=False,
)


async def gather(room, options, people=4, computers=0, pace=Pace.RELAXED, at=TODAY, language="en"):
    room.moment, request = at, room.by(HOST)
    game = "elf" if isinstance(options, Elf) else "imp"
    channel = request.id + 10**15
    await room.tables.open(game, GUILD, channel, request, options, pace, language=language)
    await MessageStore(room.database).place_table(request.id, request.id + 2 * 10**15)
    table = await room.load(request.id)
    for user in [*USERS][1:people]:
        table = await room.act(table, user, lobby.join)
    if computers:
        table = await room.act(table, HOST, lobby.seat_computers, wanted=computers)
    return table


async def step(room, table, chatter=0.0):
    """A legal move by a person or, if none is awaited, whatever the clock does next.

    Not by the scripted players: a fixture stops between single moves, in phases that they avoid.
    """
    game, chance = table.game, room.chance
    if table.timing.paused_at or not table.present:
        return await room.tick(table)
    talking = chance.random() < chatter
    awaited = sorted(table.awaited & table.present.keys())
    seat = chance.choice(sorted(table.present) if talking or not awaited else awaited)
    view = game.view(table.state, seat)
    moves = [m for m in game.legal_moves(view) if isinstance(m, ElfAside | ImpAside) == talking]
    if not moves or not (awaited or talking or chance.random() < 0.5):
        return await room.tick(table)
    move = LockIn() if LockIn() in moves else chance.choice(moves)
    if game.has_stand_ins and not (talking or isinstance(move, AskToSkip)):
        move = game.computer_move(view, chance)  # random cards would hardly ever make a set
    return await room.act(table, table.people[seat].user, play.make, move=move)


async def play_on(room, table, until=lambda _: False):
    while table.status.is_open and not until(table.state):
        table = await step(room, table, chatter=0.1)
    return table


async def reach(room, phase, options, also=lambda _: True, **seating):
    """A table in this phase. A game that ends without coming to it stays, as a finished one."""
    for _ in range(10):
        table = await room.act(await gather(room, options, **seating), HOST, lobby.start)
        table = await play_on(room, table, lambda s: isinstance(s.phase, phase) and also(s))
        if isinstance(table.state.phase, phase):
            return table
    raise AssertionError(f"no game came to {phase.__name__}")


async def finished_games(room):
    for options in (Elf(skipping=True), Imp()):
        ended = elf.Ended if isinstance(options, Elf) else imp.Ended
        await reach(room, ended, options, at=LAST_MONTH)
        await reach(room, ended, options, people=2, computers=3)
        table = await room.act(await gather(room, options), HOST, lobby.start)
        table = await play_on(room, table, lambda _: room.chance.random() < 0.2)
        table = await play_on(room, await guess(room, await guessable(room, table)))
    await room.tables.rematch(table.id, room.by(GUEST))
    table = await reach(room, imp.Ended, Imp(voice=True, two_imps=True), people=8)
    await MessageStore(room.database).retire(table.id)


async def guessable(room, table):
    while not guesses.open_to(table, SPECTATOR):
        table = await step(room, table)
    return table


async def guess(room, table):
    seat = room.chance.choice(guesses.open_to(table, SPECTATOR))
    return await room.act(table, SPECTATOR, guesses.guess, seat=seat)


async def elf_games(room):
    for phase in get_args(elf.Phase):
        if phase is not elf.Ended:
            options = Elf(skipping=phase is elf.AskingToSkip)
            await reach(room, phase, options, lambda state: state.travelled > 2)
    await guess(room, await reach(room, elf.OneOffered, Elf(jokers=3), people=2, computers=6))

    table = await reach(room, elf.TwoOffered, Elf(third_card_any=True), people=5, pace=Pace.SLOW)
    table = await room.act(table, GUEST, seats.leave)
    table = await room.act(table, NEWCOMER, seats.sit)
    await room.act(table, HOST, seats.leave)  # one seat taken over, and one left to a stand-in

    await room.act(await reach(room, elf.GivingSecond, Elf()), GUEST, pausing.pause)
    await room.act(await reach(room, elf.Giving, Elf()), HOST, votes.propose, target=GUEST)


async def imp_games(room):
    for phase in (imp.Choosing, imp.Presenting, imp.Accusing, imp.Objecting, imp.Tied):
        await reach(room, phase, Imp())
    await reach(room, imp.Opening, Imp(), lambda state: state.round.number == 2)
    await reach(room, imp.Drafting, Imp(), lambda state: state.phase.locked)
    await reach(room, imp.Voting, Imp(), lambda state: state.phase.obeyed | state.phase.broken)
    await reach(room, imp.Speaking, Imp(voice=True), lambda state: state.round.answers)
    table = await reach(room, imp.Accusing, Imp(two_imps=True), people=2, computers=6)
    await guess(room, table)
    await room.tick(await reach(room, imp.Pointing, Imp(voice=True), lambda s: s.round.points))
    for phase in (imp.Pointing, imp.Choosing, imp.Drafting):
        await reach(room, phase, Imp(), people=1, computers=4, pace=Pace.QUICK)

    table = await reach(room, imp.Opening, Imp(), lambda state: state.round.number == 1)
    await room.act(table, GUEST, seats.leave)  # Waiting

    table = await reach(room, imp.Drafting, Imp())
    for seat in table.state.round.answerers:
        for move in (Draft("Mince pies"), LockIn()):
            table = await room.act(table, table.people[seat].user, play.make, move=move)
    await play_on(room, table, lambda state: isinstance(state.phase, imp.Redrafting))


async def lobbies(room):
    await room.act(await gather(room, Imp(), people=2, computers=2), GUEST, lobby.volunteer)
    table = await gather(room, Elf())
    room.moment += timing.allowed(table).old_lobby + 1
    await room.act(table, HOST, lobby.start)  # a roll call


async def customised(room):
    """Last, so that only these games are dealt the server's own cards."""
    cards = read_pack(SAMPLE.name, SAMPLE.read_bytes())
    await room.servers.change(GUILD, lambda _: SETTINGS)
    await room.library.upload(GUILD, 1, "Fiesta de Noël", cards, replacing=False)
    await room.library.upload(GUILD, 2, "Switched off", cards[:3], replacing=False)
    await room.library.switch(GUILD, 2, on=False)
    await room.library.add(GUILD, HOME, replace(cards[0], text="Who hid the sprouts?"))
    await room.library.suggest(GUILD, Suggestion(3, GUEST, replace(cards[6], text="Wink; yawn.")))
    await Preferences(room.database).change(HOST, language="es", nudge=Nudge.DM)
    await Preferences(room.database).change(GUEST, nudge=Nudge.OFF)
    await reach(room, imp.Ended, Imp(), language="es")
    await reach(room, imp.Drafting, Imp(rules=Subtlety.SUBTLE), language="es")
    await reach(room, elf.OneOffered, Elf(), people=3, computers=1, language="es")


async def write(path):
    async with opened(path, seed=1, first_id=10**18) as room:
        for part in (finished_games, elf_games, imp_games, lobbies, customised):
            await part(room)
        await Outbox(room.database).keep_dm_channel(HOST, 7 * 10**17)
        return await room.standings() | await room.choices()


def main(name):
    dump, boards = (Path(__file__).with_name(f"{name}.{kind}.xz") for kind in ("sql", "json"))
    if dump.exists():
        sys.exit(f"{dump.name} exists, and a fixture is never written again")
    with TemporaryDirectory() as folder:
        standings = asyncio.run(write(path := Path(folder, "elf.db")))
        with closing(sqlite3.connect(path)) as connection:
            dump.write_bytes(lzma.compress("\n".join(connection.iterdump()).encode()))
    boards.write_bytes(lzma.compress(json.dumps(standings).encode()))


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
