"""Titles and statistics, from side guesses that are written on the page."""

from rules.game import FEAT
from rules.imp import recap
from rules.imp.facts import Role
from rules.imp.feats import CROWNED, GUESSED, GUESSED_RIGHT
from rules.imp.game import IMP
from rules.imp.guessing import Picked
from rules.imp.titles import titles
from tests.rules.imp.helpers import TWO_WORDS
from tests.rules.imp.test_feats import played

SPECTATOR = -1


def guessed(*, imps=(5,), suspects=None, funniest=None):
    """A round at a table of six. Each dict maps a voter to their choice."""
    suspects, funniest = suspects or {}, funniest or {}
    picks = [Picked(v, suspects.get(v), funniest.get(v)) for v in suspects | funniest]
    return [*played(0, imps, [1, 2]), *picks]


def title(name, log):
    return next(((t.holders, t.count) for t in titles(recap.read(log)) if t.name == name), None)


def counted(statistic, log):
    return {c.seat: c.amount for c in IMP.records(log) if c.statistic == statistic}


def test_a_game_without_side_guesses_has_no_titles_and_adds_only_feats():
    log = guessed() + guessed()

    assert titles(recap.read(log)) == []
    assert all(credit.statistic.startswith(FEAT) for credit in IMP.records(log))


def test_the_funniest_has_the_most_crowns_and_not_the_most_votes():
    landslide = guessed(funniest={1: 4, 2: 4, 3: 4, 5: 4})
    log = landslide + guessed(funniest={1: 2}) + guessed(funniest={SPECTATOR: 2, 1: 3})

    assert title("funniest", log) == ((2,), 2)
    assert counted(CROWNED, log) == {4: 1, 2: 2, 3: 1}


def test_votes_break_a_tie_in_crowns():
    log = guessed(funniest={1: 2}) + guessed(funniest={1: 4, 2: 4})

    assert title("funniest", log) == ((4,), 1)


def test_two_share_a_title_and_three_do_not():
    assert title("funniest", guessed(funniest={1: 3, 3: 2})) == ((2, 3), 1)
    assert title("funniest", guessed(funniest={1: 3, 3: 2, 2: 1})) is None


def test_the_sharpest_eye_was_right_most_often_and_then_wrong_least():
    log = guessed(suspects={1: 5, 2: 5, 3: 4}) + guessed(suspects={1: 4})

    assert title("sharpest", log) == ((2,), 1)
    assert title("sharpest", log + guessed(suspects={1: 5})) == ((1,), 2)
    assert counted(GUESSED_RIGHT, log) == {1: 1, 2: 1}
    assert counted(GUESSED, log) == {1: 2, 2: 1, 3: 1}


def test_nobody_has_a_sharp_eye_if_all_missed():
    assert title("sharpest", guessed(suspects={1: 4})) is None


def test_a_spectator_counts_against_a_suspect_but_holds_no_title_or_statistic():
    log = guessed(suspects={SPECTATOR: 5}) + guessed(suspects={SPECTATOR: 3})

    assert title("suspected", log) == ((3,), 1)
    assert title("sharpest", log) is None
    assert min(credit.seat for credit in IMP.records(log)) >= 0


def test_suspicion_of_an_imp_is_not_wrong():
    log = guessed(suspects={1: 5, 2: 5, 3: 5}) + guessed(imps=[4], suspects={1: 3, 2: 3, 3: 5})

    assert title("suspected", log) == ((3,), 2)


def test_an_imps_guess_counts_only_if_there_is_another_imp_to_find():
    assert counted(GUESSED, guessed(suspects={5: 3})) == {}
    assert counted(GUESSED_RIGHT, guessed(imps=[4, 5], suspects={5: 4})) == {5: 1}


def test_the_sneakiest_imp_fooled_most_of_the_table():
    seen_through = guessed(suspects={1: 5, 2: 5, 3: 4, 4: 3})
    unseen = guessed(imps=[4], suspects={1: 2, 4: 2})

    assert title("sneakiest", seen_through) is None
    assert title("sneakiest", seen_through + unseen) == ((4,), 1)


def test_a_guess_is_right_in_a_round_that_ended_before_its_card_was_settled():
    assert counted(GUESSED_RIGHT, [Role(1), Role(2, TWO_WORDS), Picked(1, suspect=2)]) == {1: 1}
