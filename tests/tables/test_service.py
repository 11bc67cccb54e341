import asyncio

from bot.tables import lobby
from bot.tables.types import TableRefusal
from bot.tables.views import Repeated, Update
from rules.elf.moves import Options
from tests.tables.conftest import by


async def opened(tables, channel=1):
    return await tables.open("elf", 1, channel, by(1), Options())


async def test_clicks_at_the_same_moment_all_count_even_through_two_processes(process):
    both = [await process(), await process()]
    table = (await opened(both[0])).public.id

    await asyncio.gather(*(both[n % 2].act(table, by(n), lobby.join) for n in range(2, 9)))

    assert len((await both[1].look(table)).players) == 8


async def test_an_interaction_counts_once(process):
    tables = await process()
    table = (await opened(tables)).public.id
    await tables.act(table, join := by(2), lobby.join)
    await tables.act(table, by(2), lobby.leave)

    assert await (await process()).act(table, join, lobby.join) == Repeated()


async def test_two_starts_at_once_open_one_table(process):
    tables = await process()

    outcomes = await asyncio.gather(opened(tables), opened(tables))

    refusals = [outcome.reason for outcome in outcomes if not isinstance(outcome, Update)]
    assert refusals == [TableRefusal.CHANNEL_BUSY]


async def test_many_rematch_clicks_at_once_open_one_lobby(process):
    tables = await process()
    table = (await opened(tables)).public.id
    await tables.act(table, by(1), lobby.leave)

    updates = await asyncio.gather(*(tables.rematch(table, by(n)) for n in range(1, 6)))

    (rematch,) = {update.public.id for update in updates}
    assert len((await tables.look(rematch)).players) == 5
