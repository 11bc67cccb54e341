"""Lucky Dip on Discord."""

from pathlib import Path

from bot import locales
from bot.cogs.base import on
from bot.cogs.game import GameCog
from bot.games.definition import BotGame
from bot.screens import parts
from bot.screens.game import GameScreens
from bot.screens.names import Names
from tests.tiny_game.rules import PARCELS, LuckyDip, Open

locales.add_folder(Path(__file__).with_name("locales"))


class DipScreens(GameScreens):
    def table(self, view, words):
        return [
            *self.ending(view, words),
            words("dip-turn", name=Names.of(view, words).all_of(view.awaited)),
            parts.deadline(view, words),
            parts.row(
                parts.button(words("dip-button-open"), parts.answering(view, "dip.open")),
                parts.button(words("dip-button-peek"), parts.any_time(view, "game.panel")),
                parts.more_button(view, words),
            ),
        ]

    def ending(self, view, words):
        names, shown = Names.of(view, words), enumerate(view.play.shown)
        return [words("dip-opened", name=names[seat], sweets=sweets) for seat, sweets in shown]

    def panel(self, view, words):
        return parts.note(words("dip-yours", sweets=view.play.mine))


class DipCog(GameCog):
    game = LuckyDip()

    @on("dip.open")
    async def open(self, click):
        await self.play(click, Open())


def decks(language):
    return {PARCELS: {f"parcel-{sweets}": sweets for sweets in range(2, 8)}}


GAME = BotGame(DipCog, DipScreens(), decks)
