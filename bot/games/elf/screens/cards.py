"""Cards and claims, as words, pictures and buttons."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.locales import Words
from bot.screens import emoji, parts
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Part
from bot.tables.views import TableView
from rules.elf.cards import Card, Hand
from rules.elf.facts import News, Passed, Talk
from rules.elf.moves import Options
from rules.elf.views import View

ElfTable = TableView[Options, View]


def name(card: Card, words: Words) -> str:
    return words("elf-card", rank=card.value)


def one(card: Card, words: Words) -> str:
    return words("elf-a-card", rank=card.value)


def several(card: Card, words: Words) -> str:
    return words("elf-cards", rank=card.value)


def face(card: Card, words: Words) -> str:
    return emoji.text(card.name.lower(), f"`{name(card, words)}`")


def spread(hand: Hand, words: Words) -> str:
    return " ".join(face(card, words) for card in hand)


def button(
    card: Card, custom_id: CustomId, words: Words, style: ButtonStyle = ButtonStyle.secondary
) -> Part:
    picture = card.name.lower()
    label = "" if emoji.find(picture) else name(card, words)
    return parts.button(label, custom_id, style, emoji=picture)


def talk(said: Talk, words: Words, shown: Callable[[Card, Words], str] = face) -> list[str]:
    pairs = (("elf-needs", said.need), ("elf-has", said.have))
    return [words(key, card=shown(card, words)) for key, card in pairs if card is not None]


def news(item: News, names: Names, words: Words) -> str:
    pair = {"giver": names[item.giver], "receiver": names[item.receiver]}
    if not isinstance(item, Passed):
        return words("elf-news-skipped" if item.agreed else "elf-news-not-skipped", **pair)
    claims = dict(
        zip(("first", "second"), (face(card, words) for card in item.claims), strict=False)
    )
    return words(f"elf-news-took-{item.taken}-of-{len(item.claims)}", **pair, **claims)
