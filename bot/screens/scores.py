"""A page of a server's scoreboard."""

from bot.locales import Words
from bot.screens import parts
from bot.screens.address import Address
from bot.screens.names import Names
from bot.screens.parts import Screen, button, lines, small
from bot.storage.scoreboard import Page
from bot.tables.terms import Person


def scoreboard(game: str, page: Page, words: Words) -> Screen:
    heading = words("scores-heading", title=words(f"{game}-title"))
    if not page.standings:
        return parts.screen(lines(heading, words("scores-empty", game=game)))
    names = Names([Person(n, s.name) for n, s in enumerate(page.standings)], words)
    standings = [
        words(f"{game}-standing", rank=standing.rank, name=names[place], **standing.totals)
        for place, standing in enumerate(page.standings)
    ]

    def turn(label: str, to: int) -> parts.Part:
        address = Address("game.scores", value=f"{game}.{to}")
        return button(words(label), address, live=1 <= to <= page.count)

    paging = parts.row(turn("button-back", page.number - 1), turn("button-next", page.number + 1))
    return parts.screen(
        lines(heading, *standings),
        small(words("scores-page", page=page.number, pages=page.count)),
        paging if page.count > 1 else None,
    )
