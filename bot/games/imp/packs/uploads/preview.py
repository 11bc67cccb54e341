"""What an upload will do, before it does anything. Ids hold `upload.pack.doubtful.seen`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

import discord
from discord import ButtonStyle, ui

from bot.games.imp.packs import pack_names, screens
from bot.games.imp.packs.cards import Kind, PackCard
from bot.games.imp.packs.files.findings import HEADING, LeftOut, identity
from bot.games.imp.packs.pack_names import LONGEST_NAME
from bot.games.imp.packs.pack_service import HOME, PACKS_A_SERVER, Pack
from bot.games.imp.packs.typed import quote
from bot.games.imp.packs.uploads.upload import Upload
from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.parts import Form, Part, Screen, button, field, lines, row, small
from bot.screens.text import clip, escape

CARDS_SHOWN, ROWS_SHOWN, COLUMNS_SHOWN = 3, 3, 8
LONGEST_PASTED = 4000  # Discord's limit


@dataclass(frozen=True, slots=True)
class Choice:
    upload: int
    pack: int | None  # to replace
    with_doubtful: bool = False
    seen: str = ""  # the pack's `fingerprint` when the owner was told what would go

    @classmethod
    def of(cls, custom_id: CustomId) -> "Choice":
        upload, pack, doubtful, seen = custom_id.value.split(".")
        return cls(int(upload), int(pack) if pack else None, doubtful == "1", seen)

    def to(self, action: str) -> CustomId:
        pack = "" if self.pack is None else self.pack
        value = f"{self.upload}.{pack}.{self.with_doubtful:d}.{self.seen}"
        return CustomId(f"upload.{action}", value=value)


def fingerprint(pack: Pack) -> str:
    return f"{crc32(repr(pack.cards).encode()):x}"


def paste_form(words: Words) -> Form:
    name = ui.TextInput[Form](custom_id="name", max_length=LONGEST_NAME)
    text = ui.TextInput[Form](
        custom_id="text", style=discord.TextStyle.paragraph, max_length=LONGEST_PASTED
    )
    return parts.form(
        CustomId("upload.pasted"),
        words("upload-paste-title"),
        field(words("upload-field-name"), name),
        field(words("upload-field-text"), text, words("upload-about-text")),
    )


def handed_back(cause: str, pasted: str) -> Screen:
    """As a file, since it may be too long for a message."""
    return parts.screen(cause, parts.Download("list.txt", pasted.encode("utf-8-sig")), accent=None)


def preview(
    upload: Upload, choice: Choice, packs: Mapping[int, Pack], words: Words, news: str = ""
) -> Screen:
    cards = upload.taken(with_doubtful=choice.with_doubtful)
    kept = upload.doubtful if choice.with_doubtful else []
    left_out = [each for each in upload.left_out if each not in kept]
    old = None if choice.pack is None else packs.get(choice.pack)
    name = new_name(upload, packs, words)
    shown = screens.name_of(old, words) if old else name
    return parts.screen(
        lines(
            words("upload-heading", name=escape(shown), cards=len(cards)),
            counts(cards, words),
            *(small(_example(card, words)) for card in _first_few(cards)),
        ),
        small(_ignored(upload.ignored, words)),
        *_left_out(left_out, words),
        *_doubtful(upload, choice, words),
        news,
        *(_offer(upload, choice, cards, packs, words) if cards else ()),
    )


def new_name(upload: Upload, packs: Mapping[int, Pack], words: Words) -> str:
    return pack_names.unused(upload.name or words("upload-unnamed"), [*packs.values()])


def done(pack: Pack, *, is_new: bool, words: Words) -> Screen:
    outcome = words(
        "upload-created" if is_new else "upload-replaced", name=escape(screens.name_of(pack, words))
    )
    return parts.screen(
        lines(
            outcome, counts(pack.cards, words), small(words("upload-dealt", on=int(pack.enabled)))
        ),
        row(
            button(words("upload-button-open"), CustomId("packs.page", value=f"{pack.id}.1")),
            button(words("packs-button-all"), CustomId("packs.list")),
        ),
    )


def counts(cards: Sequence[PackCard], words: Words) -> str:
    questions, text, voice = (sum(card.kind is kind for card in cards) for kind in Kind)
    return words("upload-counts", questions=questions, rules=text, voice=voice)


def _first_few(cards: Sequence[PackCard]) -> list[PackCard]:
    """The first of each kind among them, so that a rule that was misread is seen."""
    firsts = {card.kind: card for card in reversed(cards)}.values()
    chosen = [*dict.fromkeys([*firsts, *cards[:CARDS_SHOWN]])][:CARDS_SHOWN]
    return sorted(chosen, key=cards.index)


def _example(card: PackCard, words: Words) -> str:
    return words("upload-example", kind=card.kind.value, text=escape(clip(card.text, 70)))


def _ignored(columns: Sequence[str], words: Words) -> str | None:
    names = [words("imp-quoted", text=escape(column)) for column in columns[:COLUMNS_SHOWN]]
    more = len(columns) - len(names)
    return words("upload-ignored", columns=", ".join(names), more=more) if names else None


def _left_out(left_out: Sequence[LeftOut], words: Words) -> list[Part | str | None]:
    """Faults come before headings. If there are many, all are in a file."""
    if all(each.cause == HEADING for each in left_out) and len(left_out) <= ROWS_SHOWN:
        headings = ", ".join(words("imp-quoted", text=escape(quote(e.text))) for e in left_out)
        return [small(words("upload-headings", headings=headings))] if left_out else []
    first = sorted(left_out, key=lambda each: (not each.is_fault, not each.card))[:ROWS_SHOWN]
    told = (_in_sheet(escape(e.sheet), screens.cause(e.error, words), words) for e in first)
    has_file = len(left_out) > ROWS_SHOWN
    heading = words("upload-left-out", count=len(left_out), file=int(has_file))
    text = lines(heading, *map(small, told))
    if not has_file:
        return [text]
    report = "\r\n\r\n".join(
        f"{_in_sheet(each.sheet, each.error.say(words), words)}\r\n{each.text}".rstrip()
        for each in left_out
    )
    return [text, parts.Download("left-out.txt", f"{report}\r\n".encode("utf-8-sig"))]


def _in_sheet(sheet: str, cause: str, words: Words) -> str:
    return words("upload-in-sheet", sheet=sheet, cause=cause) if sheet else cause


def _doubtful(upload: Upload, choice: Choice, words: Words) -> list[Part]:
    if not upload.doubtful:
        return []
    label = "upload-button-drop-doubtful" if choice.with_doubtful else "upload-button-keep-doubtful"
    other = replace(choice, with_doubtful=not choice.with_doubtful)
    return [row(button(words(label, count=len(upload.doubtful)), other.to("preview")))]


def _offer(
    upload: Upload,
    choice: Choice,
    cards: Sequence[PackCard],
    packs: Mapping[int, Pack],
    words: Words,
) -> list[Part | str | None]:
    """To create a pack or to replace one, or where that is not clear, both."""
    has_room = len(packs.keys() - {HOME}) < PACKS_A_SERVER
    name, anew = new_name(upload, packs, words), replace(choice, pack=None)
    cancel = button(words("upload-button-cancel"), anew.to("cancel"))
    if choice.pack is not None and (old := packs.get(choice.pack)):
        told, choice = _losses(old, cards, words), replace(choice, seen=fingerprint(old))
        style = ButtonStyle.success if upload.replacing else ButtonStyle.secondary
        buttons = [button(words("upload-button-replace"), choice.to("import"), style)]
        if has_room and not upload.replacing:
            buttons.append(button(words("upload-button-keep-both"), anew.to("import")))
        return [told, row(*buttons, cancel)]
    label = "upload-button-create" if upload.replacing else "upload-button-import"
    create = button(words(label), anew.to("import"), ButtonStyle.success)
    if has_room and not upload.replacing:
        return [row(create, cancel)]
    others = {str(pack.id): screens.name_of(pack, words) for pack in packs.values() if pack.cards}
    asked = (
        words("upload-which", name=escape(name))
        if has_room
        else words("upload-no-room", most=PACKS_A_SERVER)
    )
    chooser = parts.menu(anew.to("choose"), others, placeholder=words("upload-menu-replace"))
    return [asked, row(chooser) if others else None, row(*[create] * has_room, cancel)]


def _losses(old: Pack, cards: Sequence[PackCard], words: Words) -> str:
    """A plain list has a card's text, but not its check or its samples."""
    new = {identity(card): card for card in cards}
    going = sum(identity(card) not in new for card in old.cards)
    changing = sum(new.get(identity(card), card) != card for card in old.cards)
    told = [
        words("upload-replaces", name=escape(screens.name_of(old, words)), has=len(old.cards)),
        words("upload-going", count=going) if going or not changing else "",
        words("upload-changing", count=changing) if changing else "",
    ]
    return " ".join(filter(None, told))
