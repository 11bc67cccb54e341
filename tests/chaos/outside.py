"""Parties in DMs and in servers without the bot, where most have no commands."""

import asyncio

from tests.chaos.evening import SHOW_AFTER_DELETIONS, Evening
from tests.chaos.party import SPECTATORS, Party
from tests.chaos.records import table_of
from tests.support.players import Missing, panel_with, press
from tests.support.rooms import NAMES, WireRoom
from tests.support.shown import Shown

SEATS = 4
SHARES_A_SERVER_CHANCE, HAS_APP_CHANCE = 0.25, 0.2
# Before anybody taps after a kill. The longest outlasts a move.
ABSENCES = {0: 10, 2: 5, 13: 4, 52: 1}
BUTTON_FOR = {
    "table join": "table.sit",
    "table kick": "table.ask-kick",
    "table stop": "table.ask-stop",
}
_HARMLESS = ("table.resume", "table.more", "game.panel", "lobby.more")


class Guests(Party):
    def __init__(self, run, place, home, chance):
        """`home` is a server with the bot, which a few of them are in."""
        room = WireRoom(run.fake, NAMES[: SEATS + SPECTATORS], place=place)
        self.installer = room.host
        moderator = room.guild and room.guild.add_member("Mod", moderator=True)
        super().__init__(run, room.channel, room.people, moderator, SEATS, chance)
        for person in room.people:
            if chance.random() < SHARES_A_SERVER_CHANCE:
                home.admit(person)
            if chance.random() < HAS_APP_CHANCE:
                person.install_app()
        if room.guild:
            moderator.install_app()
            for person in room.people[1::2]:
                person.deny("use_external_apps")

    async def slash(self, person, command, **options):
        """Without the app, they look for the same thing under More."""
        if person.has_app:
            return await super().slash(person, command, **options)
        if self.table is None:
            raise Missing(f"{person.name} has neither /{command} nor a table")
        await press(self, person, "table.more")
        action = BUTTON_FOR.get(command, command.replace(" ", "."))
        more = await panel_with(self, person, action)
        return await self.click(person, more, more.offering(action)[0])

    def copies(self, table_id):
        """The public messages that show this table, oldest first."""
        return [each for each in map(Shown, self.channel.messages()) if table_of(each) == table_id]

    async def tap_something(self, screen=None):
        """On this screen, or else on somebody's panel. Returns whether there was anything."""
        person = self.chance.choice(self.here() or self.people)
        if screen:
            controls = [each for action in _HARMLESS for each in screen.offering(action)]
            controls = controls or [c for c in screen.controls if "rematch" not in c["custom_id"]]
        else:
            screen = next((each for each in self.panels(person) if each.table_id), None)
            controls = screen.controls if screen else []
            controls = [c for c in controls if c["custom_id"].startswith(("elf.", "imp.", "game."))]
        if controls:
            await self.click(person, screen, self.chance.choice(controls))
        return bool(controls)


class EveningOutside(Evening):
    """They go by the lowest copy of the table, since the bot cannot always delete the others."""

    def __init__(self, run, place, home, game, chance):
        super().__init__(run, Guests(run, place, home, chance), game, chance)
        self.computers = max(self.computers, SEATS - len(self.party.people))
        if self.computers and game == "imp":
            self.options["way"] = "text"  # since computers cannot speak
        self._kills = run.havoc.kills
        run.inspector.tokens_only.add(self.party.channel.id)

    async def _step(self, table, players):
        havoc = self.run.havoc
        if havoc.kills == self._kills:
            return await super()._step(table, players)
        if not self.run.is_closing:
            await asyncio.sleep(self.chance.choices(list(ABSENCES), ABSENCES.values())[0])
        self._kills = havoc.kills
        return await self._wake(table_of(table))

    async def _wake(self, table_id):
        party, table = self.party, self._table(table_id)
        if (not table or self.chance.random() < 0.5) and await party.tap_something():
            return
        if not (table and await party.tap_something(table)):
            await party.slash(party.installer, "table show")

    async def _help(self, table_id):
        """Only if the bot may have lost its token. With one, it must catch up by itself."""
        party, reach = self.party, self.run.inspector.reach
        live = self.run.records.row(table_id)["message_id"]
        for stale in party.copies(table_id):
            if stale.id != live and not reach.is_certain(party.channel.id, stale.id):
                await party.tap_something(stale)
        if party.channel.find(str(live)):
            if not reach.is_certain(party.channel.id, live):
                await self._wake(table_id)
        elif party.deletions >= SHOW_AFTER_DELETIONS:
            await party.slash(party.installer, "table show")
        else:  # nothing tells the bot of a deletion
            await self._wake(table_id)

    def _table(self, table_id):
        return next(reversed(self.party.copies(table_id)), None)
