"""Whether two cards say the same, though they were typed differently."""

import re
from functools import cache

from bot.games.imp.packs.cards import Kind, PackCard
from bot.locales import languages
from rules.imp import cards
from rules.imp.deck_files import decks, theme_cards
from rules.imp.moves import Themes
from rules.text import spelt

_UNHEARD = re.compile(r"[\s.,;:!?¡¿…'\"\u2018\u2019“”«»-]")

Gist = tuple[Kind, str]


def gist(card: PackCard) -> Gist:
    """Without case, accents, spaces or punctuation."""
    return card.kind, _UNHEARD.sub("", spelt(card.text)) or card.text


def is_built_in(card: PackCard) -> bool:
    return any(gist(card) in _built_in(language) for language in languages())


@cache
def _built_in(language: str) -> frozenset[Gist]:
    usual = decks(language)
    themed = (theme_cards(theme, language) for theme in Themes.BOTH.each)
    santas = [card for deck in (usual[cards.QUESTIONS], *themed) for card in deck.values()]
    texts = {
        Kind.QUESTION: [side for card in santas for side in (card.red, card.blue)],
        Kind.TEXT_RULE: usual[cards.TEXT_RULES].values(),
        Kind.VOICE_RULE: usual[cards.VOICE_RULES].values(),
    }
    return frozenset(gist(PackCard(kind, each.text)) for kind in texts for each in texts[kind])
