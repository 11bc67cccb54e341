"""People coming and going, before a night begins and while it is on."""

from dataclasses import replace

from bot.nights import lengths, organising
from bot.nights.model import PLAYERS, Entrant, Night, NightRefusal, Stage
from bot.tables.model import Request
from rules.game import Refusal

MOST_EVER = 2 * max(PLAYERS)  # those who leave stay in the standings


def join(night: Night, request: Request, now: float) -> Night | Refusal:
    entrant = night.entrant(request.user)
    if night.stage is Stage.OVER:
        return NightRefusal.OVER
    if entrant and entrant.number in night.removed:
        return NightRefusal.REMOVED
    if entrant in night.playing:
        return night
    if not (night.can_be_joined or (entrant and night.rounds and not night.round.is_final)):
        return NightRefusal.TOO_LATE
    if len(night.playing) >= max(PLAYERS) or (not entrant and len(night.entrants) >= MOST_EVER):
        return NightRefusal.FULL
    if entrant:
        night = replace(night, out=night.out - {entrant.number})
    else:
        new = Entrant(night.numbers, request.user, request.name, request.language)
        night = replace(night, entrants=(*night.entrants, new), numbers=night.numbers + 1)
    since = night.paused_at or now
    if night.stage is Stage.SIGN_UP and not night.is_scheduled:
        return replace(night, due_at=since + lengths.IDLE_SIGN_UP)
    if night.is_short and night.has_enough:
        return replace(night, is_short=False, due_at=since + lengths.BREAK)
    return night


def leave(night: Night, request: Request, now: float) -> Night | Refusal:
    entrant = night.entrant(request.user)
    if night.stage is Stage.OVER:
        return NightRefusal.OVER
    if entrant is None or entrant.number in night.out:
        return NightRefusal.NOT_IN
    if night.stage is Stage.SIGN_UP and entrant.number != night.organiser:
        return replace(night, entrants=tuple(e for e in night.entrants if e is not entrant))
    return _dropped(night, entrant.number)


def remove(night: Night, request: Request, now: float, user: int) -> Night | Refusal:
    """For good, and from the standings too."""
    if refusal := organising.refusal(night, request):
        return refusal
    if (entrant := night.entrant(user)) is None:
        return NightRefusal.NOT_AN_ENTRANT
    organiser = None if entrant.number == night.organiser else night.organiser
    night = replace(night, removed=night.removed | {entrant.number}, organiser=organiser)
    return _dropped(night, entrant.number)


def _dropped(night: Night, number: int) -> Night:
    night = replace(night, out=night.out | {number})
    if match := night.unfinished_match_of(number):
        return night.with_match(replace(match, leaving=match.leaving | {number}))
    return night
