"""Answering Santa's question."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count, product
from random import Random

from rules.game import Level
from rules.imp.cards import Rule, When
from rules.imp.computer import part
from rules.imp.computer.wording import SAMPLE, around, awkwardness, wordings
from rules.imp.moves import LONGEST_ANSWER
from rules.imp.reading import same_answer
from rules.imp.views import View


def answer(view: View, chance: Random, level: Level = Level.NORMAL) -> str:
    own, others = _share(view)
    rule = part.acted_rule(view, level)
    obeying = _obeying(view, rule, own, others, chance) if rule and rule.when is When.ANSWER else ()
    last_resorts = (f"{own[0]} ({n})" if own else f"{view.secrets.seat + 1}.{n}" for n in count(2))
    given = [text for text in view.answers.values() if text]
    return next(
        text
        for text in chain(obeying, own, others, last_resorts)
        if len(text) <= LONGEST_ANSWER
        and not any(same_answer(text, said, view.idiom.articles) for said in given)
    )


def _share(view: View) -> tuple[list[str], list[str]]:
    """This seat's plain answers, and the rest. Every seat deals alike, so drafts do not clash."""
    luck = part.shared_luck(view, f"answers to {view.question}")
    samples = view.question.samples if view.question else ()
    stock = view.idiom.answers
    pile = luck.sample(samples, len(samples)) + luck.sample(stock, len(stock))
    # A game that release 98f04ce began does not say which seats are computers.
    is_known = view.secrets.seat in view.computers
    sharing = [seat for seat in view.circle[1:] if seat in view.computers or not is_known]
    seats = luck.sample(sharing, len(sharing))
    # Stock answers fit less well, so they are dealt only to seats that would have no sample.
    dealt = pile[: max(len(samples), len(seats))]
    own = dealt[seats.index(view.secrets.seat) :: len(seats)]
    return own, [text for text in pile if text not in own]


def _obeying(
    view: View, rule: Rule, own: list[str], others: list[str], chance: Random
) -> Iterator[str]:
    """Answers that obey, the most natural first."""
    scene = part.conduct(view, view.secrets.seat)
    worded = wordings(rule, scene, chance)
    frames = [wording for wording in worded if SAMPLE in wording]

    def framed(samples: list[str]) -> Iterator[str]:
        pairs = sorted(product(samples, frames), key=lambda pair: awkwardness(*pair))
        return (around(sample, frame, view.idiom.capitalised) for sample, frame in pairs)

    candidates = chain(
        own if rule.check else (),
        framed(own),
        others if rule.check else (),
        framed(others),
        (wording for wording in worded if SAMPLE not in wording),
    )
    return (text for text in candidates if part.obeys(rule, replace(scene, answer=text)))
