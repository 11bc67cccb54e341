"""Fills the blanks in a card's wordings (docs/cards.md)."""

import re
from random import Random

from rules.imp.cards import Rule
from rules.imp.conduct import Conduct
from rules.imp.reading import letter_runs, pieces, words
from rules.text import tidy

SAMPLE = "{}"
LONGEST_NAME = 16
_BLANK = re.compile(r"\{(name|word|other)\}")


def wordings(rule: Rule, scene: Conduct, chance: Random) -> list[str]:
    """In random order, with every blank filled but the sample's."""
    blanks = {"name": _name(rule, scene, chance)} | _borrowed(scene.question)
    shuffled = chance.sample(rule.wordings, len(rule.wordings))
    return [_BLANK.sub(lambda blank: blanks[blank[1]], wording) for wording in shuffled]


def around(sample: str, wording: str, capitalised: str = "") -> str:
    """A sample set in a wording, with capitals and punctuation mended at the joins."""
    before, _, after = wording.partition(SAMPLE)
    keeps_capital = re.match(rf"({capitalised or '(?!)'})\b|\w[A-Z]", sample)
    if re.search(r"[\w,:] $", before) and not keeps_capital:
        sample = sample[:1].lower() + sample[1:]
    if sample.endswith(("?", "!", ".")) and after.startswith((", ", ". ")):
        after = f" {after[2].upper()}{after[3:]}"
    return tidy(before + sample + after)


def _name(rule: Rule, scene: Conduct, chance: Random) -> str:
    allowed = scene.seats(rule.check.who if rule.check and rule.check.who else "anyone")
    name = scene.names[chance.choice(sorted(allowed))]
    if len(name) > LONGEST_NAME:
        name = max((run for run in letter_runs(name) if len(run) >= 4), key=len, default=name)
    return name if words(name) else scene.idiom.elf


def _borrowed(question: str) -> dict[str, str]:
    """The longest words are the likeliest to be what the question is about."""
    asked = dict.fromkeys(word.typed for word in pieces(question))
    word, other, *_ = *sorted(asked, key=len, reverse=True), "…", "…"
    return {"word": word, "other": other}
