"""Elf's options in the lobby."""

from collections.abc import Mapping

from bot.games.elf.screens.cards import ElfTable
from bot.locales import Words
from bot.screens.game import WithOptions
from bot.screens.parts import Part, checkbox, field, menu
from rules.elf.moves import EXTRA_JOKERS, Options


def text(view: ElfTable, words: Words) -> list[str]:
    options = view.options
    chosen = {
        "elf-chosen-jokers": options.jokers,
        "elf-field-third": options.third_card_any,
        "elf-field-skipping": options.skipping,
        "elf-option-skipping-suggested": view.is_rematch and not options.skipping,
    }
    return [words(key, jokers=options.jokers or 0) for key, applies in chosen.items() if applies]


def summary(options: Options, words: Words, unskipped: str = "off") -> list[str]:
    skipping = "on" if options.skipping else unskipped
    return [
        words("elf-option-jokers", jokers=options.jokers or 0),
        words("elf-option-third-any" if options.third_card_any else "elf-option-third-usual"),
        words(f"elf-option-skipping-{skipping}"),
    ]


def fields(view: WithOptions, words: Words) -> list[Part]:
    options = view.options
    jokers = {str(n): words("elf-option-jokers", jokers=n) for n in (0, *EXTRA_JOKERS)}
    controls = {
        "jokers": menu("jokers", jokers, chosen=str(options.jokers or 0)),
        "third": checkbox("third", ticked=options.third_card_any),
        "skipping": checkbox("skipping", ticked=options.skipping),
    }
    return [
        field(words(f"elf-field-{name}"), control, words(f"elf-about-{name}"))
        for name, control in controls.items()
    ]


def read(values: Mapping[str, str]) -> Options:
    return Options(int(values["jokers"]) or None, bool(values["third"]), bool(values["skipping"]))
