"""The decks that a table draws from: its language's, its server's, and as subtle as it asked."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import median
from typing import Any

from bot.games.imp.decks import decks
from bot.games.imp.packs.cards import Kind, PackCard
from bot.games.imp.packs.pack_service import PackService, card_id
from bot.storage.queries.servers import Servers, ServerSettings
from bot.tables.model import Table
from rules.imp import cards
from rules.imp.cards import Question, Rule, SantaCard
from rules.imp.moves import Subtlety

KINDS = {
    cards.QUESTIONS: Kind.QUESTION,
    cards.TEXT_RULES: Kind.TEXT_RULE,
    cards.VOICE_RULES: Kind.VOICE_RULE,
}
FEWEST = 2  # the two sides of a Santa card, or the rules of two Imps
PRIOR_ROUNDS = 4  # average rounds that every rule is taken to have had, so that one says little


class ServerDecks:
    def __init__(self, servers: Servers, pack_service: PackService) -> None:
        self._servers = servers
        self._pack_service = pack_service

    async def deck(self, table: Table, name: str) -> tuple[str, Mapping[str, object]]:
        deck = decks(table.language)[name]
        pile = name if table.language == "en" else f"{table.language}/{name}"
        if name not in KINDS:
            return pile, deck
        settings, packs = (
            await self._servers.settings(table.guild),
            await self._pack_service.packs(table.guild),
        )
        own = {
            card_id(card): card
            for pack in packs.values()
            for card in pack.cards
            if pack.enabled
            and card.kind is KINDS[name]
            and (settings.seasonal or not card.seasonal)
        }
        if name == cards.QUESTIONS:
            return pile, _questions(deck, own, settings)
        rules = {key: Rule(card.text, card.when, card.check, id=key) for key, card in own.items()}
        if settings.built_in or len(rules) < FEWEST:
            rules = {**deck, **rules}
        if table.options.rules is Subtlety.ANY:
            return pile, rules
        return pile, _half(
            rules, table.options.rules, await self._pack_service.store.catches(table.guild)
        )


def _questions(
    deck: Mapping[str, SantaCard], own: Mapping[str, PackCard], settings: ServerSettings
) -> Mapping[str, SantaCard]:
    any_card = next(iter(deck.values()))

    def paired(questions: list[tuple[str, Question]]) -> dict[str, SantaCard]:
        """An odd one out shares the first, or if it is alone, a built-in question."""
        spare = questions[0] if questions[1:] else ("", any_card.blue)
        pairs = zip(questions[::2], [*questions[1::2], spare], strict=False)
        return {f"{a}+{b}": SantaCard(red, blue, any_card.idiom) for (a, red), (b, blue) in pairs}

    ours = paired([(key, Question(c.text, c.samples, c.seasonal)) for key, c in own.items()])
    if not settings.built_in and len(own) >= FEWEST:
        return ours
    if not settings.seasonal:
        deck = paired([(key, replace(card.blue, seasonal=False)) for key, card in deck.items()])
    return {**deck, **ours}


def _half(
    rules: Mapping[str, Any], wanted: Subtlety, catches: Mapping[str, tuple[int, int]]
) -> Mapping[str, Rule]:
    """The half that is caught least, or most. A rule with no record counts as average."""
    records = {key: catches.get(rule.id, (0, 0)) for key, rule in rules.items()}
    caught, dealt = map(sum, zip(*records.values(), strict=True))
    usual, sign = caught / max(1, dealt), 1 if wanted is Subtlety.SUBTLE else -1
    rates = {
        key: sign * (c + PRIOR_ROUNDS * usual) / (n + PRIOR_ROUNDS)
        for key, (c, n) in records.items()
    }
    most = max(median(rates.values()), sorted(rates.values())[FEWEST - 1])
    return {key: rule for key, rule in rules.items() if rates[key] <= most}
