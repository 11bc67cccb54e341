"""Fills the blanks in a card's wordings (docs/cards.md)."""

import re
from random import Random

from rules.imp.cards import Rule
from rules.imp.computer.knowledge import knowledge
from rules.imp.conduct import Conduct
from rules.imp.reading import letter_runs, pieces, words
from rules.text import fold, tidy

SAMPLE = "{}"
LONGEST_NAME = 16
EASILY_READ = 56  # characters
_BLANK = re.compile(r"\{(name|word|other)\}")


def wordings(rule: Rule, scene: Conduct, chance: Random) -> list[str]:
    """In random order, with every blank filled but the sample's."""
    blanks = {"name": _name(rule, scene, chance)} | _borrowed(scene)
    shuffled = chance.sample(rule.wordings, len(rule.wordings))
    return [_BLANK.sub(lambda blank: blanks[blank[1]], wording) for wording in shuffled]


def around(sample: str, wording: str, capitalised: str = "") -> str:
    """A sample set in a wording, with capitals and punctuation mended at the joins."""
    before, _, after = wording.partition(SAMPLE)
    keeps_capital = re.match(rf"[¿¡]?({capitalised or '(?!)'})\b|\w[A-Z]", sample)
    if re.search(r"[\w,:] $", before) and not (keeps_capital or _is_title(sample, capitalised)):
        sample = re.sub(r"^[¿¡]?\w", lambda start: start[0].lower(), sample)
    if sample.endswith(("?", "!", ".")) and after.startswith((", ", ". ")):
        after = f" {after[2].upper()}{after[3:]}"
    return tidy(before + sample + after)


def awkwardness(sample: str, wording: str) -> int:
    """How many ways a wording would trip over a sample, or bury its joke."""
    before, _, after = wording.partition(SAMPLE)
    is_whole = sample.endswith(("?", "!", ".")) or ". " in sample
    faults = (
        *(mark in sample and mark in wording for mark in ',:"(?!'),
        is_whole and after.startswith((",", ":", "!", "?", ".", " ")),
        is_whole and bool(re.search(r"[\w,] $", before)),
        len(sample) + len(wording) > EASILY_READ,
    )
    return sum(faults)


def _is_title(sample: str, capitalised: str) -> bool:
    """Such as "Gristle and Sons", but not "Ask Santa" or "In Spain"."""
    first, *rest = letter_runs(sample) or [""]
    weighty = [word for word in rest if len(word) > 3 and not re.fullmatch(capitalised, word)]
    return len(first) > 2 and bool(weighty) and all(word.istitle() for word in weighty)


def _name(rule: Rule, scene: Conduct, chance: Random) -> str:
    allowed = scene.seats(rule.check.who if rule.check and rule.check.who else "anyone")
    name = scene.names[chance.choice(sorted(allowed))]
    if len(name) > LONGEST_NAME:
        name = max((run for run in letter_runs(name) if len(run) >= 4), key=len, default=name)
    return name if words(name) else scene.idiom.elf


def _borrowed(scene: Conduct) -> dict[str, str]:
    """The longest words are the likeliest to be what the question is about."""
    asked = dict.fromkeys(word.typed for word in pieces(scene.question))
    dull = knowledge(scene.idiom.language or "en").dull_words
    best = sorted(asked, key=lambda word: (len(word) >= 4, fold(word) not in dull, len(word)))
    word, other, *_ = *reversed(best), "…", "…"
    return {"word": word, "other": other}
