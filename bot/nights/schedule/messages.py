"""What a schedule says in plain text: its reminders, its notices and its Discord event."""

from collections.abc import Sequence

from bot.locales import Words
from bot.nights.model import Night, Plan
from bot.nights.schedule.model import SIGN_UP, Schedule, Trouble
from bot.nights.screens import wording
from bot.screens import notices
from bot.screens.parts import lines, link_to, small
from bot.tables.timing import MINUTE


def stamp(moment: float, style: str = "F") -> str:
    """Discord shows it in each reader's own time zone."""
    return f"<t:{int(moment)}:{style}>"


def games(plan: Plan, words: Words) -> str:
    return f"{words('night-length', count=plan.count, final=0)} · {wording.games(plan, words)}"


def event_description(schedule: Schedule, words: Words) -> str:
    how = words("schedule-event-text", channel=f"<#{schedule.channel}>", minutes=SIGN_UP // MINUTE)
    return lines(games(schedule.plan, words), how)


def reminder_ping(users: Sequence[int], words: Words) -> str:
    """The news comes first, since a notification shows only the beginning."""
    return lines(words("schedule-reminder-ping"), small(" ".join(f"<@{u}>" for u in users)))


def reminder_dm(night: Night, words: Words) -> str:
    return words("schedule-reminder-dm", url=link_to(night.guild, night.channel))


def cause(trouble: Trouble, channel: int, missing: list[str], words: Words) -> str:
    named = notices.permission_names(missing, words) if missing else ""
    return words(f"schedule-trouble-{trouble}", channel=f"<#{channel}>", permissions=named)


def held_up(schedule: Schedule, trouble: Trouble, missing: list[str], words: Words) -> str:
    return words(
        "schedule-held-up",
        cause=cause(trouble, schedule.channel, missing, words),
        until=stamp(schedule.too_late_at, "t"),
    )


def skipped(starts_at: float, trouble: Trouble, words: Words) -> str:
    return words("schedule-skipped", when=stamp(starts_at, "f"), trouble=trouble.value)


def no_channel(schedule: Schedule, words: Words) -> str:
    return words("schedule-no-channel", when=stamp(schedule.starts_at, "f"))
