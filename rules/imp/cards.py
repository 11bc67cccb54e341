"""The cards. A game keeps those in play whole, so that a change of deck cannot break it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

QUESTIONS, HINTS = "questions", "hints"
TEXT_RULES, VOICE_RULES = "text-rules", "voice-rules"
PLAYER = "{player}"  # in a question, where the name of somebody at the table goes

QUOTED = "quoted"  # the topic of a list whose words the card itself gives

Plurals = tuple[tuple[str, str], ...]  # an ending, and what it becomes
ENGLISH_PLURALS: Plurals = (
    ("", "s"),
    ("y", "ies"),
    *((ending, f"{ending}es") for ending in ("s", "x", "z", "ch", "sh", "o")),
)


class Side(StrEnum):
    RED = "red"
    BLUE = "blue"


class When(StrEnum):
    ANSWER = "answer"
    ROUND = "round"


class Gesture(StrEnum):
    WAVE = "wave"
    WINK = "wink"
    SHRUG = "shrug"
    YAWN = "yawn"
    CLAP = "clap"
    GIGGLE = "giggle"
    GASP = "gasp"
    BOW = "bow"
    WHISTLE = "whistle"
    JINGLE = "jingle"


@dataclass(frozen=True, slots=True)
class Idiom:
    """What the referee and the computers know of a language. The defaults are English grammar."""

    articles: tuple[str, ...] = ("a", "an", "the")
    plurals: Plurals = ENGLISH_PLURALS
    santa: tuple[str, ...] = ("santa",)
    elf: str = "elf"  # what a player is called whose name has no letters
    rare_letters: str = "jqxz"
    # The rest is for computers.
    capitalised: str = ""  # a pattern for the words that keep their capital in mid-sentence
    answers: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    language: str = ""  # the folder of its decks; empty in a game stored by release 98f04ce


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    samples: tuple[str, ...] = ()
    seasonal: bool | None = None  # None: as its side says, red being Christmas


@dataclass(frozen=True, slots=True)
class SantaCard:
    red: Question
    blue: Question
    idiom: Idiom = Idiom()

    def side(self, side: Side) -> Question:
        return self.red if side is Side.RED else self.blue


@dataclass(frozen=True, slots=True)
class Check:
    """A family of the referee's, and its parameters."""

    family: str
    count: int = 1
    letters: str = ""
    words: tuple[str, ...] = ()
    who: str = ""
    # Only built-in cards have the rest. A pack's copy of a card is still the same check.
    topic: str = field(default="", compare=False)  # what the words are, such as "food"
    exact: bool = field(default=False, compare=False)  # a plural of a word is not that word
    unless: tuple[str, ...] = field(default=(), compare=False)  # they look right, but do not count

    @property
    def is_open(self) -> bool:
        """No list holds every food or every apology, so a word that is not on it may yet count."""
        return self.topic not in ("", QUOTED, "number", "weekday", "date")


@dataclass(frozen=True, slots=True)
class Rule:
    text: str
    when: When
    check: Check | None = None  # None for a rule of judgement
    wordings: tuple[str, ...] = ()  # how a computer may carry it out
    id: str = ""


@dataclass(frozen=True, slots=True)
class Hint:
    text: str
    decoys: tuple[Rule, ...] = ()  # rules that a computer Elf may act out, to look like an Imp


def for_people(card: SantaCard | Rule | Hint) -> SantaCard | Rule | Hint:
    match card:
        case SantaCard(red, blue, idiom):
            grammar = replace(idiom, capitalised="", answers=(), remarks=())
            return SantaCard(replace(red, samples=()), replace(blue, samples=()), grammar)
        case Rule():
            return replace(card, wordings=())
        case Hint(text):
            return Hint(text)
