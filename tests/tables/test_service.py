import asyncio
from typing import get_type_hints
from unittest.mock import AsyncMock, Mock

import pytest

from bot.storage.errors import StorageError
from bot.tables import lobby, play, snapshots, timing
from bot.tables.model import Table, TableFields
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


async def test_a_recent_table_is_not_decoded_until_another_process_changes_it(process, monkeypatch):
    ours, other = await process(), await process()
    table = (await opened(ours)).public.id
    monkeypatch.setattr(snapshots, "load", load := Mock(wraps=snapshots.load))

    assert len((await ours.look(table)).players) == 1
    assert not load.called
    await other.act(table, by(2), lobby.join)
    assert len((await ours.look(table)).players) == 2


async def test_a_recent_table_is_not_used_once_its_row_is_set_aside(process, clock):
    ours, other = await process(), await process()
    table = (await opened(ours)).public.id

    await other.store.set_aside(table, clock.now())

    assert (await ours.act(table, by(2), lobby.join)).reason is TableRefusal.SET_ASIDE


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


async def test_subscribers_hear_of_each_commit_and_of_nothing_else(process, clock):
    tables, heard = await process(), []
    tables.subscribe(lambda _: 1 / 0)  # which must cost the next one nothing
    tables.subscribe(heard.append)

    table = (await opened(tables)).public.id
    await tables.act(table, join := by(2), lobby.join)
    await tables.act(table, by(2), lobby.join)  # refused
    await tables.act(table, by(2), play.look)
    clock.moment += timing.DAY
    await tables.tick(table)

    assert [(update.public.version, update.request_id) for update in heard] == [
        (1, table),
        (2, join.id),
        (3, None),
    ]


async def test_a_failed_commit_is_not_published(process, monkeypatch):
    tables, heard = await process(), []
    tables.subscribe(heard.append)
    monkeypatch.setattr(tables.store, "commit", AsyncMock(side_effect=StorageError))

    with pytest.raises(StorageError):
        await opened(tables)

    assert not heard


async def test_an_old_snapshot_is_upgraded_step_by_step_and_saved_in_the_new_format(
    process, monkeypatch
):
    tables, first = await process(), snapshots.FORMAT
    table = (await opened(await process())).public.id
    monkeypatch.setattr(snapshots, "FORMAT", first + 2)
    monkeypatch.setitem(snapshots.UPGRADES, first, lambda old: old | {"speed": "slow"})
    monkeypatch.setitem(snapshots.UPGRADES, first + 1, lambda old: old | {"pace": old["speed"]})

    update = await tables.act(table, by(2), lobby.join)

    assert (update.public.pace, (await tables.store.load(table)).format) == ("slow", first + 2)


def test_every_old_format_has_its_step_and_a_newer_one_is_refused():
    assert list(snapshots.UPGRADES) == list(range(1, snapshots.FORMAT))
    with pytest.raises(ValueError, match="unknown snapshot format"):
        snapshots.upgrade({}, snapshots.FORMAT + 1)


def test_having_is_checked_against_the_tables_own_fields():
    assert get_type_hints(TableFields).items() <= get_type_hints(Table).items()


@pytest.mark.parametrize(("due", "at_once"), [(5, 1), (40, 3)])
async def test_a_few_due_timers_run_singly_and_many_together(process, monkeypatch, due, at_once):
    tables, running, most = await process(), set(), []

    async def tick(table_id, after_start):
        running.add(table_id)
        await asyncio.sleep(0)
        most.append(len(running))
        running.remove(table_id)

    monkeypatch.setattr(tables, "tick", tick)
    await tables.catch_up(range(due))

    assert (len(most), max(most)) == (due, at_once)
