"""Finished games of Weird Little Elf, as their screens get them."""

from dataclasses import replace

from bot.games.imp.decks import decks
from bot.locales import catalog
from bot.screens.practice import table_view
from bot.tables.types import Person
from rules.game import PUBLIC, Setup
from rules.imp.cards import QUESTIONS, TEXT_RULES, VOICE_RULES, Side
from rules.imp.facts import Accusation, Answer, Asked, Ended, Fate, Role, Unmasked
from rules.imp.game import IMP
from rules.imp.guessing import Picked
from rules.imp.moves import Options
from tests.rules.imp.helpers import HOMESICK

GALLERY = 12


def past_round(answers, *, imps=(1,), rule=HOMESICK, question="Why?", picks=(), kept=False):
    """`answers` is by seat. Santa is the first seat that has none."""
    santa = min(set(range(len(answers) + 1)) - answers.keys())
    accused = [seat for seat in answers if seat not in imps][:2] if kept else imps
    fate, catcher = (Fate.KEPT, None) if kept else (Fate.CAUGHT, santa)
    return [
        *(Role(seat, rule if seat in imps else None) for seat in answers),
        Asked(santa, Side.RED, question),
        *map(Answer, answers, answers.values()),
        *(Accusation(santa, seat, right=not kept) for seat in accused),
        *(Unmasked(seat, rule, None, fate, answers[seat], catcher) for seat in imps),
        *picks,
    ]


def finished(names, log, *, winners=(0,), language="en"):
    seats, ended = range(len(names)), Ended(winners)
    game = IMP.view(IMP.start(Options(), Setup(len(names), 0)).state, PUBLIC)
    game = replace(game, ended=ended, cards=tuple(3 if s in winners else s % 3 for s in seats))
    view = table_view(IMP, game, Person(1, ""), len(names), catalog(language), log=[*log, ended])
    return replace(view, players=tuple(Person(s + 1, names[s]) for s in seats), seat=None)


def random_log(names, chance, *, rounds=7, language="en", voice=False, voting=True, imps=1):
    """With the built-in cards and their sample answers."""
    deck, seats, log = decks(language), range(len(names)), []
    for number in range(rounds):
        asked = chance.choice([*deck[QUESTIONS].values()]).red
        answerers = [seat for seat in seats if seat != number % len(names)]
        liked = chance.sample(answerers, 3)
        picks = [Picked(v, chance.choice(answerers), chance.choice(liked)) for v in answerers]
        log += past_round(
            {seat: "" if voice else chance.choice(asked.samples) for seat in answerers},
            imps=chance.sample(answerers, imps),
            rule=chance.choice([*deck[VOICE_RULES if voice else TEXT_RULES].values()]),
            question=asked.text,
            picks=picks if voting else (),
            kept=chance.random() < 0.4,
        )
    return log


def gallery(message):
    """The picture's item in a message, if it has one."""
    return next((part["items"][0] for part in message.parts if part["type"] == GALLERY), None)
