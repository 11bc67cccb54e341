"""`elf-bot run`, with a clock that can be stepped, and with what its environment switches on."""

import importlib
import json
import os
import signal
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from bot.cli import main
from bot.clock import Clock
from bot.nights import lengths, runner
from bot.storage.queries.nights import NightStore
from bot.storage.queries.tables import TableStore
from bot.tables import tick, timing

SKEW_FILE, BAD_DEPLOY = "skew", "CHAOS_BAD_DEPLOY"
SHORT_BREAKS, DIE_AFTER_COMMITS = "CHAOS_SHORT_BREAKS", "CHAOS_DIE_AFTER_COMMITS"
RESTARTS, PID_FILE, KILLED = "CHAOS_RESTARTS", "pid", "The bot was killed"
COMPUTER_SECONDS = 0.5  # which keeps a token's edits within their rate limit


def skew_the_clock():
    """By the seconds in a file, which is read again on SIGUSR1."""
    true_time, skew = Clock.now, [0.0]

    def read(*_):
        skew[0] = float(Path(SKEW_FILE).read_text()) if Path(SKEW_FILE).exists() else 0

    read()
    signal.signal(signal.SIGUSR1, read)
    Clock.now = lambda clock: true_time(clock) + skew[0]


def break_some_timers():
    sound = tick.tick

    def bad_deploy(table, now):
        if (table.id >> 22) % 3 == 0:
            raise ValueError(table)  # with every hand in it, which must stay out of the log
        return sound(table, now)

    tick.tick = bad_deploy


def shorten_breaks():
    """Only the waits of a night in which nobody can move."""
    patch.multiple(lengths, TO_READ_THE_ENDING=2, BREAK=3).start()
    patch.multiple(runner, ARCHIVE_SECONDS=2).start()


def hurry_computers_outside():
    """Two or three of them sit at each table in a DM, and would make its game last for long."""
    usual = timing.wake_computers

    def wake_computers(table, now):
        woken = usual(table, now)
        if not (table.place.tokens_only and (moment := woken.timing.computer_at)):
            return woken
        soon = (table.timing.paused_at or now) + COMPUTER_SECONDS
        return replace(woken, timing=replace(woken.timing, computer_at=min(moment, soon)))

    timing.wake_computers = wake_computers


def die_after_commits():
    """After each step of a night that is stored, and each opening or closing of a table."""
    commit_night, commit_table = NightStore.commit, TableStore.commit

    def die(why):
        print(f"Dying after {why}", flush=True)
        os.kill(os.getpid(), signal.SIGKILL)

    async def night(store, row, **more):
        stored = await store.load(row.id)
        await commit_night(store, row, **more)
        old, new = json.loads(stored[0].snapshot) if stored else {}, json.loads(row.snapshot)
        # A restart moves the times, so dying for those would never end.
        changed = {key for key in new if old.get(key) != new[key] and not key.endswith("_at")}
        is_one_more_join = changed == {"version", "numbers"} and new["numbers"] > 2
        if changed - {"version"} and not is_one_more_join:
            die(" ".join(sorted(changed)))

    async def table(store, commit):
        await commit_table(store, commit)
        if commit.table.version == 1 or commit.table.closed_at:
            die("table_closed" if commit.table.closed_at else "table_opened")

    NightStore.commit, TableStore.commit = night, table


def restart_when_killed():
    """Returns in each new process. They are forks, since imports are most of a start's time."""
    importlib.import_module("bot.ops.serve")
    os.setpgid(0, 0)  # so that they can all be ended together
    while child := os.fork():
        if (code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            raise SystemExit(code)
        print(KILLED, flush=True)
    Path(PID_FILE).write_text(str(os.getpid()))


if __name__ == "__main__":
    skew_the_clock()
    hurry_computers_outside()
    if os.environ.get(BAD_DEPLOY):
        break_some_timers()
    if os.environ.get(SHORT_BREAKS):
        shorten_breaks()
    if os.environ.get(DIE_AFTER_COMMITS):
        die_after_commits()
    if os.environ.get(RESTARTS):
        restart_when_killed()
    main(["run"])
