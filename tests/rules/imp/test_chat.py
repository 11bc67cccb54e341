"""The built-in rules, on answers as people type them. The scene is the benchmark's."""

import json
from pathlib import Path

import pytest

from benchmarks.referee.__main__ import main, verdict
from benchmarks.referee.labelled import Labelled

SLANG = json.loads(Path(__file__).with_name("slang.json").read_text(encoding="utf-8"))
RIGHT = {"obeyed": {"obeyed"}, "broken": {"broken"}, "obeyed, or not certain": {"obeyed", "unsure"}}


def found(language, rule, text):
    return verdict(Labelled(language, rule, True, text))


@pytest.mark.parametrize("case", SLANG, ids=lambda case: ascii(case["text"]))
def test_everyday_slang_is_judged_rightly(case):
    assert found(case["language"], case["rule"], case["text"]) in RIGHT[case["right"]]


# For each rule: what obeys it, what certainly breaks it, and what is left to the table.
ENGLISH = {
    "one-word": (
        "Q&A | PB&J | e.g. | Ph.D. | Ke$ha | f**k | big_tom99 | virus.exe | 1/2 | socks :D | y'all",
        "socks,coins | Mr.Bean,obviously | socks...coins | socks lol | 5 a.m.",
        "cats/dogs | mac&cheese | sock(s)",
    ),
    "five-words": (
        "my old R&B tapes lol xD | a sock w/ a hole | the U.K.'s last good biscuit <3",
        "bag of M&Ms | up at 5 a.m. | a very old sock :P",
        "salt + pepper and lint | gum w/a big hole | a very old sock xD",
    ),
    "shout-a-word": (
        "my DVDs | I'M scared | a RAT :D | a RAT XD | a T-REX | THEY'll know",
        "I'm scared | a rat :D | A rat | a BIG RAT | Mom's",
        "my ex-WIFE | my OLD R&B tapes | my OLD PS5 | NOOOooo",
    ),
    "no-e": ("a sock :D | 2 socks", "café | a shoe", "42 | 🧦"),
    "use-x": ("a sock xd", "a sock", ""),
    "start-with-g": ("...gum | *gasp* | :) gum", "a gum", "2 gerbils"),
    "end-with-y": ("my dignity :P | moneyyy 💸", "my dignity lol", "money 2"),
    "eleven-letters": ("a caterpillar", "a half-finished pie", "nooooooooooo"),
    "tiny-words": ("it's a cat :DDDD", "a sock", "sooo big | a yo-yo | my dog's toy"),
    "two-ms": ("my M&Ms", "M&Ms", "milk & mints | Mickey-Mouse"),
    "two-doubles": ("sooo good", "good M&Ms", ""),
    "ends-in-ly": ("reallyyy old | a lovely-looking sock", "a lying cat", ""),
    "two-ings": ("something moving", "a coin again", "somethin' movin'"),
    "hide-ice": ("niiice | a slice's worth", "iceee | ice's | ices", ""),
    "same-word-twice": ("no-no", "sock socks", "no nooo | don't, just dont"),
    "royal-we": ("we´d | weve been had | weee", "a wee sock | weird", "were doomed | well see"),
    "with-a-catch": ("buttt why | all cept that", "my butt", ""),
    "give-a-reason": ("bc | b/c why not | cuzzz | 'cause", "a cousin", "becaude"),
    "so-certain": ("ofc | ofcourse | obvs | definately", "a course | dearly", "obviouly"),
    "open-with-well": (
        "soo | wellll | Sooo...",
        "soon | we'll see | a well",
        "welp | lol well",
    ),
    "open-with-just": ("jus gum | onlyyy gum", "justice", "juust gum"),
    "open-with-that": ("thats mine | dis sock", "there's a sock", ""),
    "close-with-time": ("gum 2day | gum tmrw :( | tommorow", "today, gum", "gum today lol"),
    "close-with-stuff": (
        "gum 'n' stuff | gum or somethin",
        "gum stuff",
        "gum and such | gum + stuff",
    ),
    "remark-apology": ("srry | oopsss | my baddd | mb", "", "I feel awful | nice sock"),
    "food": ("2pizzas | nachoz | M&Ms | hotdogs", "", "a stolen sock | rasmalai | 🍕"),
    "two-animals": ("cats&dogs | a cat/dog", "", "a cat and a cat | a cat and a hot dog"),
    "weekday": ("mondays | fridayyy | wensday", "fri | a sock", "saturdy | #blackfriday"),
    "number": ("twentyfive | a kajillion | x2 | $5 | ½", "no one | someone", "gr8 | 💯 | a pair"),
    "name-the-previous": (
        "darklord | @xX_DarkLord_Xx | xXDarkLordXx | Dark-Lords hat",
        "xx | tom | darkness",
        "the lord | DL | xxdarklord",
    ),
    "name-the-next": (
        "player 4's hat | player4 | P4 | player four",
        "player 5 | player 44 | the player",
        "4's hat | the fourth player",
    ),
    "name-a-stranger": (
        "tom | toms hat | bigtom | tom99 | maria | JOSÉ | mariajose | nickkk",
        "a big sock | 99 socks | a tomato | a nickel | ivy | dark lord",
        "tommy | majo | mariajo",
    ),
    "end-on-a-question": ("gum? :) | gum?? xD | gum ❓ | gum ?", "gum? no", "gum? lol"),
    "trail-off": ("gum. . . | gum... :/", "gum.. | gum...ok", ""),
    "brackets": (
        "gum (old) :) | gum (old :)) | gum (size 8) | gum:(old) | (old): gum | gum (?)",
        ":(( gum :)) | (: gum :) | gum (old | 1) gum 2) hair | () | gum ¯\\_(ツ)_/¯ | gum (^_^)",
        "",
    ),
    "colon": ("this:gum | socks:3 of them | at 5:30 | plan D: gum", "gum", "gum :) | gum ;P"),
    "quotation-marks": ("a “gift”", "a 'gift'", "a ''gift''"),
    "remark-santa": ("santaaa | St. Nick | Mr Claus", "my sandals", "🎅 is sus"),
    "remark-anyway": ("ok thoo | anyways", "I thought | I got through", "ok tho /s | apprntly"),
    "two-hyphens": ("a-b — c", "gum -_- | t-rex :-)", ""),
    "one-emoji": ("gum 😭 :(", "gum :) | gum <3", "gum :sob:"),
}
SPANISH = {
    "una-palabra": ("EE.UU. | amig@s | pelusa xd | pelusa :v", "pelusa jaja", ""),
    "abre-con-pues": ("ps nada | weno | puesss | buenooo", "puesto | pesos", "jaja pues nada"),
    "o-sea": ("osea | o seaaa | ósea", "sea", ""),
    "buenos-modales": ("xfa | porfa | x favor | grax | porfavor", "un favor", "perdona"),
    "un-pero": ("aunq | xo | peroo", "un perro | una pera", ""),
    "cierra-con-y-eso": (
        "pelusa y esooo | pelusa, etc.",
        "y eso es todo",
        "pelusa y eso jajaja | yeso",
    ),
    "animal": ("un pececito | 2 vaquitas | un perrazo | una araña", "", "un moño | se llama Ana"),
    "comida": ("keso | un bocao de helao | tomatitos", "", "mi papá"),
    "numero": ("2 | 1000 | 1,5 | treintaydos | tropecientos", "1 peso | un peso | 0", "un par"),
    "gerundio": ("algo moviendose y andando", "el mando | medio mundo", ""),
    "palabra-prestada": ("otro sofa | debajooo", "del gato", "dos sofás"),
    "nombra-a-santa": ("papá noel | santa claus | Nick", "papá", ""),
    "parentesis": ("pelusa (mucha) :(", "pelusa :( y pan :)", ""),
}


def cases(language, table):
    return [
        pytest.param(language, rule, text, right, id=f"{rule}:{text!a}")
        for rule, groups in table.items()
        for right, texts in zip(("obeyed", "broken", "unsure"), groups, strict=True)
        for text in filter(None, texts.split(" | "))
    ]


@pytest.mark.parametrize(
    ("language", "rule", "text", "right"), cases("en", ENGLISH) + cases("es", SPANISH)
)
def test_chat_is_read_as_a_person_would(language, rule, text, right):
    assert found(language, rule, text) == right


@pytest.mark.parametrize(
    ("line", "status"),
    [("obeyed\tA sock", 0), ("obeyed\tA shoe", 1), ("broken\tA sock", 1), ("broken\tA shoe", 0)],
)
def test_the_benchmark_fails_on_either_missed_target(tmp_path, line, status):
    (tmp_path / "own.tsv").write_text(f"en\tno-e\t{line}\n")

    assert main([str(tmp_path / "own.tsv")]) == status


def test_the_labelled_answers_meet_both_targets(capsys):
    assert main([]) == 0
    assert capsys.readouterr().out.count(": met") >= 2


def test_the_benchmark_names_a_line_that_it_cannot_read(tmp_path, capsys):
    (tmp_path / "own.tsv").write_text("en\tno-e\tobeyed\tA sock\nen\tno-such-rule\tobeyed\tA sock")

    with pytest.raises(SystemExit):
        main([str(tmp_path / "own.tsv")])

    assert "line 2" in capsys.readouterr().err
