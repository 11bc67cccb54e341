"""A game and its rematches, with a running score.

An ended table stores which games its series has had, and how the computers did. People's results
are read from the scoreboard each time, so that a series stores nothing about anyone.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.storage.queries.history import GameScore
from bot.tables.model import Series, SeriesGame, Table, Tally
from bot.tables.timing import DAY, HOUR
from bot.tables.types import Computer, Pace, Person, Player, Status
from bot.tables.views import SeriesView, Standing
from rules.game import LOST, PLAYED, WON, Credit

MOST_GAMES = 50
LONGEST_BREAK = {Pace.QUICK: 3 * HOUR, Pace.RELAXED: 3 * HOUR, Pace.SLOW: 3 * DAY}
STATISTICS = (PLAYED, WON, LOST)


def of_one_game(table: Table, earned: Sequence[Credit], now: float) -> Series | None:
    """For a game that ends now, with these credits. A stopped game earns none."""
    if table.part_of:  # it has no rematch
        return None

    def computers(statistic: str) -> tuple[int, ...]:
        players = (table.players[c.seat] for c in earned if c.statistic == statistic)
        return tuple(player.number for player in players if isinstance(player, Computer))

    return Series((SeriesGame(table.id, computers(WON), computers(LOST)),) if earned else (), now)


def carried_over(old: Table, rematch: Table, now: float) -> Table:
    """The rematch, as the next game of the old table's series unless that is over."""
    series = old.series
    if not series or len(series.games) >= MOST_GAMES:
        return rematch
    if now - series.ended_at > LONGEST_BREAK[old.pace]:
        return rematch
    return replace(rematch, extends_series=True, tally=old.tally)


def unsaved_scores(table: Table) -> list[GameScore]:
    """What the commit that ends this game is about to put on the scoreboard."""
    scores = table.scores if table.status is Status.FINISHED else ()
    return [GameScore(table.id, s.user, s.statistic) for s in scores if s.statistic in STATISTICS]


def add_up(games: Sequence[SeriesGame], scores: Sequence[GameScore]) -> Tally:
    """A game that is on nobody's scoreboard does not count for its computers either."""
    scored = {score.table for score in scores}
    counted = [game for game in games if game.table in scored]
    computers = Counter((number, WON) for game in counted for number in game.won)
    computers.update((number, LOST) for game in counted for number in game.lost)
    people = Counter((score.user, score.statistic) for score in scores)
    return Tally(tuple(game.table for game in counted), people, computers)


def view(table: Table) -> SeriesView | None:
    """It lists this table's players, and in a lobby also those of the game before."""
    tally = table.tally
    if not tally or not tally.games or table.status is Status.PLAYING:
        return None
    awaited = [
        player
        for player in table.circle_before
        if isinstance(player, Person)
        and table.seat_of(player.user) is None
        and player.user not in table.banned
        and tally.people[player.user, PLAYED]  # or they have been forgotten
    ]
    standings = tuple(_standing(tally, player) for player in (*table.players, *awaited))
    return SeriesView(len(tally.games), tally.games == (table.id,), standings)


def _standing(tally: Tally, player: Player) -> Standing:
    if isinstance(player, Person):
        return Standing(player, tally.people[player.user, WON], tally.people[player.user, LOST])
    return Standing(
        player, tally.computers[player.number, WON], tally.computers[player.number, LOST]
    )
