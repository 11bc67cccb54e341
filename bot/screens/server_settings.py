"""A server's settings, and the forms that change them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.locales import Words, catalog, languages
from bot.screens import lobby, parts
from bot.screens.custom_id import CustomId
from bot.screens.game import GameScreens
from bot.screens.parts import Form, Part, Screen, button, field, lines, row, small
from bot.storage.queries.servers import ServerSettings

AUTOMATIC = "auto"
MOST_CHANNELS = 25
CHANNEL_KINDS = [discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")]


@dataclass(frozen=True, slots=True)
class Defaults:
    screens: GameScreens
    options: Any


def overview(
    settings: ServerSettings,
    games: Mapping[str, Defaults],
    warnings: list[str],
    rows: list[Part],
    words: Words,
) -> Screen:
    def section(heading: str, facts: list[str], topic: str) -> Part:
        change = button(words("admin-button-change"), CustomId("admin.change", value=topic))
        return parts.beside(lines(words("admin-section", name=heading), *map(small, facts)), change)

    channels = ", ".join(f"<#{channel}>" for channel in settings.channels)
    tables = [
        words(f"pace-{settings.pace}"),
        words("admin-channels", channels=channels) if channels else words("admin-channels-all"),
        words("admin-threads", on=int(settings.threads)),
        words("admin-role", role=f"<@&{settings.role}>")
        if settings.role
        else words("admin-role-none"),
    ]
    speech = [
        language_names(words, "admin-language-auto")[settings.language or AUTOMATIC],
        words("admin-seasonal", on=int(settings.seasonal)),
    ]
    reports = words(
        "admin-reports" if settings.reports else "admin-reports-none",
        channel=f"<#{settings.reports}>",
    )
    return parts.screen(
        lines(words("admin-heading"), *map(words, warnings)),
        section(words("admin-tables-title"), tables, "tables"),
        section(words("admin-speech-title"), speech, "speech"),
        section(words("admin-reports-title"), [reports], "reports"),
        *(
            section(words(f"{name}-title"), _summary(settings, game, words), name)
            for name, game in games.items()
        ),
        small(words("admin-footnote")),
        parts.divider(),
        *rows,
        row(button(words("admin-button-reset"), CustomId("admin.ask-reset"))),
    )


def tables_form(settings: ServerSettings, words: Words) -> Form:
    channels: Part = ui.ChannelSelect(
        custom_id="channels",
        channel_types=CHANNEL_KINDS,
        default_values=[discord.Object(channel) for channel in settings.channels],
        min_values=0,
        max_values=MOST_CHANNELS,
        required=False,
    )
    role: Part = ui.RoleSelect(
        custom_id="role",
        default_values=[discord.Object(settings.role)] if settings.role else [],
        min_values=0,
        required=False,
    )
    threads = parts.checkbox("threads", ticked=settings.threads)
    return parts.form(
        CustomId("admin.save", value="tables"),
        words("admin-tables-title"),
        lobby.pace_field(settings.pace, words),
        *(
            field(words(f"admin-field-{name}"), control, words(f"admin-about-{name}"))
            for name, control in (("channels", channels), ("threads", threads), ("role", role))
        ),
    )


def speech_form(settings: ServerSettings, words: Words) -> Form:
    names = language_names(words, "admin-language-auto")
    language = parts.menu("language", names, chosen=settings.language or AUTOMATIC)
    seasonal = parts.checkbox("seasonal", ticked=settings.seasonal)
    return parts.form(
        CustomId("admin.save", value="speech"),
        words("admin-speech-title"),
        field(words("admin-field-language"), language, words("admin-about-language")),
        field(words("admin-field-seasonal"), seasonal, words("admin-about-seasonal")),
    )


def reports_form(settings: ServerSettings, words: Words) -> Form:
    channel: Part = ui.ChannelSelect(
        custom_id="reports",
        channel_types=[discord.ChannelType.text],
        default_values=[discord.Object(settings.reports)] if settings.reports else [],
        min_values=0,
        required=False,
    )
    return parts.form(
        CustomId("admin.save", value="reports"),
        words("admin-reports-title"),
        field(words("admin-field-reports"), channel, words("admin-about-reports")),
    )


def game_form(settings: ServerSettings, name: str, game: Defaults, words: Words) -> Form:
    return parts.form(
        CustomId("admin.save", value=name),
        words(f"{name}-title"),
        *game.screens.options_fields(game, words),
        lobby.level_field(settings.level, words) if game.screens.has_levels else None,
    )


def confirm_reset(words: Words) -> Screen:
    return parts.note(
        words("admin-reset"),
        button(words("button-back"), CustomId("admin.settings")),
        button(words("admin-button-sure"), CustomId("admin.reset"), ButtonStyle.danger),
    )


def language_names(words: Words, automatic: str) -> dict[str, str]:
    """Each in its own words, so that somebody who is lost can find theirs."""
    return {AUTOMATIC: words(automatic)} | {name: catalog(name)("language") for name in languages()}


def _summary(settings: ServerSettings, game: Defaults, words: Words) -> list[str]:
    level = [words(f"level-{settings.level}")] if game.screens.has_levels else []
    return [*game.screens.options_summary(game.options, words), *level]
