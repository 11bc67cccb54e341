"""How a night goes on by itself: rounds, results, breaks and its close."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from bot.games.contest import AVERAGE
from bot.nights import ids, lengths, seating, standings
from bot.nights.lengths import Contests
from bot.nights.model import LONGEST_PAUSE, Ending, Match, Night, Round, Stage
from rules.game import chance


def tick(night: Night, now: float, contests: Contests) -> Night:
    """Do whatever has fallen due."""
    if night.stage is Stage.OVER or night.deadline is None or now < night.deadline:
        return night
    is_idle = night.stage is Stage.SIGN_UP and not night.is_scheduled
    if night.paused_at or night.is_short or is_idle:
        return close(night, now, Ending.ABANDONED)
    if night.stage is Stage.PLAYING and not night.round.is_over:
        return _give_up_opening(night, now)
    if not (night.games_left or (night.has_final and not night.round.is_final)):
        return close(night, now, Ending.FINISHED)
    if night.stage is Stage.PLAYING:
        night = replace(night, stage=Stage.BREAK, prompt=night.prompt + 1)
        return _uncover_board(replace(night, due_at=now + lengths.BREAK))
    if not night.has_enough:
        return replace(night, is_short=True, due_at=now + lengths.WAIT_FOR_PLAYERS)
    return begin_round(night, now, contests)


def begin_round(night: Night, now: float, contests: Contests) -> Night:
    game, is_final = night.plan.game(len(night.rounds)), not night.games_left
    luck = chance(night.id, len(night.rounds))
    tables: Sequence[Sequence[int]]
    if is_final:
        tables = [standings.finalists(night)]
    else:
        past = [match.entrants for each in night.rounds for match in each.matches]
        tables = seating.draw([e.number for e in night.playing], contests[game].sizes, past, luck)
    first = ids.new(now, luck)
    matches = tuple(
        Match(first + n, n + 1 if tables[1:] else 0, tuple(table)) for n, table in enumerate(tables)
    )
    minutes = lengths.limit_minutes(night.plan, contests[game], max(map(len, tables)))
    return replace(
        night,
        stage=Stage.PLAYING,
        prompt=night.prompt + 1,
        is_short=False,
        due_at=now + lengths.TO_OPEN_TABLES,
        rounds=(*night.rounds, Round(game, minutes, matches, is_final)),
    )


def opened(night: Night, now: float, table: int, channel: int) -> Night:
    if (match := night.match_at(table)) is None or match.channel:
        return night
    night = night.with_match(replace(match, channel=channel))
    if channel == night.channel:
        return replace(night, board=replace(night.board, is_buried=True))
    return _uncover_board(night) if all(m.channel for m in night.round.unfinished) else night


def score(
    night: Night, now: float, table: int, points: Mapping[int, int], absent: Set[int] = frozenset()
) -> Night:
    """A table counts once. Whoever was absent from it is not seated again until they ask."""
    match = night.match_at(table)
    if night.stage is not Stage.PLAYING or match is None or match.points is not None:
        return night
    night = night.with_match(replace(match, points=dict(points), leaving=frozenset()))
    # Somebody who left the night, but then sat down again, has changed their mind.
    stayed = points.keys() - absent - match.leaving - night.removed
    night = replace(night, out=(night.out - stayed) | absent)
    if not night.round.is_over:
        return night
    due = (night.paused_at or now) + lengths.TO_READ_THE_ENDING
    return replace(night, due_at=due, prompt=night.prompt + 1)


def score_as_draw(night: Night, now: float, table: int) -> Night:
    """For a table that was lost through no fault of its players."""
    match = night.match_at(table)
    seated = [number for number in match.entrants if number not in night.out] if match else []
    return score(night, now, table, dict.fromkeys(seated, AVERAGE))


def have_left(night: Night, now: float, table: int, numbers: Set[int]) -> Night:
    match = night.match_at(table)
    return night.with_match(replace(match, leaving=match.leaving - numbers)) if match else night


def add_thread(night: Night, now: float, number: int, thread: int) -> Night:
    """In place of any that the table with this number had."""
    old = [night.threads[number]] if number in night.threads else []
    return replace(
        night,
        threads=night.threads | {number: thread},
        old_threads=(*night.old_threads, *old),
        board=replace(night.board, is_buried=True),  # Discord announces each in the channel
    )


def move_board(night: Night, now: float) -> Night:
    return replace(night, board=replace(night.board, must_move=True))


def bar(night: Night, now: float) -> Night:
    if night.stage is Stage.OVER:
        return night
    return replace(night, paused_at=night.paused_at or now, is_barred=True)


def resumed(night: Night, now: float) -> Night:
    night = shift(night, now - (night.paused_at or now))
    return replace(night, paused_at=None, is_barred=False)


def after_outage(night: Night, now: float, seconds: float) -> Night:
    """It loses no time. But if its people will have given up on it, it is due to close."""
    if seconds <= 0 or night.stage is Stage.OVER:
        return shift(night, seconds)
    too_late_at = night.too_late_at if night.stage is Stage.SIGN_UP else None
    if seconds > lengths.LONGEST_OUTAGE or now > (too_late_at or now):
        return replace(night, paused_at=now - LONGEST_PAUSE)
    if too_late_at and not night.paused_at:  # it keeps its announced time if it can
        due_at = max(night.due_at or now, now + min(seconds, lengths.SHORTEST_SIGN_UP))
        return replace(night, due_at=due_at, changed_at=now)
    return shift(night, seconds)


def shift(night: Night, seconds: float) -> Night:
    if not seconds or night.stage is Stage.OVER:
        return night
    paused_at = night.paused_at and night.paused_at + seconds
    return replace(night, due_at=night.due_at and night.due_at + seconds, paused_at=paused_at)


def close(night: Night, now: float, ending: Ending) -> Night:
    if night.stage is Stage.OVER:
        return night
    night = replace(night, stage=Stage.OVER, ending=ending, closed_at=now, due_at=None)
    night = replace(night, paused_at=None, is_barred=False, is_short=False)
    return move_board(night, now) if night.rounds else night


def _give_up_opening(night: Night, now: float) -> Night:
    if not any(match.channel for match in night.round.matches):
        return close(night, now, Ending.ABANDONED)
    night = replace(night, due_at=None)
    for match in night.round.unfinished:
        night = night if match.channel else score_as_draw(night, now, match.table)
    return night


def _uncover_board(night: Night) -> Night:
    is_buried = night.board.is_buried
    board = replace(night.board, is_buried=False, must_move=True) if is_buried else night.board
    return replace(night, board=board)
