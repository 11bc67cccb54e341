"""The running score of a game and its rematches."""

from collections.abc import Iterator

from bot.locales import Words
from bot.screens.game import GameScreens
from bot.screens.names import Names
from bot.screens.parts import small
from bot.screens.text import width
from bot.tables.views import AnyView, SeriesView
from rules.game import LOST

LINE_ROOM = 72  # two lines of small text on a phone
DETAILS_ROOM = 260  # with its marks of bold, within what a game's own details leave of a message


def line(view: AnyView, game: GameScreens, words: Words) -> str | None:
    """For an ending or a lobby: the leaders, or after one game, what a rematch is played for."""
    if not view.series:
        return None
    if view.series.begins_here:
        return small(words(f"{game.series_message}-begins"))
    return small(_score(view.series, view.language, game, words, LINE_ROOM))


def rest(view: AnyView, game: GameScreens, words: Words) -> str | None:
    """For Details: a longer list, if the ending has had to leave somebody out."""
    if not view.series or view.series.begins_here:
        return None
    longer = _score(view.series, view.language, game, words, DETAILS_ROOM)
    return None if small(longer) == line(view, game, words) else longer


def _score(series: SeriesView, language: str, game: GameScreens, words: Words, room: int) -> str:
    names = Names([standing.player for standing in series.standings], words, language=language)
    counts = [s.lost if game.series_statistic == LOST else s.won for s in series.standings]
    ranked = sorted(range(len(counts)), key=lambda n: (-counts[n], names.label(n)))
    entries = [words("series-entry", name=names[n], count=counts[n]) for n in ranked if counts[n]]
    text = ""
    for score in _shorter_and_shorter(entries, words):
        text = words(game.series_message, count=series.games, score=score)
        if width(text.replace("**", "")) <= room:
            break
    return text


def _shorter_and_shorter(entries: list[str], words: Words) -> Iterator[str]:
    yield " · ".join(entries) or words("series-nobody")
    for shown in range(len(entries) - 1, 0, -1):
        yield " · ".join([*entries[:shown], words("series-more", count=len(entries) - shown)])
