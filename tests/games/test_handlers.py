"""What a cog can rely on."""

import pytest

from bot.cogs.base import on
from bot.cogs.lobby import LobbyCog
from bot.games.elf.cog import ElfCog
from bot.tables import lobby
from bot.tables.model import Request


async def test_a_subclass_keeps_its_parents_handlers_and_may_override_them(simulation):
    class Louder(ElfCog):
        async def take(self, click): ...

        @on("elf.shout")
        async def shout(self, click): ...

    cog = Louder(simulation.bot.services)

    assert cog.routes().keys() == {*ElfCog(simulation.bot.services).routes(), "elf.shout"}
    assert cog.routes()["elf.take"] == cog.take
    assert cog.get_app_commands()[0].get_command("scores")


@pytest.mark.parametrize("then_fails", [False, True])
async def test_a_commit_is_shown_though_its_handler_never_asks(
    room, simulation, monkeypatch, caplog, then_fails
):
    async def act(cog, click, operation):
        await cog.ask(click, operation)
        assert not then_fails

    await room.seat("elf", people=1)
    monkeypatch.setattr(LobbyCog, "act", act)
    since = len(room.env.http_requests)

    await room.tap(room.host, "Add computers")

    assert "(bot)" in room.table.text
    assert len(room.env.http_requests) - since == 1 + then_fails  # the edit is the response
    assert len(caplog.records) == then_fails
    caplog.clear()


async def test_a_commit_that_no_click_caused_is_shown(room, simulation):
    await room.seat("elf", people=1)

    await simulation.bot.services.tables.act(room.table_id, Request(1, 2, "Holly"), lobby.join)
    await room.env.settle()

    assert "Holly" in room.table.text
