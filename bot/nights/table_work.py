"""What a night does to its tables, and reads from them."""

from dataclasses import replace

from bot.games.contest import Contest
from bot.nights import lengths
from bot.nights.model import Entrant, Match, Night
from bot.tables import lobby, seats, time_limits, timing
from bot.tables.model import Change, Request, Table
from bot.tables.types import Computer, Happening, Person, TimeLimit
from bot.tables.views import AnyView
from rules.game import Refusal


def entrants_at(night: Night, match: Match) -> list[Entrant]:
    return [entrant for entrant in night.entrants if entrant.number in match.entrants]


def seat_and_start(
    table: Table, request: Request, now: float, night: Night, seated: list[Entrant], ends_at: float
) -> Change | Refusal:
    people = [Person(entrant.user, entrant.name) for entrant in seated]
    computers = map(Computer, range(1, min(table.game.players) - len(people) + 1))
    table = replace(
        table,
        players=(*people, *computers),
        languages={
            e.user: e.language for e in seated if e.language and e.language != table.language
        },
        part_of=night.id,
        time_limit=TimeLimit(ends_at),
    )
    if isinstance(change := lobby.start(table, request, now), Refusal):
        return change
    extra = 0 if table.channel == night.channel else lengths.TO_FIND_THE_THREAD
    # The night has pinged them, with a message that stays.
    return replace(change, ping=None).having(timing=timing.postpone(change.table.timing, extra))


def steer(table: Table, now: float, night: Night, match: Match) -> Change:
    """Bring a table in line with its night. A second time changes nothing."""
    change = Change(table)
    for entrant in entrants_at(night, match):
        if entrant.number in match.leaving and change.table.asking:
            change = _unseat(change, entrant, now, for_good=entrant.number in night.removed)
    if not any(entrant.number not in night.out for entrant in entrants_at(night, match)):
        change = change if change.table.present else seats.desert(change, now)
    change = seats.make_up(change, now)
    if night.round.calls:
        change = time_limits.call(change, now, at_once=night.round.calls > 1)
    return (time_limits.stop_clocks if night.paused_at else time_limits.start_clocks)(change, now)


def result(
    view: AnyView, night: Night, match: Match, contest: Contest
) -> tuple[dict[int, int], frozenset[int]]:
    """Each entrant's points, and who was absent. A stopped game counts as it stood."""
    by_seat, gone = contest.points(view), view.away | view.silent
    if view.silent and not any(view.movers):  # the others were only lucky not to be waited for
        gone = frozenset(range(len(view.players)))
    stayed = {
        player.user: by_seat[seat]
        for seat, player in enumerate(view.players)
        if isinstance(player, Person) and seat not in gone
    }
    seated = entrants_at(night, match)
    absent = frozenset(entrant.number for entrant in seated if entrant.user not in stayed)
    return {entrant.number: stayed.get(entrant.user, 0) for entrant in seated}, absent


def _unseat(change: Change, entrant: Entrant, now: float, *, for_good: bool) -> Change:
    table = change.table
    if for_good:
        return change if entrant.user in table.banned else seats.remove(change, entrant.user, now)
    seat = table.seat_of(entrant.user)
    if seat is None or seat in table.away:
        return change
    return seats.vacate(change, seat, Happening.LEFT, now)
