"""One night against the real process, with Discord's limits on and no faults, and its figures."""

import argparse
import asyncio
import tempfile
import time
from contextlib import nullcontext, suppress
from pathlib import Path
from random import Random

from discord.utils import snowflake_time

from tests.chaos.invariants import log, nights
from tests.chaos.invariants.answers import Answers
from tests.chaos.night import GameNight, Programme
from tests.chaos.process import SHORT_BREAKS
from tests.chaos.records import table_of
from tests.chaos.run import CACHED_BYTECODE, COMMAND, LATENCY_SECONDS
from tests.process.commands import url_of
from tests.support.shown import Shown
from tests.wire import BotProcess, FakeDiscord
from tests.wire.errors import Error

WIND_UP_SECONDS = 120
MOVE_SECONDS = 1


class WholeNight:
    is_closing = False
    turn = staticmethod(nullcontext)  # nobody holds back, however many are clicking

    def __init__(self, fake, directory, programme, location=None, switches=(SHORT_BREAKS,)):
        self.fake = fake
        self.location = location or directory / "elf.db"
        self.night = GameNight(self, fake.add_guild("Workshop"), programme, Random(1))
        for person in self.night.party.people:
            person.dms_open = True
        env = {"DATABASE_URL": url_of(self.location), **dict.fromkeys(switches, "1")}
        self.bot = BotProcess(fake, directory, COMMAND, env=CACHED_BYTECODE | env)
        self.answers = Answers()
        self.stored = None
        self.first_shown = {}  # when, by table
        fake.limits.enforced = True
        fake.on_interaction, fake.on_message = self.answers.expect, self._on_message

    async def play(self):
        self.fake.faults.latency = LATENCY_SECONDS
        async with self.bot:
            await self.spend()
            await self.bot.terminate()

    async def spend(self):
        await self.night.spend()
        with suppress(TimeoutError):  # which the invariants then report
            async with asyncio.timeout(WIND_UP_SECONDS):
                while not (self.stored and self.stored.night.is_retired):
                    await asyncio.sleep(1)
                    (self.stored,) = await nights.stored(self.location)

    def breaches(self):
        """Those that no kill excuses."""
        places = (self.night.channel, *self.night.channel.threads)
        shown = [table_of(Shown(message)) for place in places for message in place.messages()]
        return [
            *nights.breaches(self.stored, self.fake),
            *(
                f"table {t} is shown {n} times"
                for t in self.stored.tables
                if (n := shown.count(t)) != 1
            ),
            *["the night stalled until the organiser looked into it"] * self.night.stalls,
            *log.breaches(self.bot.log),
            *(f"unknown route {route}" for route in self.fake.unknown_routes),
        ]

    @property
    def dms_refused(self):
        return self.fake.rest.refusals[Error.DMS_TOO_FAST.value[1]]

    def figures(self):
        night = self.stored.night
        first_imp = next(each for each in night.rounds if each.game == "imp")
        imp_began = min(self.first_shown[match.table] for match in first_imp.matches)
        seated = {n for match in first_imp.matches for n in match.entrants}
        people = [self.fake.members[e.user] for e in night.entrants if e.number in seated]
        dms = sorted(_posted_at(person.dms[0]) - imp_began for person in people if person.dms)
        # A first Santa gets no role until a later round, and so has no part in this.
        first_deal = dms[: len(seated) - len(first_imp.matches)]
        last_table = max(self.first_shown[match.table] for match in night.rounds[0].matches)
        latencies = sorted(self.answers.latencies)
        final = self.stored.tables[night.round.matches[0].table]
        return {
            "tables in each game": [len(each.matches) for each in night.rounds],
            "tables called early": sum(
                t.time_limit.is_called for t in self.stored.tables.values() if t.time_limit
            ),
            "seconds from Start to the last table": round(last_table - self.night.started_at, 1),
            "seconds from the first Imp table to the last first role DM": round(first_deal[-1], 1),
            "people sent a role": f"{len(dms)} of {len(seated)}",
            "guessers at the last table": len(final.guesses),
            "interactions": self.answers.count,
            "median and slowest answer": [
                round(latencies[n], 2) for n in (len(latencies) // 2, -1)
            ],
            "429s": dict(self.fake.limits.refused_routes),
            "40003s": self.dms_refused,
            "minutes": round((night.closed_at - self.night.started_at) / 60, 1),
        }

    def _on_message(self, channel, message):
        if channel.guild and (table := table_of(Shown(message))):
            self.first_shown.setdefault(table, time.time())


def _posted_at(message):
    return snowflake_time(int(message["id"])).timestamp()


async def measure(players, directory):
    """With the usual three games, the real breaks, and no game called by the organiser."""
    programme = Programme(players, move_seconds=MOVE_SECONDS, swaps=1 + players // 25)
    async with FakeDiscord(record_requests=False) as fake:
        whole = WholeNight(fake, directory, programme, switches=())
        await whole.play()
    breaches = [*whole.breaches(), *whole.answers.breaches(older_than=0)]
    breaches += ["DM channels were opened too fast"] * bool(whole.dms_refused)
    print(f"A night of {players}:", *breaches, sep="\n  BREACH ")
    for name, value in whole.figures().items():
        print(f"  {name}: {value}", flush=True)
    return not breaches


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos.whole_night")
    parser.add_argument("players", type=int, nargs="*", default=[5, 23, 100])
    passed = []
    for players in parser.parse_args().players:
        with tempfile.TemporaryDirectory(prefix="elf-night-") as directory:
            passed.append(asyncio.run(measure(players, Path(directory))))
    raise SystemExit(not all(passed))


if __name__ == "__main__":
    main()
