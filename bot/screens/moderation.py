"""Choosing a player's text, to report it or to take it down, and the report itself."""

from collections.abc import Sequence
from enum import StrEnum

from discord import ButtonStyle

from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Part, Screen, any_time, button, lines, row
from bot.screens.text import clip, escape
from bot.tables.types import Person
from bot.tables.views import AnyView, Text

TEXTS_A_PAGE = 25
LABEL_ROOM = 100


class Purpose(StrEnum):
    REPORT = "report"
    TAKE_DOWN = "take-down"


def buttons(view: AnyView, words: Words, *, moderator: bool) -> Part | None:
    """For the More screen."""
    offered = {Purpose.REPORT: not view.place.tokens_only, Purpose.TAKE_DOWN: moderator}
    found = [button(words(f"button-ask-{p}"), _page_id(view, p, 0)) for p in offered if offered[p]]
    return row(*found) if found else None


def choose(
    view: AnyView,
    texts: Sequence[Text],
    purpose: Purpose,
    page: int,
    words: Words,
    *,
    is_oldest: bool = False,
) -> Screen:
    names, last = Names.of(view, words), max(len(texts) - 1, 0) // TEXTS_A_PAGE
    page = min(max(page, 0), last)
    choices = {
        text.key: clip(f"{names.label(text.seat)}: {text.text}", LABEL_ROOM)
        for text in texts[page * TEXTS_A_PAGE :][:TEXTS_A_PAGE]
    }
    chooser = parts.menu(
        any_time(view, "moderation.pick", purpose), choices, placeholder=words("menu-text")
    )
    turns = [
        button(words(label), _page_id(view, purpose, to), live=0 <= to <= last)
        for label, to in (("button-back", page - 1), ("button-next", page + 1))
    ]
    earlier = button(words("button-earlier-game"), any_time(view, "moderation.earlier", purpose))
    buttons = [*(turns if last else ()), *(() if is_oldest else (earlier,))]
    return parts.screen(
        words(f"{purpose}-which" if choices else "moderation-no-texts"),
        row(chooser) if choices else None,
        row(*buttons) if buttons else None,
        parts.small(words("moderation-oldest")) if is_oldest else None,
    )


def confirm(view: AnyView, text: Text, purpose: Purpose, words: Words) -> Screen:
    name = Names.of(view, words)[text.seat]
    sure = any_time(view, f"moderation.{purpose}", text.key)
    return parts.screen(
        lines(
            words("moderation-quoted", name=name, text=escape(text.text)), words(f"{purpose}-sure")
        ),
        row(
            button(words("button-back"), _page_id(view, purpose, 0)),
            button(words(f"button-{purpose}"), sure, ButtonStyle.danger),
        ),
    )


def report(view: AnyView, text: Text, reporter: Person, words: Words) -> str:
    """Names are not mentions, and each comes with its id, since a name can be changed."""
    writer = view.players[text.seat]
    return words(
        "report-message",
        reporter=Names([reporter], words)[0],
        reporter_id=str(reporter.user),
        writer=Names.of(view, words)[text.seat],
        writer_id=str(writer.user) if isinstance(writer, Person) else "-",
        channel=f"<#{view.channel}>",
        text=escape(text.text),
    )


def _page_id(view: AnyView, purpose: Purpose, page: int) -> CustomId:
    return any_time(view, "moderation.texts", f"{purpose}.{page}")
