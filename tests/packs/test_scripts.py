import pytest

from bot.games.imp.packs.cells import card_from, cells_of
from bot.games.imp.packs.typed import LONGEST_QUOTE, quote


def rule(**cells):
    return card_from({"type": "rule", "text": "Obey", **cells})


def test_a_card_keeps_its_half_space():
    assert card_from({"type": "question", "text": "گل\u200cها؟"}).text == "گل\u200cها؟"


@pytest.mark.parametrize(
    ("family", "letters"),
    [
        *(("use_letter", "й"), ("use_letter", "が"), ("word_ending", "ना"), ("punctuation", "🈚")),
        ("avoid_letter", "абвгдежзийклмн"),
    ],
    ids=ascii,
)
def test_a_checks_letters_stay_as_typed(family, letters):
    card = rule(check=family, letters=letters)

    assert card.check.letters == letters
    assert card_from(cells_of(card)) == card


def test_joiners_do_not_make_a_word_too_long():
    word = "گ" * 22 + "\u200cها"

    assert rule(check="phrase", words=word).check.words == (word,)


def test_a_quotation_ends_on_a_whole_character():
    assert quote("🇬🇧" * LONGEST_QUOTE).replace("🇬🇧", "") == "…"


def test_a_card_is_not_refused_for_the_length_of_its_joiners():
    card = card_from({"type": "question", "text": "گ" * 98 + "\u200cها"})

    assert card.text == "گ" * 98 + "ها"
