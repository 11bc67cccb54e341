"""A server's packs, a pack's cards, and the suggestions that wait for a verdict."""

import re
from collections.abc import Mapping, Sequence
from math import ceil

from discord import ButtonStyle

from bot.games.imp.packs.cards import Kind, PackCard, PackError
from bot.games.imp.packs.cells import cells_of
from bot.games.imp.packs.files import writing
from bot.games.imp.packs.pack_service import HOME, Pack, Suggestion, card_id
from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.parts import Part, Screen, button, lines, row, small
from bot.screens.text import clip, escape
from rules.text import fold

CARDS_A_PAGE = 6
DETAILS = ("samples", "count", "letters", "words", "who")


def settings_row(waiting: int, words: Words) -> Part:
    return row(
        button(words("admin-button-packs"), CustomId("packs.list")),
        button(words("admin-button-suggestions", count=waiting), CustomId("packs.review")),
    )


def pack_list(packs: Mapping[int, Pack], built_in: bool, words: Words) -> Screen:
    listed = [
        lines(_heading(pack, words), small(_contents(pack, words))) for pack in packs.values()
    ]
    names = {str(pack.id): _name(pack, words) for pack in packs.values()}
    opener = parts.menu(CustomId("packs.open"), names, placeholder=words("packs-menu-open"))
    return parts.screen(
        words("packs-heading"),
        parts.beside(
            words("packs-built-in", on=int(built_in)),
            _switch(CustomId("packs.built-in", value=str(int(not built_in))), built_in, words),
        ),
        lines(*listed) or words("packs-none"),
        row(opener) if packs else None,
        small(words("packs-upload")),
        adding(f"{HOME}", "packs.form", words),
        row(button(words("admin-button-settings"), CustomId("admin.settings"))),
    )


def page(pack: Pack, number: int, catches: Mapping[str, tuple[int, int]], words: Words) -> Screen:
    """A number past the end gives the last page, where a new card is."""
    count = max(1, ceil(len(pack.cards) / CARDS_A_PAGE))
    number = min(max(number, 1), count)
    shown = pack.cards[(number - 1) * CARDS_A_PAGE : number * CARDS_A_PAGE]

    def to(action: str, value: object = "") -> CustomId:
        return CustomId(f"packs.{action}", value=f"{pack.id}.{value}")

    choices = {card_id(card): clip(card.text, 100) for card in shown}
    remover = parts.menu(to("take-out", number), choices, placeholder=words("packs-menu-take-out"))
    turns = [
        button(words(label), to("page", other), live=1 <= other <= count)
        for label, other in (("button-back", number - 1), ("button-next", number + 1))
    ]
    return parts.screen(
        parts.beside(
            lines(_heading(pack, words), small(_contents(pack, words))),
            _switch(to("switch", int(not pack.enabled)), pack.enabled, words),
        ),
        parts.divider(),
        *(describe(card, words, catches.get(card_id(card))) for card in shown),
        small(words("packs-page", page=number, pages=count)) if count > 1 else None,
        row(*turns) if count > 1 else None,
        row(remover) if shown else None,
        adding(str(pack.id), "packs.form", words),
        row(
            button(words("packs-button-all"), CustomId("packs.list")),
            button(words("packs-button-export"), to("export"), live=bool(shown)),
            button(words("packs-button-remove"), to("ask-remove")),
        ),
    )


def export(pack: Pack, words: Words) -> Screen:
    name = _name(pack, words)
    stem = "-".join(re.findall("[A-Za-z0-9]+", fold(name))) or "pack"
    return parts.screen(
        words("packs-exported", name=escape(name)),
        parts.Download(f"{stem}.csv", writing.as_csv(pack.cards)),
        parts.Download(f"{stem}.json", writing.as_pack(name, pack.cards)),
        accent=None,
    )


def confirm_removal(pack: Pack, words: Words) -> Screen:
    return parts.note(
        words("packs-remove", name=escape(_name(pack, words)), count=len(pack.cards)),
        button(words("button-back"), CustomId("packs.page", value=f"{pack.id}.1")),
        button(
            words("admin-button-sure"),
            CustomId("packs.remove", value=f"{pack.id}."),
            ButtonStyle.danger,
        ),
    )


def review(waiting: Sequence[Suggestion], words: Words) -> Screen:
    back = button(words("admin-button-settings"), CustomId("admin.settings"))
    if not waiting:
        return parts.note(words("packs-no-suggestions"), back)
    first = waiting[0]
    verdicts = [
        button(
            words(f"packs-button-{name}"),
            CustomId("packs.settle", value=f"{first.id}.{name}"),
            style,
        )
        for name, style in (("approve", ButtonStyle.success), ("reject", ButtonStyle.danger))
    ]
    return parts.screen(
        words("packs-suggestion", player=f"<@{first.user}>", count=len(waiting)),
        describe(first.card, words, whole=True),
        row(*verdicts, back),
    )


def adding(target: str, action: str, words: Words) -> Part:
    return row(
        *(
            button(words(f"packs-button-{shape}"), CustomId(action, value=f"{target}.{shape}"))
            for shape in ("question", "rule")
        )
    )


def cause(error: PackError, words: Words) -> str:
    quoted = {"quoted": escape(str(error.values["quoted"]))} if "quoted" in error.values else {}
    return PackError(error.key, error.row, **error.values | quoted).say(words)


def describe(
    card: PackCard, words: Words, record: tuple[int, int] | None = None, *, whole: bool = False
) -> str:
    """Whoever approves a card sees it `whole`, since all of it can reach a table."""
    if card.kind is Kind.QUESTION:
        facts = [words("packs-season", christmas=int(card.seasonal))]
    else:
        facts = [words(f"packs-kind-{card.kind}-{card.when}")]
    if check := card.check:
        facts.append(words("packs-checked", family=check.family))
    if record:
        facts.append(words("packs-caught", caught=record[0], dealt=record[1]))
    cells = cells_of(card)
    details = " · ".join(filter(None, (cells[name].replace("|", ", ") for name in DETAILS)))
    details = escape(details if whole else clip(details, 60))
    return lines(f"**{escape(card.text)}**", small(" · ".join(filter(None, [*facts, details]))))


def _name(pack: Pack, words: Words) -> str:
    return pack.name or words("packs-home")


def _heading(pack: Pack, words: Words) -> str:
    return words("packs-pack", name=escape(_name(pack, words)), on=int(pack.enabled))


def _contents(pack: Pack, words: Words) -> str:
    questions = sum(card.kind is Kind.QUESTION for card in pack.cards)
    return words("packs-contents", questions=questions, rules=len(pack.cards) - questions)


def _switch(custom_id: CustomId, on: bool, words: Words) -> Part:
    return button(words("packs-button-off" if on else "packs-button-on"), custom_id)
