"""Watches a run, puts each invariant to it at the right moments, and keeps the breaches."""

from collections import Counter

from tests.chaos import records as stored
from tests.chaos.invariants import endings, log, nights, rounds, scores, screens, secrets
from tests.chaos.invariants.answers import Answers
from tests.chaos.invariants.clocks import Clocks
from tests.chaos.invariants.manners import Manners
from tests.chaos.invariants.moves import Moves
from tests.chaos.invariants.tokens import TokenRules
from tests.chaos.invariants.turns import Turns
from tests.chaos.reach import Reach
from tests.support.shown import Shown
from tests.wire.errors import Error


class Inspector:
    def __init__(self, fake, records, say):
        self.fake = fake
        self.records = records
        self.answers = Answers()
        self.moves = Moves(records)
        self.turns = Turns()
        self.tokens_only = set()  # the channels of DMs, and of servers without the bot
        self.manners = Manners(fake, self.tokens_only)
        self.tokens = TokenRules(fake, self.tokens_only)
        self.reach = Reach(fake)
        self.clocks = Clocks(self.reach)
        self.expected_errors = set()
        self.breaches = []
        self.outcomes = Counter()
        self.games_outside = Counter()  # by the kind of place, the game and its ending
        self.nights = Counter()  # by their ending
        self.night_tables = 0
        self.deleted = set()
        self.screens_compared = 0
        self._say = say

    def report(self, invariant, found):
        for breach in found:
            if (line := f"{invariant}: {breach}") not in self.breaches:
                self.breaches.append(line)
                self._say(f"BREACH {line}")

    def on_interaction(self, interaction):
        self.answers.expect(interaction)
        self.manners.on_interaction(interaction)
        if interaction.channel.id in self.tokens_only:
            self.reach.on_interaction(interaction)
        self.report("answers", self.answers.breaches())

    def on_response(self, interaction):
        self.report("moves", self.moves.on_response(interaction))
        self.report("manners", self.manners.on_response(interaction))

    def on_request(self, call):
        self.report("manners", self.manners.on_request(call))
        self.report("tokens", self.tokens.on_request(call))

    def on_message(self, channel, message):
        has_tables = channel.guild or channel.id in self.tokens_only
        if not has_tables or not message["author"].get("bot"):
            return
        screen = Shown(message)
        self.report("moves", self.moves.on_screen(screen))
        if not screen.is_private:
            if row := self.records.row(stored.table_of(screen)):
                self.report("turns", self.turns.on_row(row))
                if stored.snapshot(row)["timing"]["barred"]:
                    self.report("permissions", [f"table {row['id']} is barred without a 403"])
            leaks = secrets.in_public(screen, self.records)
            self.report("secrets", (f"{leak}, in channel {channel.id}" for leak in leaks))

    def look_at_clocks(self, uptime):
        for row in self.records.query("SELECT * FROM tables WHERE closed_at IS NULL"):
            if row["channel_id"] in self.tokens_only:
                self.report("clocks", self.clocks.look(row, uptime))

    def after_kill(self):
        self.reach.after_kill()
        self.clocks.after_kill()
        self.manners.forget_deletions()
        self.records.close()
        self.report("moves", self.moves.after_kill())
        self.records.close()

    def lagging(self, row):
        channel = self.fake.channels[row["channel_id"]]
        return [
            *screens.breaches(row, self.records, channel, self.deleted),
            *rounds.breaches(row, self.records, channel),
        ]

    def after_nights(self, stored_nights):
        has_had_a_bug = any("timer failed" in words for words in self.expected_errors)
        for kept in stored_nights:
            self.nights[str(kept.night.ending)] += 1
            self.night_tables += len(kept.tables)
            self.report("nights", nights.breaches(kept, self.fake, has_had_a_bug))

    def at_the_end(self, text):
        """Once the bot has stopped, with its whole log."""
        self.after_kill()
        rows = self.records.rows()
        tables = [stored.table(row) for row in rows]
        self.outcomes.update((table.game.name, table.status.value) for table in tables)
        self.games_outside.update(
            (table.place.value, table.game.name, table.status.value)
            for table in tables
            if table.channel in self.tokens_only
        )
        self.report("endings", endings.breaches(tables))
        self.report("screens", (breach for row in rows for breach in self.lagging(row)))
        self.report("scores", scores.breaches(tables, self.records.scores()))
        self.report("places", scores.misplaced(tables, self.records, self.fake.channels))
        self.report("answers", self.answers.breaches(older_than=0))
        self.report("log", log.breaches(text, self.expected_errors))
        self.report("secrets", (f"{leak}, in the log" for leak in secrets.in_log(text)))
        self.report("requests", (f"unknown route {route}" for route in self.fake.unknown_routes))
        if hasty := self.fake.rest.refusals[Error.DMS_TOO_FAST.value[1]]:
            self.report("requests", [f"{hasty} DM channels were opened too fast"])
        if invalid := self.fake.rest.refusals[Error.INVALID_FORM.value[1]]:
            self.report("requests", [f"{invalid} broke one of Discord's limits"])
        self.records.close()
