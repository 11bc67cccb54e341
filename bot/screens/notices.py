"""Short messages: refusals, confirmations and pings."""

from discord import ButtonStyle

from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Screen, any_time, button
from bot.tables.terms import Ping, Status
from bot.tables.views import AnyView, Refused


def refusal(refused: Refused, words: Words) -> Screen:
    facts: dict[str, str | int] = {}
    if view := refused.public:
        names = Names(view.players, words)
        facts = {
            "game": view.game,
            "status": view.status.value,
            "computers": int(view.seats_computers),
            "fewest": min(view.sizes),
            "most": max(view.sizes),
            "host": words("name-of-nobody") if view.host is None else names[view.host],
            "waiting": len(view.awaited),
            "awaited": names.all_of(view.awaited) if view.awaited else "",
        }
    return parts.note(words(refused.reason.value, **facts))


def confirm_stop(view: AnyView, words: Words) -> Screen:
    return parts.note(
        words("stop-lobby" if view.status is Status.LOBBY else "stop-game"),
        button(words("button-stop"), any_time(view, "table.stop"), ButtonStyle.danger),
        button(words("button-keep-playing"), any_time(view, "table.keep")),
    )


def ping(call: Ping, view: AnyView, words: Words) -> str:
    """Plain text, since a notification shows nothing of a Components V2 message."""
    return words(
        f"ping-{call.call.name.lower().replace('_', '-')}",
        people=" ".join(f"<@{user}>" for user in call.users),
        title=words(f"{view.game}-title"),
    )


def over(words: Words) -> Screen:
    return parts.note(words("table-over"))
