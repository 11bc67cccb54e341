"""A page of a server's scoreboard."""

from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Part, Screen, button, lines, row, small
from bot.storage.queries.scoreboard import Page
from bot.tables.types import Person


def scoreboard(page: Page, words: Words) -> Screen:
    game, monthly, computers = page.board.game, bool(page.board.since), page.board.with_computers
    names = Names([Person(n, standing.name) for n, standing in enumerate(page.standings)], words)
    standings = [
        words(
            f"{game}-standing", rank=s.rank, name=names[place], rating=f"{s.rating:+}", **s.totals
        )
        for place, s in enumerate(page.standings)
    ]

    empty = "scores-none-match" if page.filtered_out else "scores-empty"

    def to(label: str, number: int, monthly: bool = monthly, computers: bool = computers) -> Part:
        custom_id = CustomId("game.scores", value=f"{game}.{number}.{monthly:d}.{computers:d}")
        return button(words(label), custom_id, live=1 <= number <= page.count)

    return parts.screen(
        lines(
            words("scores-heading", title=words(f"{game}-title")),
            small(words("scores-scope", monthly=int(monthly), computers=int(computers))),
            *standings or [words(empty, game=game)],
        ),
        small(words("scores-page", page=page.number, pages=page.count) if standings else None),
        row(to("button-back", page.number - 1), to("button-next", page.number + 1))
        if page.count > 1
        else None,
        row(
            to("button-all-time" if monthly else "button-this-month", 1, monthly=not monthly),
            to("button-people" if computers else "button-computers", 1, computers=not computers),
        ),
    )
