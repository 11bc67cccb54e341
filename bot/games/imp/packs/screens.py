"""A server's packs, a pack's cards, and the suggestions that wait for a verdict."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from discord import ButtonStyle

from bot.games.imp.packs import stock
from bot.games.imp.packs.cards import Kind, PackCard, PackError
from bot.games.imp.packs.check_wording import sentence
from bot.games.imp.packs.files import writing
from bot.games.imp.packs.pack_names import file_stem
from bot.games.imp.packs.pack_service import HOME, Pack, Suggestion, card_id
from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.parts import Part, Screen, button, lines, row, small
from bot.screens.text import clip, escape
from bot.storage.queries.packs import OWN
from rules.imp.computer.part import can_obey
from rules.text import tidy

CARDS_A_PAGE = 6
SUGGESTIONS_SHOWN = 8


def settings_row(waiting: int, words: Words) -> Part:
    return row(
        button(words("admin-button-packs"), CustomId("packs.list")),
        button(words("admin-button-suggestions", count=waiting), CustomId("packs.review")),
    )


def pack_list(
    packs: Mapping[int, Pack], built_in: bool, words: Words, *, seasonal: bool = True
) -> Screen:
    listed = [
        lines(_heading(pack, words), small(_contents(pack, words))) for pack in packs.values()
    ]
    names = {str(pack.id): name_of(pack, words) for pack in packs.values()}
    opener = parts.menu(CustomId("packs.open"), names, placeholder=words("packs-menu-open"))
    return parts.screen(
        words("packs-heading"),
        parts.beside(
            words("packs-built-in", on=int(built_in)),
            _switch(CustomId("packs.built-in", value=str(int(not built_in))), built_in, words),
        ),
        None if built_in else _shortages(packs, seasonal, words),
        None if built_in else parts.divider(),
        lines(*listed) or words("packs-none"),
        row(opener) if packs else None,
        small(words("packs-upload")),
        adding(f"{HOME}", "packs.form", words),
        row(
            button(words("upload-button-paste"), CustomId("upload.paste")),
            button(words("admin-button-settings"), CustomId("admin.settings")),
        ),
    )


def page(
    pack: Pack,
    number: int,
    catches: Mapping[str, tuple[int, int]],
    words: Words,
    *,
    news: Sequence[Part | str | None] = (),
) -> Screen:
    """A number past the end gives the last page, where a new card is."""
    count = max(1, ceil(len(pack.cards) / CARDS_A_PAGE))
    number = min(max(number, 1), count)
    shown = pack.cards[(number - 1) * CARDS_A_PAGE : number * CARDS_A_PAGE]

    def to(action: str, value: object = "") -> CustomId:
        return CustomId(f"packs.{action}", value=f"{pack.id}.{value}")

    choices = {card_id(card): clip(card.text, 100) for card in shown}
    remover = parts.menu(to("take-out", number), choices, placeholder=words("packs-menu-take-out"))
    opening = CustomId("card.open", value=str(pack.id))
    opener = parts.menu(opening, choices, placeholder=words("packs-menu-card"))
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
        *news,
        *(row(each) for each in (opener, remover) if shown),
        adding(str(pack.id), "packs.form", words),
        row(
            button(words("packs-button-all"), CustomId("packs.list")),
            button(words("packs-button-export"), to("export"), live=bool(shown)),
            button(words("packs-button-remove"), to("ask-remove")),
        ),
    )


def page_of(place: int) -> int:
    return place // CARDS_A_PAGE + 1


def added(pack: Pack, card: PackCard, words: Words) -> Part | str:
    said = words("packs-added")
    return parts.beside(said, _try(_target(pack, card), words)) if card.check else said


def removed(pack: Pack, card: PackCard, words: Words) -> Part:
    return parts.beside(
        words("packs-removed", text=escape(clip(card.text, 60))),
        button(words("packs-button-undo"), CustomId("packs.undo", value=_target(pack, card, "."))),
    )


def one_card(
    pack: Pack, card: PackCard, record: tuple[int, int] | None, news: str, words: Words
) -> Screen:
    target, number = _target(pack, card), page_of(pack.cards.index(card))
    removing = CustomId("packs.drop", value=_target(pack, card, "."))
    return parts.screen(
        lines(
            small(words("card-in-pack", name=escape(name_of(pack, words)))),
            describe(card, words, record, whole=True),
        ),
        parts.divider() if news else None,
        news,
        row(
            button(words("button-edit"), CustomId("card.form", value=target), ButtonStyle.primary),
            *([_try(target, words)] if card.check else []),
            button(words("card-button-remove"), removing),
            button(words("button-back"), CustomId("packs.page", value=f"{pack.id}.{number}")),
        ),
    )


def export(pack: Pack, words: Words, packs: Iterable[Pack] = ()) -> Screen:
    name = name_of(pack, words)
    stem = file_stem(name, pack, packs)
    return parts.screen(
        words("packs-exported", name=escape(name)),
        parts.Download(f"{stem}.csv", writing.as_csv(pack.cards)),
        parts.Download(f"{stem}.json", writing.as_pack(name, pack.cards)),
        accent=None,
    )


def confirm_removal(pack: Pack, words: Words) -> Screen:
    return parts.note(
        words("packs-remove", name=escape(name_of(pack, words)), count=len(pack.cards)),
        button(words("button-back"), CustomId("packs.page", value=f"{pack.id}.1")),
        button(
            words("admin-button-sure"),
            CustomId("packs.remove", value=f"{pack.id}."),
            ButtonStyle.danger,
        ),
    )


def review(
    waiting: Sequence[Suggestion], words: Words, *, news: str = "", tried: str = ""
) -> Screen:
    """`news` is of the last verdict, and `tried` of a trial of the first suggestion."""
    back = button(words("admin-button-settings"), CustomId("admin.settings"))
    if not waiting:
        return parts.screen(news, words("packs-no-suggestions"), row(back), accent=None)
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
        news,
        parts.divider() if news else None,
        words("packs-suggestion", player=f"<@{first.user}>", count=len(waiting)),
        describe(first.card, words, whole=True),
        tried,
        row(*verdicts, *([_try(str(first.id), words)] if first.card.check else []), back),
    )


def verdict(before: Suggestion, approved: bool, holder: Pack | None, words: Words) -> str:
    """`before` has a verdict already if another owner was first."""
    text = escape(before.card.text)
    if before.approved is not None:
        return words("packs-verdict-late", approved=int(before.approved), text=text)
    if not approved:
        return words("packs-verdict-rejected", text=text)
    holder = holder or Pack(HOME, "")
    name = escape(name_of(holder, words))
    return words("packs-verdict-approved", text=text, name=name, on=int(holder.enabled))


def thanks(card: PackCard, dms: bool, words: Words) -> Screen:
    return parts.screen(
        words("packs-suggested", dms=int(dms)), describe(card, words, whole=True), accent=None
    )


def suggested(earlier: Sequence[Suggestion], words: Words) -> str | None:
    """What became of a player's latest suggestions."""
    fates = {None: "waiting", True: "approved", False: "rejected"}
    listed = [
        words("packs-fate", fate=fates[each.approved], text=escape(clip(each.card.text, 60)))
        for each in earlier[::-1][:SUGGESTIONS_SHOWN]
    ]
    return lines(words("packs-yours"), *listed) if listed else None


def verdict_dm(card: PackCard, approved: bool, server: str | None, words: Words) -> str:
    where = escape(tidy(server)) if server else words("letter-some-server")
    said = words("packs-dm", approved=int(approved), server=where, text=escape(card.text))
    return lines(said, small(words("letter-turn-off")))


def adding(target: str, action: str, words: Words) -> Part:
    return row(
        *(
            button(words(f"packs-button-{shape}"), CustomId(action, value=f"{target}.{shape}"))
            for shape in ("question", "rule", "action")
        )
    )


def cause(error: PackError, words: Words) -> str:
    quoted = {"quoted": escape(str(error.values["quoted"]))} if "quoted" in error.values else {}
    return PackError(error.key, error.row, **error.values | quoted).say(words)


def describe(
    card: PackCard, words: Words, record: tuple[int, int] | None = None, *, whole: bool = False
) -> str:
    """Whoever approves a card sees it `whole`, since all of it can reach a table."""
    check = card.check and sentence(card.check, card.when, words, whole=whole)
    if card.kind is Kind.QUESTION:
        samples = " | ".join(card.samples)
        facts = [words("packs-season", christmas=int(card.seasonal))]
        facts += [escape(samples if whole else clip(samples, 60))]
    elif check:
        facts = [check]
    else:
        facts = [words(f"packs-kind-{card.kind}-{card.when}"), words("packs-judged")]
    about = " · ".join(filter(None, facts))
    return lines(
        f"**{escape(card.text)}**",
        about if whole else small(about),
        small(words("packs-caught", caught=record[0], dealt=record[1])) if record else None,
    )


def _shortages(packs: Mapping[int, Pack], seasonal: bool, words: Words) -> str:
    """What is dealt of each kind while the built-in cards are off."""
    own = {kind: stock.in_play(packs.values(), kind, seasonal=seasonal) for kind in Kind}
    said = []
    for kind, cards in own.items():
        count = len(cards)
        supply = (
            "short" if count < stock.FEWEST else "few" if count < stock.ROUNDS_A_GAME else "full"
        )
        said.append(words(f"packs-stock-{supply}", kind=kind.value, count=count))
    rules = [*map(stock.as_rule, own[Kind.TEXT_RULE].values())]
    if rules and sum(map(can_obey, rules)) < stock.FEWEST:
        said.append(words("packs-stock-computers"))
    return lines(*map(small, said))


def _target(pack: Pack, card: PackCard, between: str = "-") -> str:
    return f"{pack.id}{between}{card_id(card).removeprefix(OWN)}"


def _try(target: str, words: Words) -> Part:
    return button(words("card-button-try"), CustomId("card.try", value=target))


def name_of(pack: Pack, words: Words) -> str:
    return pack.name or words("packs-home")


def _heading(pack: Pack, words: Words) -> str:
    return words("packs-pack", name=escape(name_of(pack, words)), on=int(pack.enabled))


def _contents(pack: Pack, words: Words) -> str:
    questions = sum(card.kind is Kind.QUESTION for card in pack.cards)
    return words("packs-contents", questions=questions, rules=len(pack.cards) - questions)


def _switch(custom_id: CustomId, on: bool, words: Words) -> Part:
    return button(words("packs-button-off" if on else "packs-button-on"), custom_id)
