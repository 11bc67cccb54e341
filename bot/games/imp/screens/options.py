"""Weird Little Elf in the lobby."""

from collections.abc import Mapping

from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens.game import WithOptions
from bot.screens.names import Names
from bot.screens.parts import Part, any_time, button, checkbox, field, menu
from rules.imp.moves import TWO_IMPS_SUGGESTED_FROM, Options, Subtlety, Themes

WAYS = ("text", "voice")


def text(view: ImpTable, words: Words) -> list[str]:
    options, many = view.options, len(view.players) >= TWO_IMPS_SUGGESTED_FROM
    chosen = {
        "imp-chosen-voice": options.voice,
        "imp-field-two": options.two_imps,
        f"imp-chosen-{options.rules}": options.rules is not Subtlety.ANY,
        f"imp-themes-{options.themes}": options.themes is not Themes.NONE,
        "imp-option-suggested": many and not options.two_imps,
    }
    lines = [words(key) for key, applies in chosen.items() if applies]
    if view.volunteers:
        lines.append(words("imp-jolliest", names=Names.of(view, words).all_of(view.volunteers)))
    return lines


def summary(options: Options, words: Words, lone: str = "one") -> list[str]:
    keys = [f"imp-way-{WAYS[options.voice]}", f"imp-option-{'two' if options.two_imps else lone}"]
    keys += [] if options.rules is Subtlety.ANY else [f"imp-rules-{options.rules}"]
    keys += [] if options.themes is Themes.NONE else [f"imp-themes-{options.themes}"]
    return [*map(words, keys)]


def buttons(view: ImpTable, words: Words) -> list[Part]:
    if view.seat in view.volunteers:
        return []
    return [button(words("imp-button-jolliest"), any_time(view, "lobby.volunteer"))]


def fields(view: WithOptions, words: Words) -> list[Part]:
    ways = menu(
        "way", {way: words(f"imp-way-{way}") for way in WAYS}, chosen=WAYS[view.options.voice]
    )
    two_imps = checkbox("two_imps", ticked=view.options.two_imps)
    kinds = {kind.value: words(f"imp-rules-{kind}") for kind in Subtlety}
    themes = {each.value: words(f"imp-themes-{each}") for each in Themes}
    return [
        field(words("imp-field-way"), ways, words("imp-about-way")),
        field(words("imp-field-two"), two_imps, words("imp-about-two")),
        field(
            words("imp-field-rules"),
            menu("rules", kinds, chosen=view.options.rules),
            words("imp-about-rules"),
        ),
        field(
            words("imp-field-themes"),
            menu("themes", themes, chosen=view.options.themes),
            words("imp-about-themes"),
        ),
    ]


def read(values: Mapping[str, str]) -> Options:
    rules = Subtlety(values.get("rules", Subtlety.ANY))
    themes = Themes(values.get("themes", Themes.NONE))
    return Options(values["way"] == "voice", bool(values["two_imps"]), rules, themes)
