"""Display names that are visible, short, distinct, and never mistaken for a computer's."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from bot.locales import Words, catalog
from bot.screens.text import clip, escape
from bot.tables.types import Computer, Person, Player
from bot.tables.views import AnyView
from rules.game import Seat
from rules.text import fold, is_mark, lower, script, tidy

NAME_ROOM = 24
ROBOT = "\N{ROBOT FACE}"
# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans("авекмнорстухіѕјαβεηικνορτυχ", "abekmhopctyxisjabehikvoptyx")
# The Persian yeh and kaf pass for the Arabic ones.
_LOOKALIKES |= str.maketrans("\u06cc\u06a9", "\u064a\u0643")
_TATWEEL = "\u0640"  # it only stretches an Arabic word


class Names:
    """`names[seat]` is markdown; `names.label(seat)` is for menus, which show none."""

    def __init__(
        self,
        players: Sequence[Player],
        words: Words,
        marks: Mapping[Seat, str] | None = None,
        language: str | None = None,
    ) -> None:
        self._words = words
        self._labels = _labels(tuple(players), catalog(language) if language else words)
        self._marks = {
            s: "name-of-computer" for s, p in enumerate(players) if isinstance(p, Computer)
        }
        self._marks |= marks or {}

    @classmethod
    def of(cls, view: AnyView, words: Words) -> "Names":
        """Computers go by the names that the table gives them, whatever the reader's language."""
        mark = "name-of-stand-in" if view.has_stand_ins else "name-of-absentee"
        return cls(view.players, words, dict.fromkeys(view.away, mark), view.language)

    @classmethod
    def for_practice(cls, learner: Person, seats: int, words: Words) -> "Names":
        return cls([learner, *map(Computer, range(1, seats))], words)

    def __getitem__(self, seat: Seat) -> str:
        return escape(self._labels[seat])

    def label(self, seat: Seat) -> str:
        return self._labels[seat]

    def in_full(self, seat: Seat) -> str:
        """For the list of seats, where computers and absentees are marked in words."""
        mark = self._marks.get(seat)
        return self._words(mark, name=self[seat]) if mark else self[seat]

    def all_of(self, seats: Iterable[Seat]) -> str:
        return self._words.all_of([self[seat] for seat in sorted(seats)])


@lru_cache(maxsize=32)  # one click names the same seats on several screens
def _labels(players: tuple[Player, ...], words: Words) -> dict[Seat, str]:
    labels = {
        seat: f"{ROBOT}\u00a0{words('computer-name', number=player.number)}"
        for seat, player in enumerate(players)
        if isinstance(player, Computer)
    }
    people = {seat: player for seat, player in enumerate(players) if isinstance(player, Person)}
    # In order of user id, so that namesakes keep their numbers when seats are drawn.
    for seat in sorted(people, key=lambda seat: people[seat].user):
        name = label = _visible(people[seat].name, words)
        namesakes = 1
        while any(_are_alike(label, other) for other in labels.values()):
            namesakes += 1
            label = words("name-of-namesake", name=name, number=namesakes)
        labels[seat] = label
    return labels


def _visible(name: str, words: Words) -> str:
    # Without the robot and round brackets, nobody can wear the marks that the bot adds.
    name = tidy(name.replace(ROBOT, " ").replace("(", " ").replace(")", " "))
    return clip(name, NAME_ROOM) or words("name-of-nobody")


def _are_alike(one: str, other: str) -> bool:
    """José passes for Jose, but Hùng and Hưng, who each have their own accents, are two names."""
    (look, accents), (other_look, other_accents) = _look(one), _look(other)
    return look == other_look and (accents == other_accents or not (accents and other_accents))


@lru_cache(maxsize=64)
def _look(label: str) -> tuple[str, str]:
    """A label's letters without accents, and with them if it has any."""
    bare = _letters(fold(label))
    accented = _letters(unicodedata.normalize("NFD", lower(label)), with_any_mark=True)
    has_accents = accented != unicodedata.normalize("NFD", bare)
    return bare, accented if has_accents else ""


def _letters(text: str, *, with_any_mark: bool = False) -> str:
    """A vowel sign is part of a name, but a mark from another script is only a speck on it."""
    kept, base = "", ""
    for char in text.replace(_TATWEEL, "").translate(_LOOKALIKES):
        if not is_mark(char):
            base = char if char.isalnum() else ""
            kept += base
        elif base and (with_any_mark or script(char) == script(base)):
            kept += char
    return kept or text
