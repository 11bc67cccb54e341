"""Who did what in a finished game, where a seat may have changed hands."""

from bot.games.elf.screens.cards import ElfTable
from bot.locales import Words
from bot.screens.names import Names
from bot.tables.types import Computer
from rules.elf.facts import Offered
from rules.elf.recap import Deed


class Doers:
    """Players are numbered by seat, and then come those whose seats were taken over."""

    def __init__(self, view: ElfTable, words: Words) -> None:
        self._view, self._words = view, words
        self._players = list(dict.fromkeys([*view.players, *filter(None, view.movers)]))
        self.names = Names(self._players, words, language=view.language)

    def of(self, deed: Deed) -> int | None:
        """None for what a stand-in or the clock did."""
        view = self._view
        if isinstance(view.players[deed.seat], Computer) or not view.movers:
            return deed.seat
        movers = {view.movers[place] for place in deed.moves}
        person = movers.pop() if len(movers) == 1 else None
        return self._players.index(person) if person else None

    def giver(self, offer: Offered, place: int) -> str:
        """The name to put to an offer. The clock never lies, so a lie by nobody is a stand-in's."""
        doer = self.of(Deed(offer.giver, (place,)))
        if doer is None and offer.is_a_lie:
            return self._words("elf-stand-in", seat=offer.giver + 1)
        return self.names[offer.giver if doer is None else doer]
