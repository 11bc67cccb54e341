"""The table's votes: to stop the game, or to put a player out."""

from collections.abc import Callable
from dataclasses import replace

from bot.tables import play, seats, timing
from bot.tables.model import Change, Motion, Request, Table
from bot.tables.types import Happening, Notice, Place, Status, TableRefusal
from rules.game import Refusal, TurnRefusal

Vote = Callable[[Table, Request, float, int | None], Change | Refusal]


def needed(table: Table) -> int:
    """Most of those present, and never one person alone in a game that others have played."""
    return max(len(table.present) // 2 + 1, min(2, len(table.people) + len(table.formers)))


def ayes(table: Table, motion: Motion) -> int:
    return sum(person.user in motion.ayes for person in table.present.values())


def decides_alone(table: Table, request: Request) -> bool:
    """A host may close a lobby, but not a game, where they might be dodging a loss."""
    return request.moderator or (table.status is Status.LOBBY and request.user == table.host)


def may_propose(table: Table, request: Request, now: float) -> Change | Refusal:
    if not table.status.is_open:
        return TableRefusal.OVER
    seat = None if decides_alone(table, request) else play.present_seat(table, request.user)
    return seat if isinstance(seat, Refusal) else Change(table)


def may_stop(table: Table, request: Request, now: float) -> Change | Refusal:
    """Someone whom the others have left may only leave too, since a stop would dodge a loss."""
    if isinstance(change := may_propose(table, request, now), Refusal):
        return change
    return TableRefusal.LAST_PERSON if _lacks_voters(table, request) else change


def may_remove(table: Table, request: Request, now: float) -> Change | Refusal:
    if isinstance(change := may_propose(table, request, now), Refusal):
        return change
    if not {person.user for person in table.people.values()} - table.banned - {request.user}:
        return TableRefusal.NOBODY_TO_REMOVE
    return TableRefusal.NOBODY_TO_VOTE if _lacks_voters(table, request) else change


def propose(table: Table, request: Request, now: float, target: int | None) -> Change | Refusal:
    """To remove the user `target`, or with None, to stop."""
    if target == request.user:
        return TableRefusal.REMOVE_SELF
    may = may_stop if target is None else may_remove
    if isinstance(refusal := may(table, request, now), Refusal):
        return refusal
    if target is not None and (table.seat_of(target) is None or target in table.banned):
        return TurnRefusal.UNCHANGED
    if decides_alone(table, request):
        return _carry(table, target, now, Happening.STOPPED_BY_MODERATOR)
    if not any(motion.target == target for motion in table.motions):
        if target is not None and any(motion.target for motion in table.motions):
            return TableRefusal.VOTE_RUNNING
        motion = Motion(target, frozenset(), now + timing.allowed(table).vote)
        table = replace(table, motions=(*table.motions, motion))
    return agree(table, request, now, target)


def agree(table: Table, request: Request, now: float, target: int | None) -> Change | Refusal:
    motion = next((motion for motion in table.motions if motion.target == target), None)
    if motion is None or not table.status.is_open:
        return TableRefusal.VOTE_OVER
    if isinstance(refusal := play.present_seat(table, request.user), Refusal):
        return refusal
    if target == request.user:
        return TableRefusal.REMOVE_SELF
    if request.user in motion.ayes:
        return TurnRefusal.UNCHANGED
    backed = replace(motion, ayes=motion.ayes | {request.user})
    if ayes(table, backed) >= needed(table):
        return _carry(table, target, now, Happening.STOPPED_BY_VOTE)
    return Change(
        replace(table, motions=tuple(backed if m is motion else m for m in table.motions))
    )


def _lacks_voters(table: Table, request: Request) -> bool:
    return not decides_alone(table, request) and needed(table) > len(table.present)


def _carry(table: Table, target: int | None, now: float, how: Happening) -> Change:
    change = Change(replace(table, motions=tuple(m for m in table.motions if m.target != target)))
    if target is None:
        is_alone = table.place is Place.OWN_DM
        return play.stop(change, now).having(notice=None if is_alone else Notice(how))
    return seats.remove(change, target, now)
