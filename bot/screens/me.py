"""A player's own preferences and data."""

import gzip
from typing import Any

import orjson
from discord import ButtonStyle

from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.parts import Screen, button, menu, row, small
from bot.screens.server_settings import AUTOMATIC, language_names
from bot.storage.queries.erasing import GAME_DAYS, PLACE_DAYS, SERVER_DAYS, VERDICT_DAYS
from bot.storage.queries.preferences import Nudge, Preference

PLAIN_UP_TO = 2**20  # bytes


def everything(words: Words) -> Screen:
    """/elf-me, for somebody who does not have the command."""
    rows = (("stats", "preferences"), ("export", "ask-forget"), ("privacy",))
    return parts.screen(
        words("me-menu"),
        *(
            row(*(button(words(f"me-button-{to}"), CustomId(f"me.{to}")) for to in each))
            for each in rows
        ),
    )


def preferences(chosen: Preference, words: Words) -> Screen:
    ways = {way.value: words(f"me-menu-nudge-{way}") for way in Nudge}
    if not chosen.dms:
        del ways[Nudge.DM]
    dms = {choice: words(f"me-menu-dms-{choice}") for choice in ("on", "off")}
    spoken = language_names(words, "me-menu-language-auto")
    return parts.screen(
        words("me-nudge"),
        row(menu(CustomId("me.nudge"), ways, chosen=chosen.reminder)),
        words("me-dms"),
        row(menu(CustomId("me.dms"), dms, chosen="on" if chosen.dms else "off")),
        words("me-language"),
        row(menu(CustomId("me.language"), spoken, chosen=chosen.language or AUTOMATIC)),
        small(words("me-everywhere")),
    )


def privacy(url: str | None, words: Words) -> Screen:
    return parts.screen(
        words(
            "me-privacy",
            game_days=GAME_DAYS,
            place_days=PLACE_DAYS,
            server_days=SERVER_DAYS,
            verdict_days=VERDICT_DAYS,
        ),
        words("me-privacy-host", url=f"<{url}>") if url else None,
    )


def export(everything: dict[str, Any], words: Words) -> Screen:
    options = orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS
    name, content = "elf-bot.json", orjson.dumps(everything, default=sorted, option=options)
    if len(content) > PLAIN_UP_TO:
        name, content = f"{name}.gz", gzip.compress(content)
    text = words("me-exported", days=GAME_DAYS)
    return parts.screen(text, parts.Download(name, content), accent=None)


def confirm_forgetting(words: Words, *, dms: bool = True) -> Screen:
    return parts.note(
        parts.lines(words("me-forget"), small(None if dms else words("me-forget-dms"))),
        button(words("me-button-keep"), CustomId("me.keep")),
        button(words("me-button-forget"), CustomId("me.forget"), ButtonStyle.danger),
    )
