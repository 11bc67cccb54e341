"""The cards. A game keeps those in play whole, so that a change of deck cannot break it."""

from dataclasses import dataclass, replace
from enum import StrEnum

QUESTIONS, HINTS = "questions", "hints"
TEXT_RULES, VOICE_RULES = "text-rules", "voice-rules"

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
