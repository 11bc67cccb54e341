"""Draws the cards that a game asks for from the server's decks."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace

from bot.storage.queries.discards import Discards, Draw
from bot.tables import play
from bot.tables.model import Change, Table
from rules.game import chance

Deck = Mapping[str, object]
# For a table and the name of a deck: the name of its discard pile, and its cards.
DeckSource = Callable[[Table, str], Awaitable[tuple[str, Deck]]]


class Stacked(dict[str, object]):
    """A deck whose top cards are drawn first, seen before or not. They are never discarded."""

    def __init__(self, top: Deck, rest: Deck) -> None:
        super().__init__({**rest, **top})
        self.top = frozenset(top)


class Dealer:
    def __init__(self, decks: Mapping[str, Deck] | DeckSource, piles: Discards) -> None:
        self._decks = decks
        self._discards = piles

    async def deal(self, change: Change, now: float) -> Change:
        table = change.table
        if table.state is None or not (wanted := table.game.wants(table.state)):
            return change
        cards, draws = {}, []
        for name, count in wanted.items():
            decks = self._decks
            pile, deck = await decks(table, name) if callable(decks) else (name, decks[name])
            discarded = await self._discards.discarded(table.guild, pile)
            shuffled = chance(table.seed, name, table.prompt).sample(list(deck), len(deck))
            top = deck.top if isinstance(deck, Stacked) else frozenset()
            drawn = sorted(shuffled, key=lambda card: (card not in top, card in discarded))[:count]
            used = tuple(card for card in drawn if card not in top)
            repeats = tuple(card for card in used if card in discarded)
            cards[name] = [deck[card] for card in drawn]
            if not table.computer_seats:
                cards[name] = [*map(table.game.for_people, cards[name])]
            draws.append(Draw(pile, repeats or used, reshuffled=bool(repeats)))
        dealt = play.advance(change, table.game.supply(table.state, cards), now)
        return replace(dealt, draws=tuple(draws))
