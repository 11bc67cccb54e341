"""Text in any script is kept, counted and compared as its writer would."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.clusters import clusters
from rules.imp.cards import Check
from rules.imp.reading import emoji, same_answer, words
from rules.text import fold, tidy
from tests.rules.imp.test_referee import marked


def tags(text):
    return "".join(chr(0xE0000 + ord(char)) for char in text)


WALES, SCOTLAND = ("🏴" + tags(f"gb{nation}\x7f") for nation in ("wls", "sct"))
FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    "text",
    [
        *("گل\u200cها", "iPhone\u200cها", "ಬಸ್\u200c", "ශ්\u200dරී", "അവന്\u200d", "র\u200d্যাব"),
        *("ကို့", "လျှို့", "བསྒྲུབས", "ཧྐྵྨླྺྼྻྂ", "ที่นี่", "ខ្ញុំ\u200bស្រឡាញ់", "ᠬᠠᠷ\u180eᠠ"),
        *("\u05e9\u05b8\u05bc\u05c1\u0591", "\u05dc\u05b7\u034f\u05b4\u05dd", "\u0600١٢", "फ़ूँ"),
        *("Nguyễn", "1\ufe0f\u20e3", "葛\U000e0100", WALES, FAMILY, "🏳\ufe0f\u200d🌈"),
        *("( ͡° ͜ʖ ͡°)", "\U0001fae8"),
    ],
    ids=ascii,
)
def test_text_stays_as_typed(text):
    assert tidy(text) == unicodedata.normalize("NFC", text)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("x" + "\u0301\u0302\u0303" * 9, "x\u0301\u0302"),
        ("x" + "\u0301\u0301\u200b" * 9, "x\u0301\u0301"),
        ("ж" + "\u0301\u0301\u200d" * 9, "ж\u0301\u0301\u200d"),
        ("ก" + "\u0e49" * 30, "ก\u0e49\u0e49"),
        ("ก\u0e47\u0e4c\u0e4d\u0e4e\u0e31", "ก\u0e47\u0e4c\u0e4d"),
        ("x\u0f90\u0f92\u0f94\u0f99", "x\u0f90\u0f92"),
        ("hi" + tags("secret"), "hi"),
        ("🏴" + tags("secret\x7f"), "🏴"),
        (WALES + tags("secret\x7f"), WALES),
        ("\u202eگل\u200c\u200c\u200cها\u2066", "گل\u200cها"),
        ("S\u200ca\u200b\u034fm\u200d", "Sam"),
        ("\u200c\u200d \ufe0f\U0001d159\ufffc\u2065\U000e0080\u180e \u0361", ""),
    ],
    ids=ascii,
)
def test_towers_and_hidden_text_stay_out(typed, kept):
    assert tidy(typed) == kept


@settings(derandomize=True, database=None)
@given(st.text("ae گកက့ို🏴\u0301\u0361\u034f\u200b\u200c\u200d\u202e\ufe0f\U000e0067"))
def test_tidy_text_is_not_changed_again(text):
    assert tidy(tidy(text)) == tidy(text)


@pytest.mark.parametrize(
    "text",
    [
        *("मीठी चाय", "சூடான பால்", "شَاي سَاخِن", "שָׁלוֹם צה״ל", "گل\u200cها زیبا", "ශ්\u200dරී ලංකා"),
        *("น้ำ ร้อน", "ខ្ញុំ\u200bស្រឡាញ់", "col·lecció gran", f"two {WALES} words \u2139\ufe0f"),
    ],
    ids=ascii,
)
def test_two_words_are_two(text):
    assert len(words(text)) == 2


@pytest.mark.parametrize("one", [WALES, FAMILY, "‼\ufe0f", "🙂\u200d↔\ufe0f", "🈚"], ids=ascii)
def test_an_emoji_is_one_whole(one):
    assert emoji(one) == [(0, len(one))]
    assert clusters(one * 2) == [one, one]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *((":)", ":("), ("???", "..."), ("‼️", "⁉️"), ("<3", "3"), (":D", "D"), (":P", ";P")),
        *(("coal :)", "coal :("), ("^_^", "-_-"), ("T_T", "TT"), ("C++", "C"), ("C#", "C")),
        *(("1.5", "15"), ("1,5", "15"), ("1/2", "12"), ("2:30", "230"), ("-5", "5"), ("5%", "5")),
        *(("$5", "€5"), ("1+1", "11"), ("1≠2", "1=2"), ("0.001", "0001"), ("۱٫۵", "۱۵")),
        *(("мой", "мои"), ("かき", "かぎ"), ("राम", "रमा"), ("ป่า", "ป้า"), ("dừa", "dứa")),
        *((WALES, SCOTLAND), ("#\ufe0f\u20e3", "*\ufe0f\u20e3"), ("\U0001fae8", "\U0001fae9")),
    ],
    ids=ascii,
)
def test_different_answers_are_no_repeat(one, other):
    assert not same_answer(one, other)
    assert same_answer(one, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *((":)", ": )"), ("…", "..."), ("1,000", "1000"), ("1.5", "1,5!"), ("1, 2, 3", "1,2,3")),
        *(("½", "1/2"), ("coal~", "(coal)"), ("Gift: (coal)", "gift coal"), ("R2-D2", "r2d2")),
        *(("ёлка", "Елка"), ("ｶﾞｷ", "ガキ"), ("شَاي", "شاي"), ("שָׁלוֹם", "שלום"), ("Phở", "pho")),
        *(
            ("گل\u200cها", "گل ها"),
            ("crème brûlée", "crème brulee"),
            ("👍🏽", "👍!"),
            ("شـاي", "شاي"),
        ),
    ],
    ids=ascii,
)
def test_the_same_answer_is_a_repeat(one, other):
    assert same_answer(one, other)


def test_fold_drops_accents_but_not_what_makes_another_letter():
    assert fold("ЙЇЎ Ё за́мок がパ É") == "йїў е замок がパ e"


@pytest.mark.parametrize(
    ("check", "answer", "marks"),
    [
        (Check("avoid_letter", letters="и"), "мой", []),
        (Check("double_letter"), "मामा पक्का", ["पक्का"]),
        (Check("last_letter", letters="ल"), "मीठी थाली", ["थाली"]),
        (Check("word_ending", letters="ना"), "खाना पानी", ["खाना"]),
        (Check("hide", letters="रम"), "आराम गरमी", ["गरमी"]),
        (Check("smuggle", words=("राम",)), "रोमा राम", ["राम"]),
        (Check("smuggle", words=("شاي",)), "شَاي سَاخِن", ["شَاي"]),
        (Check("smuggle", words=("猫",)), "我的猫很胖", ["猫"]),
        (Check("smuggle", words=("แมว",)), "ฉันรักแมวมาก", ["แมว"]),
        (Check("smuggle", words=("ป",)), "ปู", None),
        (Check("end_mark", letters="?"), "मीठी?", ["?"]),
        (Check("end_mark", letters="?"), "شاي؟", ["؟"]),
        (Check("punctuation", letters=","), "شاي، حليب", ["،"]),
    ],
    ids=ascii,
)
def test_the_referee_reads_any_script(check, answer, marks):
    assert marked(check, answer) == marks


@pytest.mark.parametrize(("name", "call"), [("सीता देवी", "सीता"), ("\u3164", "elf")], ids=ascii)
def test_a_name_in_any_script_can_be_named(name, call):
    names = {0: "Nick", 3: name}

    assert marked(Check("name_player", who="left"), f"Ask {call}", names=names) == [call]
