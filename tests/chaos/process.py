"""`elf-bot run`, with a clock that can be stepped and a bug that can be switched on."""

import os
import signal
from pathlib import Path

from bot.cli import main
from bot.clock import Clock
from bot.tables import tick

SKEW_FILE, BAD_DEPLOY = "skew", "CHAOS_BAD_DEPLOY"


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


if __name__ == "__main__":
    skew_the_clock()
    if os.environ.get(BAD_DEPLOY):
        break_some_timers()
    main(["run"])
