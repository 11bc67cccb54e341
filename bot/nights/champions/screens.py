"""The list of past champions, and an owner's choice of their role."""

from collections.abc import Sequence

from discord import Object, ui

from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Screen, lines, row, small
from bot.storage.queries.champions import Champion
from bot.tables.types import Person

PAGE = 6


def past(champions: Sequence[Champion], page: int, pages: int, words: Words) -> Screen:
    if not champions:
        return parts.note(words("champions-none"))
    # Somebody who has won twice is one person, under their latest name.
    latest = {champion.user_id: champion.name for champion in reversed(champions)}
    names = Names([Person(user, name) for user, name in latest.items()], words)
    named = {user: names[seat] for seat, user in enumerate(latest)}
    entries = (
        lines(
            f"**{named[each.user_id]}**",
            small(words("champions-night", when=f"<t:{int(each.won_at)}:D>", count=each.players)),
        )
        for each in champions
    )
    turning = [
        parts.button(words(f"button-{name}"), CustomId("champions.page", value=str(to)))
        for name, to in {"back": page - 1, "next": page + 1}.items()
        if 1 <= to <= pages
    ]
    return parts.screen(
        lines(words("champions-heading", page=page, pages=pages), *entries),
        row(*turning) if turning else None,
    )


def role_choice(
    role: int | None, holder: int | None, words: Words, *, news: str | None = None
) -> Screen:
    menu: ui.RoleSelect[Screen] = ui.RoleSelect(
        custom_id=str(CustomId("champions.role")),
        placeholder=words("champion-menu-role"),
        default_values=[Object(role)] if role else [],
    )
    if role is None:
        state = words("champion-role-none")
    elif holder is None:
        state = words("champion-role-unheld", role=f"<@&{role}>")
    else:
        state = words("champion-role-held", role=f"<@&{role}>", holder=f"<@{holder}>")
    off = parts.button(words("champion-button-none"), CustomId("champions.no-role"))
    return parts.screen(
        lines(words("champion-role-heading"), state),
        news,
        row(menu),
        small(words("champion-role-rules")),
        row(off) if role else None,
    )
