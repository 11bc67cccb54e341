"""Weird Little Elf in the lobby."""

from collections.abc import Mapping

from bot.locales import Words
from bot.screens.imp.story import ImpTable
from bot.screens.names import Names
from bot.screens.parts import Part, any_time, button, checkbox, field, menu
from rules.imp.moves import TWO_IMPS_SUGGESTED_FROM, Options

WAYS = ("text", "voice")


def text(view: ImpTable, words: Words) -> list[str]:
    many = len(view.players) >= TWO_IMPS_SUGGESTED_FROM
    imps = "two" if view.options.two_imps else "suggested" if many else "one"
    jolliest = (
        words("imp-jolliest", names=Names.of(view, words).all_of(view.volunteers))
        if view.volunteers
        else words("imp-jolliest-nobody")
    )
    return [words(f"imp-way-{WAYS[view.options.voice]}"), words(f"imp-option-{imps}"), jolliest]


def buttons(view: ImpTable, words: Words) -> list[Part]:
    return [button(words("imp-button-jolliest"), any_time(view, "lobby.volunteer"))]


def fields(view: ImpTable, words: Words) -> list[Part]:
    ways = menu(
        "way", {way: words(f"imp-way-{way}") for way in WAYS}, chosen=WAYS[view.options.voice]
    )
    two_imps = checkbox("two_imps", ticked=view.options.two_imps)
    return [
        field(words("imp-field-way"), ways, words("imp-about-way")),
        field(words("imp-field-two"), two_imps, words("imp-about-two")),
    ]


def read(values: Mapping[str, str]) -> Options:
    return Options(voice=values["way"] == "voice", two_imps=bool(values["two_imps"]))
