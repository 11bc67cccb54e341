from dataclasses import replace

import pytest

from rules.imp import word_checks
from rules.imp.cards import Check, Rule, When
from rules.imp.conduct import Remarked
from rules.imp.deck_files import idiom
from rules.imp.grounds import Grounds, Why
from rules.imp.reading import same_answer
from rules.imp.referee import judge
from tests.rules.imp.scene import IMP, conduct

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
        ("un año", "un ano", False),
        ("AÑO", "an\u0303o", True),
    ],
)
def test_which_answers_are_the_same(one, other, same):
    assert same_answer(one, other) is same


@pytest.mark.parametrize("family", ["first_letter", "last_letter", "alliteration"])
def test_an_accent_on_no_letter_is_no_word(family):
    rule = Rule("", When.ANSWER, Check(family, letters="a"))

    assert judge(rule, conduct(answer="!\u0301 a !\u0301")).obeyed


@pytest.mark.parametrize(
    ("check", "answer", "marks"),
    [
        (Check("avoid_letter", letters="n"), "Otro año", []),
        (Check("avoid_letter", letters="ñ"), "Un pan", []),
        (Check("avoid_letter", letters="ñ"), "Otro AÑO", None),
        (Check("use_letter", letters="ñ"), "Una uña", ["uña"]),
        (Check("alliteration", count=2), "Nueve ñus", None),
        (Check("hide", letters="ño"), "Un mono con moño", ["moño"]),
        (Check("smuggle", words=("uña",)), "Una uña", ["uña"]),
        (Check("smuggle", words=("mono",)), "Un moño", None),
    ],
)
def test_n_with_a_tilde_is_a_letter_of_its_own(check, answer, marks):
    assert marked(check, answer, idiom=idiom("es")) == marks


@pytest.mark.parametrize(
    ("listed", "answer", "marks"),
    [
        ("synergy", "so much synergyyy", ["synergyyy"]),
        ("you", "u know, and you'll see", ["u", "you'll"]),
        ("circle back", "lets circleback", ["circleback"]),
        ("fish and chips", "fish & chips", ["fish & chips"]),
        ("xd", "socks XD", ["XD"]),
        ("jalapeno", "a jalapeño", ["jalapeño"]),
        ("god", "good", None),
    ],
)
def test_a_servers_own_words_are_read_as_chat_too(listed, answer, marks):
    assert marked(Check("phrase", words=(listed,)), answer) == marks


@pytest.mark.parametrize(
    ("name", "other", "answer", "named"),
    [
        ("Player 4", "Player 5", "player 4", True),
        ("Player 4", "Player 5", "player 5", False),
        ("Player 4", "Player 45", "player45", False),
        ("Sam Lee", "Sam Roy", "sam", False),
        ("Sam Lee", "Sam Roy", "lee's hat", True),
        ("Sam1", "Sam2", "sam2", False),
        ("Tom", "Tom Baker", "tom", True),
        ("Tom", "Tom Baker", "tom baker", False),
        ("Sam", "Sam", "sam", True),
        ("Jo", "Sam", "jo's hat", True),
        ("Big", "Sam", "big", True),
        ("SarahPlays", "Sam", "sarah", True),
        ("SarahPlays", "Sam", "plays", False),
        ("[TTV] N1ck0", "Sam", "nicko", True),
        ("Ana de la Vega", "Sam", "de la casa", False),
        ("Iñaki", "Sam", "inaki", True),
        ("𝓩𝓸𝓮 🌸", "Sam", "zoe", True),
        ("🎅🎅", "Sam", "ask 🎅🎅", True),
    ],
    ids=ascii,
)
def test_a_name_is_what_tells_its_player_from_the_others(name, other, answer, named):
    names = {0: "Noel", 1: other, 2: "Ivy", 3: name}

    assert bool(marked(Check("name_player", who="left"), answer, names=names)) is named


def test_a_shared_name_will_do_if_either_player_would():
    names = {0: "Noel", 1: "Sam Lee", 2: "Ivy", 3: "Sam Roy"}

    assert marked(Check("name_player", who="neighbour"), "Ask Sam", names=names) == ["Sam"]


@pytest.mark.parametrize(
    ("card", "certain"),
    [("Mention a fruit, such as an apple.", False), ("Say pear or apple.", True)],
)
def test_a_servers_list_is_open_unless_its_card_gives_every_word(card, certain):
    rule = Rule(card, When.ANSWER, Check("smuggle", words=("apple", "pear")))

    finding = judge(rule, conduct(answer="A quince"))

    assert (finding.obeyed, finding.certain) == (False, certain)


def test_silence_certainly_breaks_even_an_open_rule():
    rule = Rule("", When.ANSWER, Check("smuggle", words=ANIMALS, topic="animal"))

    assert not judge(rule, conduct(answer="A quoll")).certain
    assert judge(rule, conduct()).certain


def test_a_remark_in_doubt_outweighs_those_that_are_plainly_wrong():
    rule = Rule("", When.ROUND, Check("word_count", count=1))
    chatter = (Remarked(IMP, "yes/nope"), Remarked(IMP, "not me"))

    finding = judge(rule, conduct(chatter=chatter))

    assert not finding.certain
    assert finding.reason == Grounds(Why.TWO_READINGS, 0, "yes/nope", ((0, 8),))


def test_a_spanish_game_stored_without_its_language_is_read_as_spanish():
    stored = replace(idiom("es"), language="")

    assert marked(Check("phrase", words=("por favor",)), "xfa", idiom=stored) == ["xfa"]


def test_a_family_called_by_name_gives_its_marks_or_none():
    assert word_checks.shout(Check("shout"), "a BIG cat", conduct()) == [(2, 5)]
    assert word_checks.shout(Check("shout"), "a big cat", conduct()) is None
