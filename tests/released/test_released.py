"""Databases that released versions wrote still open, with nothing lost."""

import json
import lzma
from collections import Counter
from typing import get_args

import pytest

from bot.games.imp.packs.files.reading import read_pack
from bot.locales import catalog
from bot.screens import table_controls
from bot.screens.dms import dm
from bot.screens.table import table as public_table
from bot.storage import codec
from bot.storage.queries.erasing import Eraser
from bot.storage.queries.history import History
from bot.storage.queries.outbox import Outbox
from bot.tables.types import DmKind, Status
from bot.tables.views import Update
from rules.elf import state as elf
from rules.imp import state as imp
from tests.released.checks import assert_can_be_reviewed, assert_fits
from tests.released.dumps import DUMPS, restore, select
from tests.released.service import RULES, SCREENS, USERS, opened

pytestmark = pytest.mark.sqlite

PHASES = {"elf": get_args(elf.Phase), "imp": get_args(imp.Phase)}


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.name.removesuffix(".sql.xz"))
def dump(request):
    return request.param


@pytest.fixture
def path(dump, tmp_path):
    return restore(dump, tmp_path / "elf.db")


@pytest.fixture
def stored(path):
    """The snapshots as they were written, by table."""
    return {n: json.loads(text) for n, text in select(path, "SELECT id, snapshot FROM tables")}


@pytest.fixture
async def released(path, stored):
    async with opened(path, seed=1, first_id=2 * 10**18) as room:
        yield room


def dropped(old, new, where=""):
    """The places in the old JSON that the new lacks, or has changed."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from dropped(value, new.get(key, ...), f"{where}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for n, pair in enumerate(zip(old, new, strict=True)):
            yield from dropped(*pair, f"{where}[{n}]")
    elif old != new:
        yield where


def test_the_fixtures_hold_every_phase_and_every_kind_of_fact(tmp_path):
    """A new phase or fact needs a place in make.py, and a new fixture beside the old ones."""
    phases, facts = set(), set()
    for dump in DUMPS:
        path = restore(dump, tmp_path / dump.stem)
        phases |= {
            *select(path, "SELECT game, json_extract(snapshot, '$.state.phase.is') FROM tables")
        }
        logs = "events JOIN tables ON id = table_id WHERE closed_at IS NOT NULL"
        facts |= {*select(path, f"SELECT game, kind FROM {logs}")}
    for name, game in RULES.items():
        assert {(name, p.__name__) for p in PHASES[name] if p is not imp.Dealing} <= phases
        assert {(name, fact.__name__) for fact in game.facts} <= facts


async def test_the_fixture_holds_every_circumstance(released, stored, path):
    tables = [await released.load(table_id) for table_id in stored]
    playing = [table for table in tables if table.status is Status.PLAYING]
    imps = [table for table in playing if table.game.name == "imp"]
    assert {bool(t.roll_call) for t in tables if t.status is Status.LOBBY} == {False, True}
    assert {t.game.name for t in tables if t.status is Status.FINISHED} == RULES.keys()
    assert {table.options.voice for table in imps} == {False, True}
    assert any(len(table.state.round.imps) == 2 for table in imps)
    computing = {type(t.state.phase) for t in imps if t.awaited & t.computer_seats}
    assert computing >= {imp.Pointing, imp.Drafting}
    assert any(table.away & table.computer_seats for table in playing)
    assert any(table.timing.paused_at for table in playing)
    for field in ("motions", "guesses", "formers", "scores"):
        assert any(getattr(table, field) for table in playing), field
    for name in ("letters", "discards", "scores"):
        assert select(path, f"SELECT 1 FROM {name}"), name


async def test_opening_loses_no_row(path):
    queries = []
    for (name,) in select(path, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        if name != "alembic_version":
            columns = ", ".join(f'"{c[1]}"' for c in select(path, f"PRAGMA table_info({name})"))
            queries.append(f"SELECT {columns} FROM {name}")
    before = {query: Counter(select(path, query)) for query in queries}
    async with opened(path, seed=1, first_id=1):
        pass
    for query, rows in before.items():
        assert not rows - Counter(select(path, query)), query


async def test_snapshots_and_facts_load_with_nothing_dropped(released, stored):
    for table_id, snapshot in stored.items():
        table = await released.load(table_id)
        assert not [*dropped(snapshot, json.loads(codec.dump(table)))], table_id
        kinds = {kind.__name__: kind for kind in table.game.facts}
        for row in await History(released.database).log(table_id):
            again = codec.dump(codec.load(row.body, kinds[row.kind]))
            assert not [*dropped(json.loads(row.body), json.loads(again))], row.kind


async def test_every_table_panel_and_owed_letter_is_shown(released, stored):
    words, letters = catalog(), []
    for table_id, snapshot in stored.items():
        view = await released.tables.look(table_id)
        assert view.status == snapshot["status"]
        screens = SCREENS[view.game]
        assert_fits(public_table(view, screens, words))
        for person in (await released.load(table_id)).people.values():
            own = await released.tables.look(table_id, person.user)
            assert_fits(table_controls.more(own, words))
            if own.in_play:
                assert_fits(screens.panel(own, words))
        for owed in await Outbox(released.database).owed(table_id):
            own = await released.tables.look(table_id, owed.user_id)
            letters.append(dm(DmKind(owed.kind), own, screens, "Grotto", 1, words))
    assert any(letters)


async def test_finished_games_show_their_ending_and_replay(released, stored):
    for table_id, snapshot in stored.items():
        if snapshot["status"] == Status.FINISHED:
            await assert_can_be_reviewed(released, table_id)


def recorded(dump):
    record = dump.with_name(dump.name.replace(".sql", ".json"))
    return json.loads(lzma.decompress(record.read_bytes()))


async def test_scores_settings_packs_and_preferences_are_as_the_release_read_them(released, dump):
    shown = recorded(dump)
    assert all(shown.values())
    assert not [*dropped(shown, await released.standings() | await released.choices())]


def test_a_pack_that_the_release_exported_imports_whole():
    shown = recorded(DUMPS[0].with_name("0004.sql.xz"))
    assert len(shown["packs"]) == 3
    for pack, exported in zip(shown["packs"], shown["pack files"], strict=True):
        cards = read_pack("pack.json", exported.encode())
        assert not [*dropped(pack["cards"], json.loads(codec.dump(cards)))]


async def test_whoever_a_released_table_names_can_be_found_and_forgotten(released, stored, path):
    named = {(user, n) for n in stored for user in (await released.load(n)).named}

    assert set(select(path, "SELECT user_id, table_id FROM participants")) == named != set()
    servers = select(path, "SELECT DISTINCT guild_id FROM tables")
    assert sorted(select(path, "SELECT guild_id FROM servers")) == sorted(servers)


async def test_a_released_game_that_is_erased_can_still_be_rematched(released, stored):
    finished = [n for n, snapshot in stored.items() if snapshot["status"] == Status.FINISHED]
    table = await released.load(finished[0])
    gone = next(iter(table.people.values())).user
    stays = next(user for user in USERS if user != gone)

    await Eraser(released.database).forget(gone, now=2e9)

    assert not (await released.load(table.id)).people
    outcome = await released.tables.rematch(table.id, released.by(stays))
    assert isinstance(outcome, Update)
    assert outcome.public.options == table.options
