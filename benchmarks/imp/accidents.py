"""Rewrites each language's accidents.toml. Run it after changing the rules or the samples."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from rules.imp import deck_files
from rules.imp.cards import QUESTIONS, Gesture
from rules.imp.computer.clues import RAREST
from rules.imp.computer.glance import obeyed_rules
from rules.imp.conduct import Chatter, Conduct, Gestured, Remarked

FOLDER = Path(deck_files.__file__).with_name("decks")
HEADING = """\
# The share of plain players who obey each rule by accident. The rarest rules are left out.
# Written by `python -m benchmarks.imp.accidents`.
"""
IDLE_EVERY = 5  # one plain player in so many remarks, and as many gesture


def accidents(language: str, every: int = 1) -> dict[str, float]:
    plain = [*_plain_players(language)][::every]
    obeyed = Counter(rule.id for seen in plain for rule in obeyed_rules(seen))
    shares = {rule.partition("/")[2]: times / len(plain) for rule, times in obeyed.items()}
    return {rule: share for rule, share in sorted(shares.items()) if share > RAREST}


def _plain_players(language: str) -> Iterator[Conduct]:
    """One for each sample answer."""
    idiom, cards = deck_files.idiom(language), deck_files.decks(language)[QUESTIONS].values()
    remarks, gestures = cycle(idiom.remarks or ("…",)), cycle(Gesture)
    said = [(q.text, s) for card in cards for q in (card.red, card.blue) for s in q.samples]
    for place, (question, sample) in enumerate(said):
        chatter: tuple[Chatter, ...] = ()
        if place % IDLE_EVERY == 0:
            chatter = (Remarked(1, next(remarks)),)
        elif place % IDLE_EVERY == 1:
            chatter = (Gestured(1, next(gestures)),)
        names = dict.fromkeys(range(4), "")
        yield Conduct(1, 0, (0, 1, 2, 3), names, question, sample, None, chatter, idiom)


if __name__ == "__main__":
    for folder in FOLDER.iterdir():
        rows = (f"{rule} = {share:.3f}\n" for rule, share in accidents(folder.name).items())
        (folder / "accidents.toml").write_text(HEADING + "".join(rows), encoding="utf-8")
