import re
from importlib.resources import files

import pytest

from bot.games.imp.packs import vocabulary
from bot.games.imp.packs.cards import PackError
from bot.games.imp.packs.families import PARAMETERS
from bot.games.imp.packs.files.reading import read_pack
from bot.locales import catalog


def variables(language):
    text = files("bot.locales").joinpath(language, "pack.ftl").read_text(encoding="utf-8")
    messages = re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", text, re.MULTILINE)
    return {key: set(re.findall(r"\{ (\$?[\w-]+)", body)) for key, body in messages}


def test_every_language_has_the_same_messages():
    assert {"en", "es"} <= set(vocabulary.languages())
    for language in vocabulary.languages():
        assert variables(language) == variables("en")


def test_every_refusal_has_its_message():
    sources = files("bot.games.imp.packs").rglob("*.py")
    named = {key for s in sources for key in re.findall(r'"(pack-[\w-]+)"', s.read_text("utf-8"))}

    assert len(named) > 50
    assert named <= set(variables("en"))


@pytest.mark.parametrize("language", vocabulary.languages())
def test_a_family_has_a_label_that_names_its_parameters(language):
    words = catalog(language)
    for family, taken in PARAMETERS.items():
        label = words(f"pack-family-{family.replace('_', '-')}")
        needs = label.rpartition("(")[2]

        assert len(label) <= 90
        assert taken == tuple(
            each for each in vocabulary.CHECK_COLUMNS if words("pack-column", column=each) in needs
        )


@pytest.mark.parametrize("among", [vocabulary.HEADERS, vocabulary.SEASONS, vocabulary.TIMES])
def test_no_synonym_has_two_meanings(among):
    for language in vocabulary.languages():
        for name in among:
            synonyms = catalog(language)(f"pack-names-{name}").split(",")

            assert {vocabulary.meant(synonym, among) for synonym in synonyms} == {name}


def test_a_refusal_names_the_row_the_cause_and_the_mend():
    with pytest.raises(PackError) as raised:
        read_pack("a.csv", b"type,text,count\n\nquestion,Why?,3")

    assert raised.value.say(catalog()) == (
        "Row 3: A question does not use “number”. Leave that empty, or change the type."
    )
