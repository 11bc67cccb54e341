"""A program written against a release still runs."""

import json
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from bot.compat.aliases import ALIASES
from bot.locales import catalog
from bot.tables import lobby
from bot.tables.model import Request
from tests.interface.names import arguments
from tests.wire.process import CHECKOUT

pytestmark = pytest.mark.filterwarnings("ignore:.* is now :DeprecationWarning")

RELEASES = sorted(Path(__file__).parent.glob("*.json"))


def accepts(new, old):
    """Whether every call that suited the old arguments suits the new."""

    def positional(names):
        return [name.rstrip("=") for name in names if not name.startswith("*")]

    def required(names):
        return {name.lstrip("*") for name in names if not name.endswith("=")}

    return (
        positional(new)[: len(positional(old))] == positional(old)
        and {name.strip("*=") for name in old} <= {name.strip("*=") for name in new}
        and required(new) <= required(old)
    )


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_takes_its_old_arguments(release):
    names = json.loads(release.read_text())
    found = {name: arguments(resolve_name(name)) for name in names}

    assert len(names) > 1500
    assert not [
        name for name, old in names.items() if old and not accepts(found[name], old.split())
    ]


@pytest.mark.parametrize("new", ["a", "a c=", "b a=", "a b", "a *b=", "a b= c"])
def test_the_check_finds_a_break(new):
    assert accepts(["a", "b=", "c=", "*d="], ["a", "b="])
    assert not accepts(new.split(), ["a", "b="])


def test_no_alias_hides_a_module_of_today():
    paths = [CHECKOUT / old.replace(".", "/") for old in ALIASES if ":" not in old]

    assert not [p for p in paths if p.with_suffix(".py").exists() or (p / "__init__.py").exists()]


def test_an_old_name_is_the_same_object_and_says_where_it_went():
    program = """
from bot.screens.address import Address
from bot.packs import reading
from bot.screens.elf import ElfScreens, table
from bot.tables.terms import *
import bot.storage.database
from bot.games.elf import screens
from bot.games.imp.packs.files.reading import read_pack
from bot.screens.custom_id import CustomId
from bot.tables.types import DmKind
assert (Address, Errand, reading.read_pack) == (CustomId, DmKind, read_pack)
assert (ElfScreens, table.table) == (screens.ElfScreens, screens.table.table)
assert screens.table.__name__ == "bot.games.elf.screens.table"
assert bot.storage.database.Database
"""
    ran = subprocess.run([sys.executable, "-c", program], cwd=CHECKOUT, capture_output=True)

    assert ran.returncode == 0, ran.stderr
    assert b"<string>:2: DeprecationWarning: bot.screens.address is now bot.screens." in ran.stderr


def test_an_old_argument_name_is_taken():
    from bot.cogs.opening import usual_options
    from bot.screens.settings import overview
    from bot.storage.servers import House

    from rules.elf.game import ELF

    house = House(options={"elf": {"skipping": True}})
    shown = overview(house=house, games={}, warnings=[], waiting=7, words=catalog())

    assert usual_options(house=house, game=ELF).skipping
    assert "Suggestions: 7" in str(shown.to_components())


def test_patching_an_old_module_reaches_the_new(monkeypatch):
    from bot.delivery import table_message, table_retries

    monkeypatch.setattr("bot.delivery.painter.BURIED_UNDER", 1)
    monkeypatch.setattr("bot.delivery.painter.LONGEST_REST", 2)

    assert (table_message.BURIED_UNDER, table_retries.LONGEST_BACK_OFF) == (1, 2)
    monkeypatch.undo()
    assert (table_message.BURIED_UNDER, table_retries.LONGEST_BACK_OFF) == (5, 30)


async def test_a_running_bot_has_the_old_members_and_delivers_once(room, simulation):
    await room.seat("elf", people=4)
    bot, services = simulation.bot, simulation.bot.services

    update = await services.tables.act(room.table_id, Request(1, room.host.id, "A"), lobby.start)
    await services.courier.deliver(update)
    await room.env.settle()

    assert len([r for r in room.env.http_requests if "<@" in str(r.json)]) == 1
    assert bot.keeper.serving.ids == {0}
    assert services.courier.painter.pen(room.table_id)
    assert await services.library.packs(room.guild.id) == {}
    assert (await services.servers.house(room.guild.id)).pace == "relaxed"
    assert bot.get_cog("ElfCog").rules.qualified_name == "elf rules"
