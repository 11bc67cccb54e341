"""Elf, as the bot's list of games has it."""

from bot.games.definition import BotGame
from bot.games.elf.cog import ElfCog
from bot.games.elf.contest import CONTEST
from bot.games.elf.screens import ElfScreens

GAME = BotGame(ElfCog, ElfScreens(), contest=CONTEST)
