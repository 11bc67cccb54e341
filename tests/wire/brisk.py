"""`elf-bot`, without the pauses that are there for people to read, or the limit on their clicks.

Whole games against computers then take seconds. A person has the usual time for a move.
"""

from functools import partialmethod

from bot.app import ElfBot
from bot.cli import main
from bot.delivery.click_limit import ClickLimit
from bot.tables import fuses, timing
from rules.game import Delay, Prompt
from rules.imp import prompts


def _prompt_without_reading(*arguments, reading=0, **more):
    return Prompt(*arguments, **more)


if __name__ == "__main__":
    timing.COMPUTER_SECONDS, timing.ALL_BEATS_SECONDS = (0.02, 0.05), 0.3
    fuses.DELAYS[Delay.GLANCE] = 0.1
    prompts.Prompt = _prompt_without_reading
    ElfBot.__init__ = partialmethod(ElfBot.__init__, click_limit=ClickLimit(at_once=10**9))
    main(prog_name="elf-bot")
