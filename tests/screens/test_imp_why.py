import pytest

from bot.games.imp.screens.why import KINDS, why
from bot.locales import catalog, languages
from bot.screens.names import Names
from bot.tables.types import Computer, Person
from rules.imp import deed_checks, word_checks
from rules.imp.facts import Accusation
from rules.imp.reasons import CRIED_WOLF, HUNCH, Reason

PLAYERS = [Computer(1), Person(1, "Tom"), Person(2, "*Ana*"), Person(3, "Raj")]


def said(reason, language="en", accused=1):
    words = catalog(language)
    return why(Accusation(0, accused, False, reason), Names(PLAYERS, words), words)


def test_every_family_of_rule_has_its_line():
    assert {*word_checks.FAMILIES, *deed_checks.FAMILIES} <= set(KINDS)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("accused", [1, 2, 3])
def test_each_reason_is_one_short_line_of_its_own(language, accused):
    lines = {said(Reason(kind, 2, "e"), language, accused) for kind in KINDS}

    assert len(lines) == len(KINDS)
    assert all("\n" not in line and len(line) <= 64 for line in lines)


@pytest.mark.parametrize(
    ("reason", "line"),
    [
        (Reason("word_count", 7), "“Exactly 7 words. You counted.”"),
        (Reason("avoid_letter", 1, "st"), "“Not one S or T. Very careful.”"),
        (Reason("smuggle", 1, "food", in_remark=True), "“That remark! Why bring food into it?”"),
        (Reason(CRIED_WOLF, about=2), r"“I'm not falling for \*Ana\* again.”"),
    ],
)
def test_the_line_says_what_was_noticed(reason, line):
    assert said(reason).endswith(f": {line}")


def test_a_person_gives_no_reason():
    assert said(None) == ""


def test_a_reason_that_this_release_does_not_know_reads_as_a_hunch():
    assert said(Reason("telepathy")) == said(Reason(HUNCH))
