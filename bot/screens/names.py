"""Display names that are visible, short, distinct, and never mistaken for a computer's."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from bot.locales import Words, catalog
from bot.screens.text import clip, escape
from bot.tables.types import Computer, Person, Player
from bot.tables.views import AnyView
from rules.game import Seat
from rules.text import fold, tidy

NAME_ROOM = 24
ROBOT = "\N{ROBOT FACE}"
# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans("авекмнорстухіѕјαβεηικνορτυχ", "abekmhopctyxisjabehikvoptyx")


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
    taken = {_look(label) for label in labels.values()}
    people = {seat: player for seat, player in enumerate(players) if isinstance(player, Person)}
    # In order of user id, so that namesakes keep their numbers when seats are drawn.
    for seat in sorted(people, key=lambda seat: people[seat].user):
        name = label = _visible(people[seat].name, words)
        namesakes = 1
        while _look(label) in taken:
            namesakes += 1
            label = words("name-of-namesake", name=name, number=namesakes)
        taken.add(_look(label))
        labels[seat] = label
    return labels


def _visible(name: str, words: Words) -> str:
    # Without the robot and round brackets, nobody can wear the marks that the bot adds.
    name = tidy(name.replace(ROBOT, " ").replace("(", " ").replace(")", " "))
    return clip(name, NAME_ROOM) or words("name-of-nobody")


def _look(label: str) -> str:
    folded = fold(label).translate(_LOOKALIKES)
    return "".join(filter(str.isalnum, folded)) or folded
