from rules.imp.cards import Rule, When
from rules.imp.conduct import Remarked
from rules.imp.facts import Fate, Unmasked
from rules.imp.referee import Finding
from rules.imp.texts import edit_texts


def test_an_edit_reaches_all_that_the_referee_quotes_and_leaves_the_verdict():
    rule = Rule("Be brief.", When.ANSWER)
    finding = Finding(obeyed=True, text="Rude", spans=((0, 4),), deeds=(Remarked(1, "Rude"),))

    edited = edit_texts(Unmasked(1, rule, finding, Fate.KEPT, "Rude"), lambda seat, text: "x")

    found = Finding(obeyed=True, text="x", deeds=(Remarked(1, "x"),))
    assert edited == Unmasked(1, rule, found, Fate.KEPT, "x")
