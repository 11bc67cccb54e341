"""What the organiser or a moderator can do: start, pause, skip ahead and end."""

from dataclasses import replace

from bot.nights import course, lengths
from bot.nights.lengths import Contests
from bot.nights.model import Ending, Night, NightRefusal, Stage
from bot.tables.model import Request
from rules.game import Refusal


def may_organise(night: Night, request: Request) -> bool:
    return request.moderator or night.is_run_by(request.user)


def refusal(night: Night, request: Request) -> Refusal | None:
    if night.stage is Stage.OVER:
        return NightRefusal.OVER
    if not may_organise(night, request):
        return NightRefusal.NOT_ORGANISER
    return None if request.prompt in (None, night.prompt) else NightRefusal.MOVED_ON


def look(night: Night, request: Request, now: float) -> Night | Refusal:
    """Changes nothing, but refuses all but those who may organise."""
    return refusal(night, request) or night


def start(night: Night, request: Request, now: float, contests: Contests) -> Night | Refusal:
    if night.stage is not Stage.SIGN_UP:
        return NightRefusal.OVER if night.stage is Stage.OVER else NightRefusal.BEGUN
    if not may_organise(night, request):
        if night.is_scheduled or night.paused_at:
            return NightRefusal.NOT_ORGANISER
        last_joined_at = (night.due_at or now) - lengths.IDLE_SIGN_UP
        is_quiet = now >= last_joined_at + lengths.QUIET_SIGN_UP
        if not (is_quiet and night.entrant(request.user) in night.playing):
            return NightRefusal.NOT_YOURS_TO_START
    if not night.has_enough:
        return NightRefusal.TOO_FEW
    return course.begin_round(course.resumed(night, now), now, contests)


def pause(night: Night, request: Request, now: float) -> Night | Refusal:
    return refusal(night, request) or replace(night, paused_at=night.paused_at or now)


def resume(night: Night, request: Request, now: float) -> Night | Refusal:
    return refusal(night, request) or course.resumed(night, now)


def may_skip(night: Night, request: Request, now: float) -> Night | Refusal:
    if refused := refusal(night, request):
        return refused
    if night.stage is Stage.SIGN_UP:
        return NightRefusal.NOT_BEGUN
    return NightRefusal.TOO_FEW if night.stage is Stage.BREAK and not night.has_enough else night


def skip(
    night: Night, request: Request, now: float, contests: Contests, *, to_the_end: bool
) -> Night | Refusal:
    """Call the game that is on, or cut the break short. `to_the_end` leaves only the final."""
    if isinstance(refused := may_skip(night, request, now), Refusal):
        return refused
    night = course.resumed(night, now)
    if to_the_end:
        night = replace(night, skipped=night.skipped + night.games_left)
    if night.stage is Stage.BREAK or night.round.is_over:
        return course.tick(replace(night, due_at=now), now, contests)
    night = night.with_round(replace(night.round, calls=night.round.calls + 1))
    return replace(night, prompt=night.prompt + 1)


def end(night: Night, request: Request, now: float) -> Night | Refusal:
    return refusal(night, request) or course.close(night, now, Ending.ENDED)
