"""The decks that a table draws from: its language's, its server's, and as subtle as it asked."""

import re
from collections.abc import Mapping
from dataclasses import replace
from statistics import median
from typing import Any, TypeVar

from bot.games.imp.decks import decks
from bot.games.imp.packs.cards import Kind, PackCard
from bot.games.imp.packs.pack_service import PackService
from bot.games.imp.packs.stock import FEWEST, as_rule, in_play
from bot.storage import codec
from bot.storage.queries.servers import Servers, ServerSettings
from bot.tables.dealer import Deck, Stacked
from bot.tables.model import Table
from rules.game import chance
from rules.imp import cards, opening
from rules.imp.cards import Question, Rule, SantaCard
from rules.imp.computer.part import can_obey
from rules.imp.deck_files import theme_cards
from rules.imp.facts import Asked, Role
from rules.imp.moves import Subtlety, Themes

KINDS = {
    cards.QUESTIONS: Kind.QUESTION,
    cards.TEXT_RULES: Kind.TEXT_RULE,
    cards.VOICE_RULES: Kind.VOICE_RULE,
}
PRIOR_ROUNDS = 4  # average rounds that every rule is taken to have had, so that one says little

Fact = TypeVar("Fact")


class ServerDecks:
    def __init__(self, servers: Servers, pack_service: PackService) -> None:
        self._servers = servers
        self._pack_service = pack_service

    async def deck(self, table: Table, name: str) -> tuple[str, Mapping[str, object]]:
        deck = decks(table.language)[name]
        pile = name if table.language == "en" else f"{table.language}/{name}"
        if name not in KINDS:
            return pile, deck
        settings, own = await self._servers_own(table, KINDS[name])
        own_first = bool(own) and not settings.built_in
        if name != cards.QUESTIONS:
            return pile, await self._rules(table, deck, own, own_first=own_first)
        if theme := _theme(table, own_first=own_first):
            return f"{table.language}/theme-{theme}", theme_cards(theme, table.language)
        return pile, await self._questions(table, deck, own, settings)

    async def _servers_own(
        self, table: Table, kind: Kind
    ) -> tuple[ServerSettings, Mapping[str, PackCard]]:
        if table.place.tokens_only:  # even if the server once had the bot: no owner could edit them
            return ServerSettings(), {}
        settings = await self._servers.settings(table.guild)
        packs = await self._pack_service.packs(table.guild)
        return settings, in_play(packs.values(), kind, seasonal=settings.seasonal)

    async def _questions(
        self,
        table: Table,
        deck: Mapping[str, SantaCard],
        own: Mapping[str, PackCard],
        settings: ServerSettings,
    ) -> Deck:
        any_card = next(iter(deck.values()))
        questions = {key: Question(c.text, c.samples, c.seasonal) for key, c in own.items()}
        ours = _paired(questions, any_card)
        if not settings.seasonal:
            all_year = {key: replace(card.blue, seasonal=False) for key, card in deck.items()}
            deck = _paired(all_year, any_card)
        if settings.built_in or not own:
            return {**deck, **ours}
        asked = {fact.question for fact in await self._facts(table, Asked)}
        unasked = {key: each for key, each in questions.items() if not _is_among(each, asked)}
        if len(own) < FEWEST:  # it is on top until Santa asks it, each time with another back
            other = chance(table.seed, "back", table.prompt).choice([*deck.values()])
            return Stacked(_paired(unasked, other), deck)
        # Santa asks only one side, so what is left over is paired again before anything repeats.
        left = set(unasked.values())
        fresh = {key: card for key, card in ours.items() if card.red in left and card.blue in left}
        spare = [each for key, each in questions.items() if key not in unasked] or [any_card.blue]
        return fresh or _paired(unasked, replace(any_card, blue=spare[0])) or ours

    async def _rules(
        self,
        table: Table,
        deck: Mapping[str, Rule],
        own: Mapping[str, PackCard],
        *,
        own_first: bool,
    ) -> Deck:
        is_computer = _is_for_a_computer(table)
        ours = {key: as_rule(card) for key, card in own.items()}
        usable = {key: rule for key, rule in ours.items() if not is_computer or can_obey(rule)}
        if not own_first:
            rules = {**deck, **ours}
        else:
            rules = usable if len(usable) >= FEWEST else dict(deck)
        if is_computer:
            rules = _for_computers(rules) or rules
        if table.options.rules is not Subtlety.ANY:
            catches = await self._pack_service.store.catches(table.guild)
            rules = _half(rules, table.options.rules, catches)
        if not own_first or len(usable) >= FEWEST:
            return rules
        dealt = {role.rule.id for role in await self._facts(table, Role) if role.rule}
        return Stacked({key: rule for key, rule in usable.items() if key not in dealt}, rules)

    async def _facts(self, table: Table, kind: type[Fact]) -> list[Fact]:
        """Of this game so far."""
        stored = await self._pack_service.store.facts(table.id, kind.__name__)
        return [codec.load(body, kind) for body in stored]


def _is_for_a_computer(table: Table) -> bool:
    if table.state is None or not (computers := table.computer_seats):
        return False
    imps = table.options.imps_among(len(table.state.circle))
    return not computers.isdisjoint(opening.next_imps(table.state, imps))


def _for_computers(rules: Mapping[str, Rule]) -> dict[str, Rule]:
    """Those that they can obey, or none if there are too few to deal from."""
    suitable = {key: rule for key, rule in rules.items() if can_obey(rule)}
    return suitable if len(suitable) >= FEWEST else {}


def _theme(table: Table, *, own_first: bool) -> Themes | None:
    """Every other round: from the first, so that it is soon seen, or after the server's own."""
    themes = table.options.themes.each
    if not themes:
        return None
    turn, is_second = divmod(table.game.chapter(table.state) - 1, 2)
    return themes[turn % len(themes)] if is_second == own_first else None


def _paired(questions: Mapping[str, Question], other: SantaCard) -> dict[str, SantaCard]:
    """An odd one out shares the first, or if it is alone, the blue side of the `other` card."""
    listed = [*questions.items()]
    spare = listed[0] if listed[1:] else ("", other.blue)
    pairs = zip(listed[::2], [*listed[1::2], spare], strict=False)
    return {f"{a}+{b}": SantaCard(red, blue, other.idiom) for (a, red), (b, blue) in pairs}


def _is_among(question: Question, asked: set[str]) -> bool:
    """As it was asked, it has a name in place of {player}."""
    if cards.PLAYER not in question.text:
        return question.text in asked
    first, *rest = map(re.escape, question.text.split(cards.PLAYER))
    pattern = f"{first}(.+)" + r"(?:\1)".join(rest)
    return any(re.fullmatch(pattern, text) for text in asked)


def _half(
    rules: Mapping[str, Any], wanted: Subtlety, catches: Mapping[str, tuple[int, int]]
) -> dict[str, Rule]:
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
