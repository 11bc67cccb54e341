"""Days and times as people type them, in any of the bot's languages."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import get_day_names, get_month_names

from bot.locales import catalog, languages
from bot.nights.lengths import SHORTEST_SIGN_UP
from bot.nights.schedule.model import FURTHEST, ScheduleRefusal, Timing

SHORTEST_NAME = 3  # letters of a weekday or a month
_DAYS_AHEAD = {"schedule-today": 0, "schedule-tonight": 0, "schedule-tomorrow": 1}
_NAMED_TIMES = {"schedule-noon": time(12), "schedule-midnight": time(0)}
_TIME = re.compile(r"([0-9]{1,2})(?: ?[ h]? ?([0-9]{2}))? ?(?:([ap]) ?m?|h|hs|hrs?)?")
_YEAR_FIRST = re.compile(r"([0-9]{4}) ([0-9]{1,2}) ([0-9]{1,2})")


def plain(typed: str) -> str:
    """In lower case, with no accents, and with a space for any punctuation."""
    letters = unicodedata.normalize("NFKD", typed.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


def timing(
    typed_day: str, typed_time: str, zone: str, now: float, *, is_weekly: bool
) -> Timing | ScheduleRefusal:
    """A weekday means the first one on which that time is still far enough ahead."""
    today = datetime.fromtimestamp(now, ZoneInfo(zone)).date()
    if (on := day(typed_day, today)) is None:
        return ScheduleRefusal.BAD_DAY
    if not isinstance(at := time_of_day(typed_time), time):
        return at
    if abs(on - today) > timedelta(seconds=FURTHEST):
        return ScheduleRefusal.TOO_FAR if on > today else ScheduleRefusal.TOO_SOON
    if _says(typed_time, "schedule-midnight"):
        on += timedelta(1)  # "Friday at midnight" is the end of Friday
    first = Timing(datetime.combine(on, at), zone, is_weekly)
    if first.starts_at >= now + SHORTEST_SIGN_UP:
        return first
    return ScheduleRefusal.TOO_SOON if _weekday(typed_day) is None else first.a_week_later()


def time_of_day(typed: str) -> time | ScheduleRefusal:
    for key, named in _NAMED_TIMES.items():
        if _says(typed, key):
            return named
    if not (match := _TIME.fullmatch(plain(typed))):
        return ScheduleRefusal.BAD_TIME
    digits, minutes, half = match.groups()
    hour, minute = int(digits), int(minutes or 0)
    if minute > 59 or hour not in (range(1, 13) if half else range(24)):
        return ScheduleRefusal.BAD_TIME
    if half:
        return time(hour % 12 + (12 if half == "p" else 0), minute)
    # Whoever types "8" or "8:30" for a game night seldom means the morning.
    if 0 < hour < 12 and not (len(digits) == 2 and minutes):
        return ScheduleRefusal.MORNING_OR_EVENING
    return time(hour, minute)


def day(typed: str, today: date) -> date | None:
    """A month goes by its name, since 3/4 is March to some and April to others."""
    text = plain(typed)
    for key, ahead in _DAYS_AHEAD.items():
        if _says(text, key):
            return today + timedelta(ahead)
    if (weekday := _weekday(text)) is not None:
        return today + timedelta((weekday - today.weekday()) % 7)
    if match := _YEAR_FIRST.fullmatch(text):
        return _date(*map(int, match.groups()))
    months = _named(text, get_month_names)
    numbers = [int(digits) for digits in re.findall(r"[0-9]{1,4}", text)]
    if not months or len(numbers) not in (1, 2):
        return None
    number, *years = sorted(numbers)
    month = months[-1]  # since a weekday before it may look like one, as the Spanish "mar" does
    has_passed = (month, number) < (today.month, today.day)
    return _date(years[0] if years else today.year + has_passed, month, number)


def _says(typed: str, key: str) -> bool:
    """Whether it is one of the wordings that this message lists."""
    listed = (each for language in languages() for each in catalog(language)(key).split(","))
    return plain(typed) in map(plain, listed)


def _weekday(typed: str) -> int | None:
    """Of a text that has one weekday and no date."""
    named = set() if re.search(r"\d", typed) else set(_named(plain(typed), get_day_names))
    return named.pop() if len(named) == 1 else None


def _named(text: str, names_in: Callable[..., Mapping[int, str]]) -> list[int]:
    """The number of each name that a word begins, or is the plural of."""
    return [
        number
        for word in re.findall(rf"[^\W\d]{{{SHORTEST_NAME},}}", text)
        for language in languages()
        for number, name in names_in("wide", locale=locale(language)).items()
        if f"{plain(name)}s".startswith(word)
    ]


def _date(year: int, month: int, number: int) -> date | None:
    with suppress(ValueError):
        return date(year, month, number)
    return None
