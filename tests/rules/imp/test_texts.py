import pytest

from rules.imp.cards import Check, Rule, When
from rules.imp.conduct import Remarked
from rules.imp.facts import Fate, Unmasked
from rules.imp.referee import Finding, judge
from rules.imp.texts import edit_texts
from tests.rules.imp.scene import IMP, conduct


def test_an_edit_reaches_all_that_the_referee_quotes_and_leaves_the_verdict():
    rule = Rule("Be brief.", When.ANSWER)
    finding = Finding(obeyed=True, text="Rude", spans=((0, 4),), deeds=(Remarked(1, "Rude"),))

    edited = edit_texts(Unmasked(1, rule, finding, Fate.KEPT, "Rude"), lambda seat, text: "x")

    found = Finding(obeyed=True, text="x", deeds=(Remarked(1, "x"),))
    assert edited == Unmasked(1, rule, found, Fate.KEPT, "x")


@pytest.mark.parametrize("when", When)
@pytest.mark.parametrize("letters", ["r", "z"], ids=["obeyed", "broken"])
def test_a_takedown_clears_what_a_reason_quotes(when, letters):
    rule = Rule("Start so.", when, Check("first_letter", letters=letters))
    finding = judge(rule, conduct(answer="Rude word", chatter=(Remarked(IMP, "Rude word"),)))
    imp = Unmasked(IMP, rule, finding, Fate.KEPT, "Rude word")

    def taking_down(unwanted):
        return lambda seat, text: "x" if text == unwanted else text

    assert finding.reason.quoted
    assert "Rude" not in repr(edit_texts(imp, taking_down("Rude word")))
    assert edit_texts(imp, taking_down("Another")) == imp
