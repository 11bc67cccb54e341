"""Everything said and done in this round, uncut, a page at a time."""

from bot.games.imp.screens import story
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Screen, any_time, button, lines, row
from bot.screens.text import width

LOG_LINES = 20
PAGE_ROOM = 3000


def log(view: ImpTable, page: int, words: Words) -> Screen:
    game, names = view.play, Names.of(view, words)
    entries = [
        words("imp-answered", name=names[seat], answer=story.given(text, words))
        for seat, text in game.answers.items()
    ]
    entries += [story.deed(done, names, words) for done in story.deeds(game.points, game.chatter)]
    pages: list[list[str]] = [[]]
    for entry in entries:
        if len(pages[-1]) == LOG_LINES or width(lines(*pages[-1], entry)) > PAGE_ROOM:
            pages.append([])
        pages[-1].append(entry)
    page = min(max(page, 0), len(pages) - 1)
    turns = [
        button(words(label), any_time(view, "imp.log", to))
        for label, to in (("button-back", page - 1), ("button-next", page + 1))
        if 0 <= to < len(pages)
    ]
    heading = story.question(game, words) or words("imp-log-heading")
    return parts.screen(
        lines(heading, *pages[page] or [words("imp-log-empty")]), row(*turns) if turns else None
    )
