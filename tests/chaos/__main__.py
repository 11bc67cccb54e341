"""The command line of the chaos run."""

import argparse
import asyncio
import gc
import secrets
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.chaos import summary
from tests.chaos.run import Plan, Run

PROGRESS_SECONDS = 30
say = partial(print, flush=True)


def read_plan():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=Plan.tables, help="open at once")
    parser.add_argument("--nights", type=int, default=Plan.nights, help="on at once")
    parser.add_argument(
        "--outside", type=int, default=Plan.outside, help="tables at once where the bot is absent"
    )
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    return Plan(**vars(parser.parse_args()))


async def play(run):
    playing = asyncio.create_task(run.play())
    while not (await asyncio.wait([playing], timeout=PROGRESS_SECONDS))[0]:
        say(summary.progress(run))
    await playing


def main():
    plan, directory = read_plan(), Path(tempfile.mkdtemp(prefix="elf-chaos-"))
    say(f"Seed {plan.seed}. The database and the log stay in {directory} if the run fails.")
    # A full collection of a long run's heap would stall the fake, and count against the bot.
    gc.set_threshold(20_000, 10, 10**6)
    run = Run(plan, directory, say)
    asyncio.run(play(run))
    say(summary.details(run))
    say(summary.line(run))
    if not summary.passed(run):
        sys.exit(1)
    shutil.rmtree(directory)


if __name__ == "__main__":
    main()
