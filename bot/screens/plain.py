"""What a table shows when its real screen cannot be drawn, or Discord will not take it."""

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Screen, any_time, button, lines, row
from bot.tables.views import AnyView


class PlainScreen(Screen):
    """It asks nothing of the game, and holds nothing that a player typed but their name."""


def plain(view: AnyView, words: Words) -> PlainScreen:
    heading = words("plain-heading", title=words(f"{view.game}-title"))
    if view.status.is_open:
        text, control = words("plain-open"), parts.more_button(view, words)
    else:
        names = Names.of(view, words)
        results = {"plain-winners": view.winners, "plain-losers": view.losers}
        told = (words(key, names=names.all_of(seats)) for key, seats in results.items() if seats)
        text = lines(words("plain-over"), *told)
        again = any_time(view, "table.rematch")
        control = button(words("button-rematch"), again, ButtonStyle.success)
    screen = PlainScreen(timeout=None)
    screen.add_item(ui.TextDisplay(lines(heading, text))).add_item(row(control))
    screen.stop()  # so that discord.py never stores it
    return screen
