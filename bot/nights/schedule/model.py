"""A schedule at one moment: when its next night is, and what Discord has been told of it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.nights import ids
from bot.nights.model import Plan
from bot.tables.timing import DAY, MINUTE
from rules.game import Refusal, chance

MOST_SCHEDULES = 7  # on a server
SIGN_UP = 15 * MINUTE  # before the start
LATE_MARGIN = 30 * MINUTE  # after the start, in which a sign-up may still open
FURTHEST = 366 * DAY


class ScheduleRefusal(Refusal):
    BAD_DAY = "schedule-refused-day"
    BAD_TIME = "schedule-refused-time"
    MORNING_OR_EVENING = "schedule-refused-half-of-day"
    TOO_SOON = "schedule-refused-too-soon"
    TOO_FAR = "schedule-refused-too-far"
    TOO_MANY = "schedule-refused-too-many"
    SAME_TIME = "schedule-refused-same-time"
    GONE = "schedule-refused-gone"
    MOVED_ON = "schedule-refused-moved-on"


class Trouble(StrEnum):
    """Why a sign-up could not open."""

    OFFLINE = "offline"
    BUSY = "busy"
    PERMISSIONS = "permissions"
    NOT_ALLOWED = "not-allowed"
    NO_CHANNEL = "no-channel"


@dataclass(frozen=True, slots=True)
class Timing:
    local: datetime  # as on a clock in that zone, so that a week later it reads the same
    zone: str
    is_weekly: bool

    @property
    def starts_at(self) -> float:
        """A time that the clocks skip is read by the old time, and one they repeat is the first."""
        return self.local.replace(tzinfo=ZoneInfo(self.zone), fold=0).timestamp()

    def meets(self, other: "Timing") -> bool:
        """Whether the later one's first night starts together with one of the other's."""
        earlier, later = sorted((self, other), key=lambda timing: timing.starts_at)
        while earlier.is_weekly and earlier.starts_at < later.starts_at:
            earlier = earlier.a_week_later()
        return earlier.starts_at == later.starts_at

    def a_week_later(self) -> "Timing":
        return replace(self, local=self.local + timedelta(weeks=1))


@dataclass(frozen=True, slots=True)
class Event:
    """A Discord scheduled event. It is committed before it is asked for, and gets its id after."""

    starts_at: float
    plan: Plan
    asked_at: float
    id: int | None = None


@dataclass(frozen=True, slots=True)
class Miss:
    starts_at: float
    trouble: Trouble


@dataclass(frozen=True, slots=True)
class Schedule:
    """Stored as a snapshot, so a new field needs a default."""

    id: int
    guild: int
    channel: int
    plan: Plan
    timing: Timing  # of the next night
    night: int  # its id, chosen beforehand so that it cannot be opened twice
    version: int = 0
    is_over: bool = False  # and is deleted once Discord has been told everything
    trouble: Trouble | None = None  # that is holding up the next night, and has been announced
    missed: Miss | None = None  # the last night, if it was skipped
    opened: int | None = None  # the last night, until its reminders are sent
    event: Event | None = None
    wants_event: bool = True  # False once the next night's has been deleted or refused
    old_events: tuple[Event, ...] = ()  # to be deleted

    @property
    def starts_at(self) -> float:
        return self.timing.starts_at

    @property
    def opens_at(self) -> float:
        return self.starts_at - SIGN_UP

    @property
    def too_late_at(self) -> float:
        return self.starts_at + LATE_MARGIN


def opened(schedule: Schedule, now: float) -> Schedule:
    """Its event is left to start and end by itself."""
    return _next(replace(schedule, opened=schedule.night, missed=None, event=None), now)


def skipped(schedule: Schedule, now: float, trouble: Trouble | None = None) -> Schedule:
    """With no `trouble`, an owner has called this one night off."""
    missed = Miss(schedule.starts_at, trouble) if trouble else None
    return _next(replace(without_event(schedule), missed=missed), now)


def cancelled(schedule: Schedule, now: float) -> Schedule:
    return replace(without_event(schedule), is_over=True)


def moved(schedule: Schedule, now: float, timing: Timing) -> Schedule:
    return replace(schedule, timing=timing, night=_night_id(schedule, now), trouble=None)


def without_event(schedule: Schedule) -> Schedule:
    unwanted = (schedule.event,) if schedule.event else ()
    return replace(schedule, event=None, old_events=schedule.old_events + unwanted)


def _next(schedule: Schedule, now: float) -> Schedule:
    if not schedule.timing.is_weekly:
        return replace(schedule, is_over=True)
    timing = schedule.timing.a_week_later()
    while timing.starts_at + LATE_MARGIN < now:
        timing = timing.a_week_later()
    return replace(moved(schedule, now, timing), wants_event=True)


def _night_id(schedule: Schedule, now: float) -> int:
    return ids.new(now, chance(schedule.id, schedule.version))
