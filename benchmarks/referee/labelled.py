"""Labelled answers, and the round in which they are all set."""

from dataclasses import dataclass
from pathlib import Path

from rules.imp.cards import TEXT_RULES
from rules.imp.conduct import Conduct, Remarked
from rules.imp.deck_files import decks, idiom
from rules.imp.referee import Finding, judge
from rules.text import tidy

FILES = sorted(Path(__file__).parent.glob("*.tsv"))
NAMES = ("Nick", "xX_DarkLord_Xx", "Ivy", "Player 4", "María José", "big_tom99")
SANTA, WRITER = NAMES.index("Nick"), NAMES.index("Ivy")
QUESTIONS = {"en": "What did you find under the sofa?", "es": "¿Qué encontraste debajo del sofá?"}
LABELS = {"obeyed": True, "broken": False}


@dataclass(frozen=True, slots=True)
class Labelled:
    language: str
    rule: str
    honest: bool
    text: str


def read(path: Path) -> list[Labelled]:
    """A line has a language, a rule's id, "obeyed" or "broken", and the text, between tabs."""
    answers = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), start=1):
        match line.split("\t", 3):
            case [language, rule, label, text] if label in LABELS and _is_checked(language, rule):
                answers.append(Labelled(language, rule, LABELS[label], text))
            case ["language", *_] | [""]:
                continue
            case _:
                raise ValueError(f"{path}, line {number}: not a labelled answer to a checked rule")
    return answers


def _is_checked(language: str, rule: str) -> bool:
    rules = decks(language)[TEXT_RULES] if language in QUESTIONS else {}
    return rule in rules and rules[rule].check is not None


def finding_on(language: str, rule: str, text: str) -> Finding:
    """The text is both the writer's answer and their one remark."""
    conduct = Conduct(
        WRITER,
        SANTA,
        circle=tuple(range(len(NAMES))),
        names=dict(enumerate(NAMES)),
        question=QUESTIONS[language],
        answer=tidy(text),
        chatter=(Remarked(WRITER, tidy(text)),),
        idiom=idiom(language),
    )
    finding = judge(decks(language)[TEXT_RULES][rule], conduct)
    if finding is None:
        raise ValueError(f"{rule} is a rule of judgement")
    return finding
