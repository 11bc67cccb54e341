"""A scheduled night in private: for a member, for an owner, and an owner's forms."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton
from discord import ButtonStyle, ui

from bot.locales import Words
from bot.nights.lengths import SHORTEST_SIGN_UP
from bot.nights.model import FEWEST_MINUTES, MOST_GAMES, MOST_MINUTES
from bot.nights.schedule import messages, zones
from bot.nights.schedule.messages import stamp
from bot.nights.schedule.model import (
    MOST_SCHEDULES,
    SIGN_UP,
    Schedule,
    ScheduleRefusal,
    Timing,
)
from bot.nights.schedule.reading import locale
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.parts import Form, Part, Screen, lines, row, small
from bot.tables.timing import MINUTE
from bot.tables.types import Pace
from rules.text import tidy

WEEKLY, ONCE = "weekly", "once"
IN_TURN, AUTOMATIC = "all", "auto"
LIMITS = (FEWEST_MINUTES, 5, 8, 10, 15, 20, 30, 45, MOST_MINUTES)  # offered, in minutes
ZONES_NAMED = 5
WARNINGS_SHOWN = 2
TYPED = ("day", "time", "zone")
TYPED_ROOM = 100


def for_member(
    shown: Schedule | None,
    upcoming: Sequence[Schedule],
    words: Words,
    *,
    news: str | None,
    is_reminded: bool,
    by_dm: bool,
) -> Screen:
    if shown is None:
        return parts.note(lines(news, words("schedule-none")))
    about = words(
        "schedule-will-remind" if is_reminded else "schedule-sign-up",
        minutes=SIGN_UP // MINUTE,
        dm=int(by_dm),
        weekly=int(shown.timing.is_weekly),
    )
    style = ButtonStyle.secondary if is_reminded else ButtonStyle.success
    buttons = [_button(shown, "unremind" if is_reminded else "remind", words, style)]
    if shown.event and shown.event.id:
        url = f"https://discord.com/events/{shown.guild}/{shown.event.id}"
        buttons.append(ui.Button(label=words("schedule-button-event"), url=url))
    return parts.screen(
        news, _summary(shown, words), about, row(*buttons), _others("next", upcoming, words)
    )


def for_owner(
    shown: Schedule | None,
    upcoming: Sequence[Schedule],
    words: Words,
    *,
    news: str | None,
    warnings: Sequence[str] = (),
    askers: int = 0,
) -> Screen:
    if shown is None:
        return parts.note(lines(news, words("schedule-none-for-owner")))
    limit = words("schedule-limit", minutes=shown.plan.minutes) if shown.plan.minutes else None
    return parts.screen(
        news,
        lines(_summary(shown, words), small(words(f"pace-{shown.plan.pace}")), small(limit)),
        lines(*(f"⚠️ {warning}" for warning in warnings[:WARNINGS_SHOWN]))
        or words("schedule-for-owner", minutes=SIGN_UP // MINUTE, count=askers),
        row(*(_button(shown, action, words) for action in ("ask-when", "ask-games", "ask-cancel"))),
        _others("manage", upcoming, words),
    )


def confirm_cancelling(schedule: Schedule, words: Words) -> Screen:
    is_weekly = schedule.timing.is_weekly
    # It names the day, so that a second tap does not skip a second week.
    skip = CustomId("schedule.skip", schedule.id, schedule.timing.local.toordinal())
    cancel = words("schedule-button-cancel", weekly=int(is_weekly))
    buttons = [parts.button(cancel, CustomId("schedule.cancel", schedule.id), ButtonStyle.danger)]
    if is_weekly:
        buttons.insert(0, parts.button(words("schedule-button-skip"), skip, ButtonStyle.danger))
    return parts.screen(
        words("schedule-cancel", when=stamp(schedule.starts_at), weekly=int(is_weekly)),
        row(*buttons),
        row(_back(schedule.id, words)),
        accent=None,
    )


def with_way_back(text: str, schedule_id: int, words: Words) -> Screen:
    return parts.note(text, _back(schedule_id, words))


def refused_when(schedule_id: int, typed: Mapping[str, str], why: str, words: Words) -> Screen:
    """A form cannot answer a form, so this keeps what was typed, and its button reopens that."""
    again = CustomId("schedule.ask-when", schedule_id, value=typed["repeat"])
    return parts.screen(
        why,
        *(parts.kept(tidy(typed[name]) or "?", place) for place, name in enumerate(TYPED)),
        row(
            parts.button(words("schedule-button-again"), again, ButtonStyle.primary),
            _back(schedule_id, words),
        ),
        accent=parts.RED,
    )


def when_form(schedule: Schedule, earlier: Mapping[str, str | None], words: Words) -> Form:
    """It is filled with what was typed `earlier`, or else with the schedule as it is."""
    timing = schedule.timing
    typed = {
        "day": format_date(timing.local, "long", locale(words.language)),
        "time": f"{timing.local:%H:%M}",
        "zone": zones.label(timing.zone, words.language),
        "repeat": WEEKLY if timing.is_weekly else ONCE,
    } | {name: text for name, text in earlier.items() if text}
    boxes = (
        parts.field(
            words(f"schedule-field-{name}"),
            ui.TextInput(custom_id=name, default=typed[name][:TYPED_ROOM], max_length=TYPED_ROOM),
            words(f"schedule-about-{name}"),
        )
        for name in TYPED
    )
    repeats = {each: words(f"schedule-choice-{each}") for each in (WEEKLY, ONCE)}
    return parts.form(
        CustomId("schedule.when", schedule.id),
        words("schedule-when-title"),
        *boxes,
        _choice("repeat", repeats, typed["repeat"], words),
    )


def games_form(schedule: Schedule, games: Sequence[str], words: Words) -> Form:
    plan = schedule.plan
    titles = {IN_TURN: words("night-choice-all"), **{g: words(f"{g}-title") for g in games}}
    counts = {str(count): str(count) for count in range(1, MOST_GAMES + 1)}
    paces = {pace.value: words(f"pace-{pace}") for pace in (Pace.QUICK, Pace.RELAXED)}
    minutes = sorted({*LIMITS, plan.minutes or MOST_MINUTES})
    limits = {str(count): words("schedule-choice-minutes", count=count) for count in minutes}
    limits = {AUTOMATIC: words("schedule-choice-automatic")} | limits
    return parts.form(
        CustomId("schedule.games", schedule.id),
        words("schedule-games-title"),
        _choice("game", titles, IN_TURN if plan.games[1:] else plan.games[0], words),
        _choice("games", counts, str(plan.count), words),
        _choice("pace", paces, plan.pace.value, words),
        _choice("minutes", limits, str(plan.minutes or AUTOMATIC), words),
    )


def refusal(reason: ScheduleRefusal, words: Words) -> str:
    return words(reason.value, most=MOST_SCHEDULES, minutes=SHORTEST_SIGN_UP // MINUTE)


def unclear_zone(found: Sequence[str], words: Words) -> str:
    if not found:
        return words("schedule-refused-zone")
    cities = [zones.answer(zone, words.language) for zone in found[:ZONES_NAMED]]
    return words("schedule-refused-zones", cities=", ".join(cities))


def _summary(schedule: Schedule, words: Words) -> str:
    timing, start = schedule.timing, schedule.starts_at
    # Its true time, which is not the usual one if the clocks skip that.
    there = datetime.fromtimestamp(start, ZoneInfo(timing.zone))
    when = words(
        "schedule-weekly" if timing.is_weekly else "schedule-once",
        day=format_date(
            timing.local, "EEEE" if timing.is_weekly else "long", locale(words.language)
        ),
        time=f"{timing.local:%H:%M}",
        city=zones.city(timing.zone, words.language),
    )
    is_shifted = there.time() != timing.local.time()
    return lines(
        words("night-heading"),
        f"**{stamp(start)}**",
        words("schedule-where", when=stamp(start, "R"), channel=f"<#{schedule.channel}>"),
        small(when),
        small(words("schedule-clocks-change", time=f"{there:%H:%M}")) if is_shifted else None,
        small(messages.games(schedule.plan, words)),
    )


def _others(action: str, upcoming: Sequence[Schedule], words: Words) -> Part | None:
    if not upcoming[1:]:
        return None
    labels = {str(schedule.id): _label(schedule.timing, words) for schedule in upcoming}
    placeholder = words("schedule-menu-all", count=len(upcoming))
    return row(parts.menu(CustomId(f"schedule.{action}"), labels, placeholder=placeholder))


def _label(timing: Timing, words: Words) -> str:
    day = format_skeleton("MMMEd", timing.local, locale=locale(words.language))
    return f"{day} · {timing.local:%H:%M} · {zones.city(timing.zone, words.language)}"


def _choice(name: str, labels: Mapping[str, str], chosen: str, words: Words) -> Part:
    return parts.field(words(f"schedule-field-{name}"), parts.menu(name, labels, chosen=chosen))


def _back(schedule_id: int, words: Words) -> Part:
    return parts.button(words("button-back"), CustomId("schedule.manage", schedule_id))


def _button(
    schedule: Schedule, action: str, words: Words, style: ButtonStyle = ButtonStyle.secondary
) -> Part:
    custom_id = CustomId(f"schedule.{action}", schedule.id)
    return parts.button(words(f"schedule-button-{action}"), custom_id, style)
