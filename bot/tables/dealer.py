"""Draws the cards that a game asks for from the server's decks."""

from collections.abc import Mapping
from dataclasses import replace

from bot.storage.piles import Draw, Piles
from bot.tables import play
from bot.tables.model import Change
from rules.game import chance


class Dealer:
    def __init__(self, decks: Mapping[str, Mapping[str, object]], piles: Piles) -> None:
        self._decks = decks
        self._piles = piles

    async def deal(self, change: Change, now: float) -> Change:
        table = change.table
        if table.state is None or not (wanted := table.game.wants(table.state)):
            return change
        cards, draws = {}, []
        for name, count in wanted.items():
            deck, discarded = self._decks[name], await self._piles.discarded(table.guild, name)
            shuffled = chance(table.seed, name, table.prompt).sample(list(deck), len(deck))
            drawn = sorted(shuffled, key=discarded.__contains__)[:count]
            repeats = tuple(card for card in drawn if card in discarded)
            cards[name] = [deck[card] for card in drawn]
            if not table.computer_seats:
                cards[name] = [*map(table.game.for_people, cards[name])]
            draws.append(Draw(name, repeats or tuple(drawn), reshuffled=bool(repeats)))
        dealt = play.advance(change, table.game.supply(table.state, cards), now)
        return replace(dealt, draws=tuple(draws))
