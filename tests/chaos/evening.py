"""One party's evening: open a table, play it to its end, and perhaps a rematch."""

from functools import partial

from tests.chaos import mischief
from tests.chaos.party import Party
from tests.chaos.records import snapshot
from tests.support import lobby_players
from tests.support.elf_players import ElfPlayers
from tests.support.imp_players import ImpPlayers
from tests.support.shown import Shown

PLAYERS = {"elf": ElfPlayers, "imp": ImpPlayers}
MISCHIEF_CHANCE = 0.15
QUIET_CHANCE = 0.03
REMATCH_CHANCE = 0.05
GLANCE_SECONDS = 2  # how long people look at an unchanged table before they try again
# In seconds of the bot being up. The first is enough for a hung edit, a rest and a retry.
CATCH_UP_SECONDS = 45
GAME_SECONDS = 600
SHOW_AFTER_DELETIONS = 4  # from then on the bot waits for long, or for /table show


class Evening:
    def __init__(self, run, party, game, chance):
        self.run = run
        self.game = game
        self.chance = chance
        self.party, size = party, party.size
        if game == "elf":
            self.computers = chance.choice([0, 0, 0, 1, 1, 2]) if size == 4 else 0
            self.options = {"skipping": chance.random() < 0.3}
        else:
            self.computers = 0
            self.options = {"way": chance.choice(["text", "voice"]), "two_imps": size >= 8}
        self.games = 0
        self.gave_up = False

    @classmethod
    def in_server(cls, run, guild, game, chance):
        size = chance.choices([4, 5, chance.randint(8, 13)], [70, 27, 3 * run.plan.large])[0]
        return cls(run, Party.in_server(run, guild, size, chance), game, chance)

    async def spend(self):
        party, records = self.party, self.run.records
        give_up_at = self.run.havoc.uptime() + CATCH_UP_SECONDS
        while not records.open_in(party.channel) and self.run.havoc.uptime() < give_up_at:
            await party.slash(party.people[0], f"{self.game} start", pace="quick", **self.options)
        if not records.open_in(party.channel):
            raise RuntimeError("the start command opens no lobby")
        await self.finish()

    async def finish(self):
        party = self.party
        while not self.gave_up and (row := self.run.records.open_in(party.channel)):
            await self._play(row["id"])
            await self._catch_up(row["id"])
            self.games += snapshot(self.run.records.row(row["id"]))["state"] is not None
            if not self.run.is_closing and self.chance.random() < REMATCH_CHANCE:
                await self._rematch(row["id"])
        party.old_screens.clear()

    async def _rematch(self, table_id):
        party = self.party
        if table := self._table(table_id):
            party.table = table
            await party.together([lobby_players.rematch(party, party.people[0])])

    async def _play(self, table_id):
        party, havoc = self.party, self.run.havoc
        lobby = lobby_players.LobbyPlayers(party, self.chance, party.size, self.computers)
        players = PLAYERS[self.game](party, self.chance, hurried=True)
        give_up_at = havoc.uptime() + GAME_SECONDS
        while self.run.records.row(table_id)["closed_at"] is None:
            if havoc.uptime() > give_up_at:
                self.gave_up = True  # it is reported at the end, as a table that is still open
                return
            await havoc.is_up.wait()
            if table := self._table(table_id):
                await self._step(table, lobby if lobby_players.is_lobby(table) else players)
            if self.chance.random() < QUIET_CHANCE or not table:
                await self._catch_up(table_id)
            if table:
                await party.sees(partial(self._is_outdated, table), GLANCE_SECONDS)

    async def _step(self, table, players):
        party, chance = self.party, self.chance
        party.table = table
        party.old_screens.append(table)
        doings = [players.move()]
        if chance.random() < MISCHIEF_CHANCE:
            doings.insert(chance.randrange(2), mischief.make(party, table))
        if lobby_players.is_paused(table):
            doings.append(lobby_players.resume(party, chance.choice(party.people)))
        absent = lobby_players.absentees(party)
        if absent and chance.random() < 0.3:
            doings.append(party.slash(chance.choice(absent), "table join"))
        await party.together(doings)

    async def _catch_up(self, table_id):
        """Everybody keeps still until the screen is what the database says."""
        run = self.run

        def lagging():
            return run.inspector.lagging(run.records.row(table_id))

        run.inspector.screens_compared += 1
        with run.havoc.watching() as waited:
            # Not only on a change in the channel: a new message is recorded after it is posted.
            while not await self.party.sees(lambda: not lagging(), 1):
                await self._help(table_id)
                if waited() > CATCH_UP_SECONDS:
                    run.inspector.report("screens", lagging())
                    return

    async def _help(self, table_id):
        if self.party.deletions >= SHOW_AFTER_DELETIONS and not self._table(table_id):
            await self.party.slash(self.party.people[0], "table show")

    def _table(self, table_id):
        message = self.party.channel.find(str(self.run.records.row(table_id)["message_id"]))
        return Shown(message) if message and not Shown(message).is_placeholder else None

    def _is_outdated(self, table):
        now = self.party.channel.find(table.payload["id"])
        return now is None or now["components"] != table.payload["components"]
