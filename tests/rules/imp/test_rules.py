from collections import Counter
from dataclasses import replace

import pytest

from rules.game import PUBLIC, Setup, TurnRefusal
from rules.imp.cards import Check, Gesture, Rule, Side, When
from rules.imp.facts import Fate
from rules.imp.game import IMP
from rules.imp.moves import (
    Accuse,
    Ask,
    Chant,
    Draft,
    ImpRefusal,
    LockIn,
    MakeGesture,
    Object,
    Options,
    Point,
    Remark,
    SayAloud,
    Submit,
    Vote,
)
from rules.imp.views import Stage
from tests.rules.imp.helpers import (
    CARD,
    HOMESICK,
    answered,
    asked,
    dealt,
    drafted,
    holding,
    play,
    presented,
    seated,
)

view = IMP.view
OBEYED, BROKEN = Vote(obeyed=True), Vote(obeyed=False)


def public(game):
    return view(game, PUBLIC)


def lapse(game):
    return IMP.expire(game).state


def at_large(**round_):
    """Seat 4 was the Imp, and both guesses have missed."""
    return play(answered(seated(), {4}, **round_), Accuse(1), Accuse(2))


def test_w1_the_first_santa_is_drawn_from_the_jolliest_or_else_from_everyone():
    def santas(*jolliest):
        setups = (Setup(5, seed, volunteers=frozenset(jolliest)) for seed in range(60))
        return {public(IMP.start(Options(), setup).state).santa for setup in setups}

    assert list(IMP.players) == list(range(4, 16))
    assert santas(1, 3) == {1, 3}
    assert santas() == {0, 1, 2, 3, 4}


def test_w2_everyone_but_santa_gets_a_secret_role_and_one_is_the_imp():
    game = play(seated(), Chant())

    roles = [view(game, seat).mine.role for seat in range(5)]

    assert roles[0] is None
    assert sorted(role.rule is not None for role in roles[1:]) == [False, False, False, True]
    assert view(dealt(seated(), {1}), 0) == view(dealt(seated(), {2}), 0)


def test_w3_from_eight_players_two_imps_have_their_own_rules_and_no_word_of_each_other():
    table = seated(8, two_imps=True)

    assert len(set(play(table, Chant()).round.imps.values())) == 2
    assert view(dealt(table, {1, 2}), 1) == view(dealt(table, {1, 3}), 1)
    assert IMP.check(Options(two_imps=True), 7) is ImpRefusal.TOO_FEW_FOR_TWO
    assert IMP.check(Options(two_imps=True), 8) is None


@pytest.mark.parametrize(("when", "obeyed"), [(When.ROUND, True), (When.ANSWER, False)])
def test_w4_only_a_round_rule_may_be_carried_out_at_any_moment(when, obeyed):
    rule = Rule("Say sorry.", when, Check("phrase", words=("sorry",)))
    game = play(answered(seated(), {4}, rule), Accuse(1), (4, Remark("Sorry, not me")), Accuse(2))

    assert public(game).unmasked[0].finding.obeyed is obeyed
    assert IMP.apply(game, 4, Remark("Too late")) is TurnRefusal.NOT_NOW


def test_w5_santa_chants_and_the_pointing_is_shown_together():
    assert IMP.apply(seated(), 1, Chant()) is TurnRefusal.NOT_YOUR_MOVE
    start = dealt(seated(), {4})

    game = play(start, (3, Point(1)), (1, Point(2)), (1, Point(0)), (2, Point(1)))

    assert public(game) == replace(public(start), progress=(3, 4))
    assert IMP.apply(game, 4, Point(4)) is ImpRefusal.NOT_ANOTHER_PLAYER
    assert IMP.apply(game, 0, Point(4)) is TurnRefusal.NOT_YOUR_MOVE
    assert [*public(play(game, (4, Point(3)))).points.items()] == [(1, 0), (2, 1), (3, 1), (4, 3)]


@pytest.mark.parametrize("side", Side)
def test_w6_santa_alone_sees_the_card_and_asks_one_side(side):
    game = lapse(dealt(seated(), {4}))

    assert (view(game, 0).mine.card, view(game, 1).mine.card) == (CARD, None)
    assert public(play(game, Ask(side))).question == CARD.side(side)


def test_w7_drafts_are_secret_and_then_given_clockwise_from_santa():
    second_round = play(answered(seated(), {4}), Accuse(4))
    start = asked(second_round, {4})
    one_in = replace(public(start), progress=(1, 4))
    assert public(play(start, (3, Draft("coal")), (3, LockIn()))) == one_in
    assert public(play(start, (2, Submit("tinsel")))) == one_in
    game, seen = drafted(start, {}), []

    for _ in range(4):
        game = lapse(game)
        seen.append(list(public(game).answers))

    assert seen == [[2], [2, 3], [2, 3, 4], [2, 3, 4, 0]]


@pytest.mark.parametrize(
    "repeat", ["CAFÉ AU LAIT", "cafe-au-lait!", "A café aulait", "the  Café au lait"]
)
def test_w7_a_repeat_is_refused_only_when_its_turn_comes(repeat):
    game = presented(drafted(asked(seated(), {4}), {1: "Café au lait", 3: repeat}))

    assert (public(game).stage, IMP.awaited(game)) == (Stage.REDRAFTING, {3})
    assert IMP.apply(game, 3, Draft("thing 2")) is ImpRefusal.REPEATED
    assert public(play(game, Draft("Tea"), LockIn())).answers[3] == "Tea"


def test_w7_in_voice_play_people_answer_aloud_in_turn():
    game = asked(seated(voice=True), {4})

    assert IMP.apply(game, 2, SayAloud()) is TurnRefusal.NOT_YOUR_MOVE
    game = play(game, *((seat, SayAloud()) for seat in (1, 2, 3, 4)))
    assert public(game).stage is Stage.ACCUSING


def test_w8_santa_gets_the_card_for_accusing_the_imp():
    game = answered(seated(), {4})

    assert IMP.apply(game, 1, Accuse(4)) is TurnRefusal.NOT_YOUR_MOVE
    assert play(game, (0, Accuse(4))).cards == (1, 0, 0, 0, 0)


def test_w9_a_wrongly_accused_elf_guesses_next():
    game = play(answered(seated(), {4}), Accuse(2))

    assert (
        IMP.apply(game, 2, Accuse(0)) is IMP.apply(game, 2, Accuse(2)) is ImpRefusal.NOT_A_SUSPECT
    )
    assert play(game, (2, Accuse(4))).cards == (0, 0, 1, 0, 0)


def test_w10_after_two_misses_the_imp_is_shown_and_keeps_the_card():
    (shown,) = public(at_large()).unmasked
    (caught,) = public(play(answered(seated(), {4}), Accuse(4))).unmasked

    assert (shown.seat, shown.rule.text) == (caught.seat, caught.rule.text)
    assert (shown.seat, shown.rule.text) == (4, "Answer in two words.")
    assert lapse(at_large()).cards == (0, 0, 0, 0, 1)


def test_w11_an_objection_opens_a_vote_of_the_elves_alone():
    assert IMP.apply(at_large(), 4, Object()) is ImpRefusal.OWN_CARD
    game = play(at_large(), (0, Object()))

    assert IMP.apply(game, 4, OBEYED) is IMP.apply(game, 0, OBEYED) is ImpRefusal.ELVES_ONLY
    lost = play(game, BROKEN, BROKEN, OBEYED)
    assert (lost.cards, public(lost).unmasked[0].fate) == ((0, 0, 0, 0, 0), Fate.VOTED_AWAY)


def test_w11_a_broken_rule_opens_the_vote_and_the_elves_have_the_last_word():
    game = at_large(answers={4: "three whole words"})

    assert public(game).stage is Stage.VOTING
    assert play(game, OBEYED, OBEYED, BROKEN).cards[4] == 1


@pytest.mark.parametrize(("vote", "cards"), [(OBEYED, 1), (BROKEN, 0)])
def test_w11_santa_breaks_a_tie(vote, cards):
    tied = lapse(play(at_large(), (1, Object()), (1, OBEYED), (2, BROKEN)))

    assert IMP.awaited(tied) == {0}
    assert play(tied, vote).cards[4] == cards


def test_w11_if_nobody_votes_the_finding_stands_and_without_one_the_imp_keeps_the_card():
    assert lapse(at_large(answers={4: "three whole words"})).cards[4] == 0
    assert lapse(play(at_large(), (1, Object()))).cards[4] == 1
    assert lapse(play(at_large(rule=HOMESICK), (1, Object()))).cards[4] == 1


def test_w12_with_two_imps_a_right_guess_earns_another():
    game = answered(seated(8, two_imps=True), {6, 7})

    assert play(game, (0, Accuse(6)), (0, Accuse(7))).cards[0] == 2
    assert not public(play(game, Accuse(6))).unmasked
    split = lapse(play(game, (0, Accuse(1)), (1, Accuse(6)), (1, Accuse(2))))
    assert split.cards == (0, 1, 0, 0, 0, 0, 0, 1)


def test_w13_the_next_santa_sits_on_the_left():
    game, santas = seated(4), []
    for _ in range(5):
        imp = game.circle[1]
        game = play(answered(game, {imp}), Accuse(imp))
        santas.append(game.round.santa)

    assert santas == [0, 1, 2, 3, 0]


def test_w14_the_third_card_ends_the_game_even_in_mid_round():
    game = play(answered(holding(seated(8, two_imps=True), s0=2, s7=2), {6, 7}), Accuse(6))

    assert public(game).ended.winners == (0,)
    assert [imp.seat for imp in public(game).unmasked] == [6, 7]


def test_w14_two_imps_who_keep_a_third_card_together_share_the_win():
    game = answered(holding(seated(8, two_imps=True), s6=2, s7=2), {6, 7})

    step = IMP.expire(lapse(play(game, Accuse(1), Accuse(2))))

    assert public(step.state).ended.winners == (6, 7)
    assert Counter(c.statistic for c in step.credits) == {"as_imp": 2, "won": 2, "played": 8}


def test_a_silent_imp_and_a_silent_elf_look_alike():
    def silent_first(imp):
        game = asked(seated(), {imp})
        game = lapse(play(game, (2, Draft("coal")), (3, Draft("socks")), (3, LockIn())))
        return public(presented(game))

    assert silent_first(imp=1) == silent_first(imp=2)
    assert silent_first(imp=1).answers == {1: None, 2: "coal", 3: "socks", 4: None}


def test_remarks_and_gestures_are_limited():
    game = play(
        dealt(seated(), {4}), *[(1, Remark("Hm"))] * 3, *[(1, MakeGesture(Gesture.BOW))] * 5
    )

    assert IMP.apply(game, 1, Remark("Hm")) is ImpRefusal.NO_REMARKS_LEFT
    assert IMP.apply(game, 1, MakeGesture(Gesture.BOW)) is ImpRefusal.NO_GESTURES_LEFT
    assert IMP.apply(game, 2, Remark("m" * 61)) is ImpRefusal.LONG_REMARK
