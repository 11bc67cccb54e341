import pytest

from rules.imp.cards import Check, Rule, When
from rules.imp.reading import same_answer
from rules.imp.referee import judge
from tests.rules.imp.scene import conduct

ANIMALS = ("rat", "pig", "guinea pig", "pony", "fox")


def marked(check, answer, **scene):
    finding = judge(Rule("", When.ANSWER, check), conduct(answer=answer, **scene))
    return [answer[start:end] for start, end in finding.spans] if finding.obeyed else None


@pytest.mark.parametrize(
    ("check", "answer", "marks"),
    [
        (Check("avoid_letter", letters="e"), "A café", None),
        (Check("avoid_letter", letters="e"), "🎅", None),
        (Check("word_count", count=3), "Don’t eat sugar-plums 🎅", []),
        (Check("word_count", count=3), "salt & pepper", []),
        (Check("word_count", count=2), "1,000 elves — !", []),
        (Check("alliteration", count=2), "An Éclair, elegantly", ["Éclair", "elegantly"]),
        (Check("alliteration", count=2), "“Big” 🎅 bells", ["Big", "bells"]),
        (Check("hide", letters="ice"), "Nice ices on ice", ["Nice"]),
        (Check("hide", letters="ice"), "ice-cream", None),
        (Check("smuggle", words=ANIMALS), "The pony’s FOXES", ["pony’s", "FOXES"]),
        (Check("smuggle", words=ANIMALS), "Pirate rates", None),
        (Check("smuggle", words=ANIMALS, count=2), "A guinea pig", None),
        (Check("smuggle", words=("0", "two")), "12 socks", ["12"]),
        (Check("phrase", words=("i'm sure",)), "Coal, I’m sure", ["I’m sure"]),
        (Check("phrase", words=("i'm sure",)), "Coal im sure", ["im sure"]),
        (Check("phrase", words=("well",)), "We'll see", None),
        (Check("end_mark", letters="?"), "Socks?! 🤔", ["?!"]),
        (Check("end_mark", letters="?"), "“Socks？”", ["？"]),
        (Check("end_mark", letters="?"), "Socks? No", None),
        (Check("end_mark", letters="..."), "Socks…", ["…"]),
        (Check("punctuation", letters='"', count=2), "A “gift”", ["“", "”"]),
        (Check("emoji"), "Us 👨‍👩‍👧", ["👨‍👩‍👧"]),
        (Check("emoji", count=2), "🇬🇧 👍🏽", ["🇬🇧", "👍🏽"]),
        (Check("shout"), "I said ÉCLAIR", ["ÉCLAIR"]),
        (Check("last_letter", letters="e"), "Café! ☕", ["Café"]),
        (Check("borrow"), "Two SOFAS", ["SOFAS"]),
        (Check("borrow"), "The cat", None),
        (Check("name_player", who="left"), "Robin’s hat", ["Robin’s"]),
        (Check("name_player", who="anyone"), "Ivy's hat", None),
        (Check("name_player", who="santa"), "Santa's hat", ["Santa's"]),
    ],
)
def test_the_referee_reads_as_a_person_would(check, answer, marks):
    assert marked(check, answer) == marks


@pytest.mark.parametrize(("name", "call"), [("xX_Zoë99_Xx", "Zoe"), ("🎅🎅", "elf")])
def test_an_awkward_name_can_still_be_named(name, call):
    names = {0: "Nick", 3: name}

    assert marked(Check("name_player", who="left"), f"Ask {call}", names=names) == [call]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("The Sock", "a sock", True),
        ("a corn", "Acorn", True),
        ("Santa’s hat", "santas hat", True),
        ("❤️", "❤", True),
        ("sock", "socks", False),
        ("🎅", "🎄", False),
        ("A", "The", False),
        ("another", "other", False),
    ],
)
def test_which_answers_are_the_same(one, other, same):
    assert same_answer(one, other) is same


@pytest.mark.parametrize("family", ["first_letter", "last_letter", "alliteration"])
def test_an_accent_on_no_letter_is_no_word(family):
    rule = Rule("", When.ANSWER, Check(family, letters="a"))

    assert judge(rule, conduct(answer="!\u0301 a !\u0301")).obeyed
