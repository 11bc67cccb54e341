"""Short messages: refusals, confirmations and pings."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.locales import Words
from bot.screens import parts, table_controls
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Screen
from bot.tables.types import Ping, TableRefusal
from bot.tables.views import AnyView, Refused
from rules.text import tidy

# Their advice is to use a thread or a night, which takes a server that has the bot.
NAME_THREADS = (TableRefusal.CHANNEL_BUSY, TableRefusal.FULL)


def refusal(refused: Refused, words: Words) -> Screen:
    view, is_away = refused.public, refused.reason is TableRefusal.AWAY
    back = [table_controls.sit_button(view, words)] if view and is_away else []
    return parts.note(reason(refused, words), *back)


def reason(refused: Refused, words: Words) -> str:
    facts: dict[str, str | int] = {}
    if view := refused.public:
        names = Names.of(view, words)
        facts = {
            "game": view.game,
            "status": "fixed" if view.part_of else view.status.value,
            "computers": int(view.seats_computers),
            "fewest": min(view.sizes),
            "most": max(view.sizes),
            "host": words("name-of-nobody") if view.host is None else names[view.host],
            "waiting": len(view.awaited),
            "awaited": names.all_of(view.awaited) if view.awaited else "",
        }
        if view.place.tokens_only and refused.reason in NAME_THREADS:
            return words(f"{refused.reason.value}-elsewhere", **facts)
    return words(refused.reason.value, **facts)


def left_behind(old: AnyView, wanted: str, words: Words, asked: int) -> Screen:
    instead = CustomId("game.start-instead", value=f"{wanted}.{old.id}.{asked}")
    return parts.note(
        words("left-behind", title=words(f"{old.game}-title"), wanted=words(f"{wanted}-title")),
        parts.button(words("button-back-to-it"), parts.any_time(old, "table.show", "offered")),
        parts.button(words("button-start-instead"), instead, ButtonStyle.danger),
    )


def form_refused(cause: str, typed: Sequence[str], reopen: CustomId, words: Words) -> Screen:
    """A form cannot answer a form, so the refusal keeps what was typed, and a button reopens it."""
    return parts.screen(
        cause,
        *(parts.kept(text, place) for place, text in enumerate(map(tidy, typed)) if text),
        parts.row(parts.button(words("button-edit"), reopen, ButtonStyle.primary)),
        accent=None,
    )


def lacking(permissions: list[str], words: Words) -> Screen:
    return parts.note(needs(permissions, words))


def needs(permissions: list[str], words: Words) -> str:
    return words("refused-permissions", permissions=permission_names(permissions, words))


def permission_names(permissions: list[str], words: Words) -> str:
    return words.all_of([words(f"permission-{name.replace('_', '-')}") for name in permissions])


def elsewhere(channels: Sequence[int], words: Words) -> Screen:
    return parts.note(words("refused-channel", channels=", ".join(f"<#{c}>" for c in channels)))


def lobby_open(view: AnyView, role: int | None, host: int | None, words: Words) -> str:
    people = " ".join(f"<@{mark}{who}>" for mark, who in (("&", role), ("", host)) if who)
    return words("ping-lobby", people=people, title=words(f"{view.game}-title"))


def lobby_open_in_thread(view: AnyView, role: int, words: Words) -> str:
    title, thread = words(f"{view.game}-title"), f"<#{view.channel}>"
    return words("ping-lobby-in-thread", people=f"<@&{role}>", title=title, thread=thread)


def ping(call: Ping, view: AnyView, words: Words) -> str:
    """Plain text, since a notification shows nothing of a Components V2 message."""
    return words(
        f"ping-{call.call}",
        when=parts.countdown(view.deadline or 0),
        people=" ".join(f"<@{user}>" for user in call.users),
        title=words(f"{view.game}-title"),
    )


def over(words: Words) -> Screen:
    return parts.note(words("table-over"))
