"""Rounds written on the page. Seat 0 is the first Santa."""

from dataclasses import replace
from random import Random

from bot.games.imp.decks import decks
from rules.game import Setup, Step
from rules.imp.cards import Check, Question, Rule, SantaCard, Side, When
from rules.imp.facts import Role
from rules.imp.game import IMP
from rules.imp.moves import Aside, Ask, Chant, Draft, LockIn, Options, Point
from rules.imp.state import Presenting
from rules.imp.steps import note

CARD = SantaCard(Question("What is in the stocking?"), Question("What is under the sofa?"))
TWO_WORDS = Rule("Answer in two words.", When.ANSWER, Check("word_count", count=2))
HOMESICK = Rule("Sound homesick.", When.ANSWER)


def seated(players=5, seed=0, **options):
    return IMP.start(Options(**options), Setup(players, seed, volunteers=frozenset({0}))).state


def supplied(step, chance):
    wanted = IMP.wants(step.state)
    drawn = {name: chance.sample([*decks()[name].values()], n) for name, n in wanted.items()}
    return step.then(IMP.supply(step.state, drawn)) if wanted else step


def play(game, *moves):
    """Each move is (seat, move), or just a move for the first seat awaited."""
    for move in moves:
        seat, move = move if isinstance(move, tuple) else (min(IMP.awaited(game)), move)
        step = IMP.apply(game, seat, move)
        assert isinstance(step, Step), step
        game = supplied(step, Random(0)).state
    return game


def dealt(game, imps, rule=TWO_WORDS):
    """The next round, at the pointing, with these seats as the Imps."""
    game = play(game, Chant())
    roles = {seat: Role(seat, rule if seat in imps else None) for seat in game.round.answerers}
    return note(game, card=CARD, roles=roles)


def asked(game, imps, rule=TWO_WORDS):
    game = dealt(game, imps, rule)
    return play(game, *((s, Point(game.round.santa)) for s in game.round.answerers), Ask(Side.RED))


def drafted(game, answers):
    for seat in game.round.answerers:
        game = play(game, (seat, Draft(answers.get(seat, f"thing {seat}"))), (seat, LockIn()))
    return game


def presented(game):
    while isinstance(game.phase, Presenting):
        game = IMP.expire(game).state
    return game


def answered(game, imps, rule=TWO_WORDS, answers=None):
    return presented(drafted(asked(game, imps, rule), answers or {}))


def holding(game, **cards):
    return replace(game, cards=tuple(cards.get(f"s{s}", 0) for s in range(len(game.cards))))


def random_steps(players, seed):
    """Every step of a game of random legal moves, in which some deadlines pass."""
    chance = Random(seed)
    options = Options(voice=chance.random() < 0.3, two_imps=players >= 8 and chance.random() < 0.6)
    game = IMP.start(options, Setup(players, seed)).state
    while IMP.prompt(game):
        anyone = chance.random() < 0.2 or not IMP.awaited(game)
        seat = chance.choice(range(players) if anyone else sorted(IMP.awaited(game)))
        legal = IMP.legal_moves(IMP.view(game, seat))
        legal = [move for move in legal if anyone or not isinstance(move, Aside)]
        if legal and chance.random() < 0.85:
            step = IMP.apply(game, seat, chance.choice(legal))
        else:
            step = IMP.expire(game)
        step = supplied(step, chance)
        game = step.state
        yield step
