"""Ways to find a computer Imp from the public view. They share no code with the computers."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from random import Random

from rules.game import Seat
from rules.imp.cards import QUESTIONS, TEXT_RULES, Gesture, Rule, When
from rules.imp.conduct import Conduct, Gestured, Remarked
from rules.imp.deck_files import decks, idiom
from rules.imp.referee import judge
from rules.imp.views import View

PLAIN_ANSWERS = 400
ABOUT_THE_TABLE = ("borrow", "name_player")  # these read more than the answer
IDLE = 0.2  # how often a plain player is taken to remark, and to make each of two gestures
Detector = Callable[[View, Seat], float]  # the highest score is accused


def rarity(view: View, seat: Seat) -> float:
    """Knows the rules: the sum, over those obeyed, of how rarely a plain player obeys each."""
    language = view.idiom.language
    seen = Conduct(
        seat=seat,
        santa=view.santa,
        circle=view.circle,
        names=dict(enumerate(view.names)),
        question=view.question.text if view.question else "",
        answer=view.answers[seat],
        pointed_at=view.points[seat],
        chatter=view.chatter,
        idiom=view.idiom,
    )
    score = _answer_rarity(seen.answer, language)
    for rule in _checked(language):
        assert rule.check
        if rule.check.family == "point_at":
            score += _obeys(rule, seen) * (len(view.circle) - 1) / len(seen.seats(rule.check.who))
        elif rule.check.family in ABOUT_THE_TABLE or (
            rule.when is When.ROUND and (seen.remarks or seen.gestures)
        ):
            score += _obeys(rule, seen) / _rates(language)[rule.id]
    return score


def by_heart(view: View, seat: Seat) -> float:
    """Knows the computers' lines too, so it sees every wording, even that of a performance."""
    samples = view.question.samples if view.question else ()
    said = [c.text for c in view.chatter if isinstance(c, Remarked) and c.seat == seat]
    gestures = sum(isinstance(c, Gestured) and c.seat == seat for c in view.chatter)
    is_worded = view.answers[seat] not in samples or not set(said) <= set(view.idiom.remarks)
    return 1e6 if is_worded or len(said) > 1 or gestures > 2 else rarity(view, seat)


DETECTORS: dict[str, Detector] = {"knows the rules": rarity, "knows the lines too": by_heart}


def accused(detector: Detector, view: View, luck: Random) -> Seat:
    return max(view.suspects, key=lambda seat: (detector(view, seat), luck.random()))


def _obeys(rule: Rule, seen: Conduct) -> bool:
    finding = judge(rule, seen)
    return bool(finding and finding.obeyed)


@cache
def _checked(language: str) -> list[Rule]:
    return [rule for rule in decks(language)[TEXT_RULES].values() if rule.check]


def _alone(language: str, answer: str | None, question: str = "") -> Conduct:
    names = dict.fromkeys(range(4), "Zzyzx")
    return Conduct(1, 0, (0, 1, 2, 3), names, question, answer, idiom=idiom(language))


@lru_cache(maxsize=8192)
def _answer_rarity(answer: str | None, language: str) -> float:
    seen = _alone(language, answer)
    return sum(
        _obeys(rule, seen) / _rates(language)[rule.id]
        for rule in _checked(language)
        if rule.when is When.ANSWER and rule.check and rule.check.family not in ABOUT_THE_TABLE
    )


@cache
def _rates(language: str) -> dict[str, float]:
    """How often a plain player obeys each rule, counting one more who did."""
    luck = Random(0)
    asked = [side for card in decks(language)[QUESTIONS].values() for side in (card.red, card.blue)]
    plain = []
    for question in luck.choices(asked, k=PLAIN_ANSWERS):
        seen = _alone(language, luck.choice(question.samples), question.text)
        remarks = [Remarked(1, luck.choice(seen.idiom.remarks))] * (luck.random() < IDLE)
        gestures = [Gestured(1, luck.choice([*Gesture])) for _ in range(2) if luck.random() < IDLE]
        plain.append(replace(seen, chatter=(*remarks, *gestures)))
    return {
        rule.id: (1 + sum(_obeys(rule, seen) for seen in plain)) / (1 + PLAIN_ANSWERS)
        for rule in _checked(language)
    }
