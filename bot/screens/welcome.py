"""The bot's introduction: for a new server, for /help and for whoever mentions it."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.game import GameScreens
from bot.screens.parts import Part, Screen, button, lines, row, small
from bot.tables.types import Place


def welcome(
    games: Mapping[str, GameScreens],
    words: Words,
    elsewhere: Sequence[int] = (),
    place: Place = Place.SERVER,
) -> Screen:
    """`elsewhere` is the server's channels for games, if this is not one of them."""
    items: list[Part | str | None] = [words("welcome-opening")]
    for name, game in games.items():
        title = words("welcome-game", title=words(f"{name}-title"))
        buttons = _buttons(name, game, words, may_play=not elsewhere)
        items += [lines(title, small(words(f"{name}-pitch"))), row(*buttons) if buttons else None]
    channels = ", ".join(f"<#{channel}>" for channel in elsewhere)
    return parts.screen(
        *items,
        words("welcome-elsewhere", channels=channels) if channels else None,
        small(words("welcome-commands-elsewhere" if place.tokens_only else "welcome-commands")),
    )


def _buttons(name: str, game: GameScreens, words: Words, *, may_play: bool) -> list[Part]:
    buttons = []
    if may_play:
        start = CustomId("game.start", value=name)
        buttons.append(button(words("welcome-button-play"), start, ButtonStyle.success))
    if game.has_practice:
        buttons.append(button(words("welcome-button-practise"), CustomId(f"{name}.practice")))
    return buttons
