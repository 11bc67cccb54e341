"""The rarer things that befall a host. Each takes a `Havoc`, and how long it should last."""

import asyncio
import os
import signal
import sqlite3
from contextlib import closing

from tests.chaos.process import BAD_DEPLOY, SKEW_FILE
from tests.process.commands import elf_bot
from tests.wire import until

STEP_SECONDS = 3600
PATIENCE = 90


async def silent_gateway(havoc, seconds):
    gateway = havoc.fake.gateway
    with havoc.outage("silence"):
        gateway.may_send.clear()
        await asyncio.sleep(seconds)
        gateway.may_send.set()
        if havoc.chance.random() < 0.5:  # Discord gave up on the socket meanwhile
            await gateway.disconnect()
        await until(lambda: gateway.is_connected, PATIENCE)


async def frozen_host(havoc, seconds):
    with havoc.outage("freeze"):
        os.kill(havoc.bot.process.pid, signal.SIGSTOP)
        await asyncio.sleep(seconds)
        os.kill(havoc.bot.process.pid, signal.SIGCONT)


async def locked_database(havoc, seconds):
    with havoc.outage("lock", excuses=False), closing(_connect(havoc)) as database:
        await asyncio.to_thread(database.execute, "BEGIN IMMEDIATE")
        await asyncio.sleep(seconds)


async def stepped_clock(havoc, seconds):
    """Forward the first time, and back the next."""
    turns = havoc.inspector.turns
    turns.skew = 0 if turns.skew else STEP_SECONDS
    (havoc.bot.directory / SKEW_FILE).write_text(str(turns.skew))
    os.kill(havoc.bot.process.pid, signal.SIGUSR1)
    await havoc.live(min(seconds, 15))


async def bad_deploy(havoc, seconds):
    """A version whose timers raise errors, and then one that is mended."""
    havoc.inspector.expected_errors.add("is paused, since its timer failed")
    havoc.bot.env[BAD_DEPLOY] = "1"
    await havoc.kill()
    del havoc.bot.env[BAD_DEPLOY]
    await havoc.live(min(seconds, 15))
    await havoc.kill()


async def flipped_bit(havoc, seconds):
    """In a lobby of its own, which the operator then mends and reopens."""
    guild, records = havoc.fake.guilds[0], havoc.inspector.records
    channel, host = guild.add_channel("unlucky"), guild.add_member("Host")
    while not (row := records.open_in(channel)):
        await host.slash(channel, "elf start")
    table_id, sound = row["id"], row["snapshot"]
    await until(lambda: not havoc.inspector.lagging(records.row(table_id)), PATIENCE)
    havoc.inspector.expected_errors.add(f"Table {table_id} cannot be read")

    def store(text):
        with closing(_connect(havoc)) as database:
            sql = "UPDATE tables SET snapshot = CAST(? AS TEXT) WHERE id = ?"
            database.execute(sql, [text, table_id])

    def is_closed():
        return records.query("SELECT closed_at FROM tables WHERE id = ?", table_id)[0][0]

    await havoc.kill(meanwhile=lambda: store(sound.encode().replace(b"seed", b"s\xe5ed")))
    await until(is_closed, PATIENCE)
    await havoc.live(min(seconds, 15))  # in which every other table must go on
    await asyncio.to_thread(store, sound.encode())
    code, said = await elf_bot(havoc.fake, havoc.bot.directory, "db", "tables", "reopen")
    havoc.inspector.report("reopening", [said] if code else [])
    while not code and not is_closed():
        await host.slash(channel, "table leave")
    await until(lambda: not havoc.inspector.lagging(records.row(table_id)), PATIENCE)


def _connect(havoc):
    path = havoc.inspector.records.path
    return sqlite3.connect(path, timeout=PATIENCE, isolation_level=None, check_same_thread=False)


OUTAGES = [silent_gateway, frozen_host, locked_database]
EACH_ONCE = [*OUTAGES, stepped_clock, stepped_clock, bad_deploy, flipped_bit]
# The longer outages outlast a whole move, so without the bot's care every table would lose one.
FULL = [*((each, 15) for each in EACH_ONCE), *((each, 52) for each in OUTAGES)]
