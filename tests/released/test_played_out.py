"""Every table that a release left open is played to its end, by the buttons of today's bot."""

import json
from random import Random
from unittest.mock import patch

import pytest

from bot.tables.types import Status
from tests.released.checks import assert_can_be_reviewed
from tests.released.dumps import DUMPS, restore, unpacked
from tests.released.service import GUILD, USERS, opened
from tests.support import lobby_players
from tests.support.elf_players import ElfPlayers
from tests.support.imp_players import ImpPlayers
from tests.support.rooms import SimRoom, old_guild

pytestmark = pytest.mark.sqlite

PLAYERS = {"elf": ElfPlayers, "imp": ImpPlayers}
OPEN = "SELECT id, game, channel_id, snapshot FROM tables WHERE closed_at IS NULL ORDER BY id"


def open_tables():
    """The last of each game in each fixture is played in every run, and the rest are slow."""
    for dump in DUMPS:
        with unpacked(dump) as connection:
            rows = connection.execute(OPEN).fetchall()
        quick = {game: table_id for table_id, game, *_ in rows}.values()
        for table_id, game, channel_id, text in rows:
            snapshot = json.loads(text)
            phase = snapshot["state"]["phase"]["is"] if snapshot["state"] else "lobby"
            yield pytest.param(
                dump,
                table_id,
                channel_id,
                snapshot["changed_at"],
                id=f"{dump.name.partition('.')[0]}-{game}-{phase}-{table_id % 10**4}",
                marks=() if table_id in quick else pytest.mark.slow,
            )


class ReleasedRoom(SimRoom):
    """The fixtures' server and people, and one of their channels."""

    def __init__(self, simulation, channel_id):
        self.simulation, self.env = simulation, simulation.env
        self.guild = old_guild(self.env, "Workshop", id=GUILD)
        self.channel = self._with_id(channel_id, self.guild.create_text_channel, "games")
        users = [self._with_id(user, self.env.create_user, name) for user, name in USERS.items()]
        self.people = [*map(self.guild.add_member, users)]

    def _with_id(self, wanted, create, name):
        # SimCord lets only a server's id be chosen.
        with patch.object(self.env.backend, "snowflake", return_value=wanted):
            return create(name)


@pytest.mark.parametrize(("dump", "table_id", "channel_id", "changed_at"), [*open_tables()])
async def test_an_open_table_plays_to_the_end(
    simulated, tmp_path, dump, table_id, channel_id, changed_at
):
    path, chance = tmp_path / "elf.db", Random(table_id)
    async with simulated() as simulation:
        # The channel comes first, because the bot stops any table that has none.
        room = ReleasedRoom(simulation, channel_id)
        await room.env.settle()
        restore(dump, path)
        await simulation.restart(down_for=changed_at - simulation.clock.now())
        await room.slash(room.host, "table show")
        assert room.table_id == table_id
        async with opened(path, seed=1, first_id=1) as stored:
            before = await stored.load(table_id)

        if lobby_players.is_paused(room.table):
            await lobby_players.resume(room, next(p for p in room.people if p.id == before.host))
        size = max(len(before.players), min(before.game.players))
        await lobby_players.LobbyPlayers(room, chance, size, len(before.computer_seats)).play_out()
        await PLAYERS[before.game.name](room, chance, hurried=True).play_out()

    async with opened(path, seed=1, first_id=1) as stored:
        table = await stored.load(table_id)
        assert table.status is Status.FINISHED
        ended = table.state.phase
        assert ended.winners if table.game.name == "imp" else ended.ending in ("set", "called")
        assert table.away <= before.away, "the clock played for somebody"
        await assert_can_be_reviewed(stored, table_id)
