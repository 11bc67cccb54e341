"""The forms for one card, and the sentences of checks, over every family and language."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.games.imp.packs import card_forms, screens, trial
from bot.games.imp.packs.cards import Kind, PackCard, PackError
from bot.games.imp.packs.cells import card_from
from bot.games.imp.packs.check_wording import sentence
from bot.games.imp.packs.families import FAMILIES
from bot.locales import catalog, languages
from bot.screens.custom_id import CustomId
from rules.imp.cards import Check, Gesture, Idiom, When
from rules.imp.conduct import WHO
from tests.packs.helpers import accepted, nasty
from tests.support.shown import Shown

ADDRESS = CustomId("card.save", value="0")
CODE_NAMES = re.compile(
    "|".join([*(name for name in FAMILIES if "_" in name), "smuggle", "santas-", "-rule"])
)
in_every_language = pytest.mark.parametrize("words", [*map(catalog, languages())], ids=languages())


def untouched(form):
    shown = Shown(form.to_dict())
    assert len(shown.payload["components"]) <= 5
    assert all(len(control.get("options", ())) <= 25 for control in shown.controls)
    return {control["custom_id"]: "" for control in shown.controls} | shown.defaults()


def blank(shape, words):
    return card_forms.form(replace(ADDRESS, value=f"0.{shape}"), [None] * 3, words)


async def test_the_forms_offer_every_family():
    forms = [Shown(blank(shape, catalog()).to_dict()) for shape in ("rule", "action")]

    assert {name for form in forms for name in form.options("check").values()} == {
        *FAMILIES,
        card_forms.UNCHECKED,
    }


@in_every_language
async def test_an_untouched_form_gives_back_any_card(words):
    longest = Check("phrase", words=tuple(f"{n:018}" for n in range(40)))
    cards = [PackCard(Kind.TEXT_RULE, "Do it.", check=longest)]
    for family in [*FAMILIES, "question", "rule", "voice-rule"]:
        cards += accepted(2, family, 12)

    for card in cards:
        values = untouched(card_forms.filled_in(card, ADDRESS, words))

        assert card_from(card_forms.cells(values)) == card


@in_every_language
async def test_every_check_has_a_sentence_of_its_own_and_can_be_tried(words):
    said = {}
    for family in FAMILIES:
        for card in accepted(3, family, 8):
            described = screens.describe(replace(card, text="Do it."), words, whole=True)
            values = untouched(trial.form(card, ADDRESS, words))

            assert not CODE_NAMES.search(described)
            assert said.setdefault(described, card.check) == card.check
            assert re.search("^[✅❌🤔]", trial.outcome(card, values, Idiom(), words), re.MULTILINE)


@pytest.mark.parametrize(
    ("check", "expected"),
    [
        (Check("phrase", words=("cat dog fish",)), "contain the whole phrase “cat dog fish”."),
        (Check("phrase", words=("cat", "dog", "fish")), "contain “cat”, “dog” or “fish”."),
        (Check("avoid_letter", letters="vowels"), "none of these 6 letters: V, O, W, E, L, S."),
        (Check("use_letter", 3, "z"), "have the letter Z at least 3 times."),
        (Check("opening", words=tuple("abcdefg")), "start with “a”, “b”, “c” or one of 4 more."),
        (Check("punctuation", letters="*_"), r"contain “\*” or “\_”."),
    ],
)
def test_a_sentence_shows_how_a_list_was_understood(check, expected):
    assert sentence(check, When.ANSWER, catalog(), whole=False).endswith(expected)


@in_every_language
@pytest.mark.parametrize("shape", ["question", "rule", "action"])
async def test_a_refusal_names_only_fields_and_choices_of_its_form(words, shape):
    form, chance, seen = Shown(blank(shape, words).to_dict()), Random(shape), set()
    labels = {part["label"] for part in form.payload["components"]}
    typed = ["", "", "e", "3", "99", "self", "x" * 40, "|".join("abcdefghijklm"), "CafÃ©", "#REF!"]

    for _ in range(600):
        values = {
            control["custom_id"]: chance.choice(
                [o["value"] for o in control.get("options", ())] or typed
            )
            for control in form.controls
        } | {"text": chance.choice(["Do it.", "Do it.", nasty(chance)])}
        try:
            card_from(card_forms.cells(values))
        except PackError as error:
            cause = card_forms.cause(error, values, words)
            seen.add(error.key)

            assert set(re.findall(r"\*\*(.+?)\*\*", cause)) <= labels
            assert not CODE_NAMES.search(cause)
            assert not re.search(r"CSV|[“«](when|who|letters|words|cuándo|quién|letras)[”»]", cause)
    assert len(seen) >= 4


@in_every_language
def test_players_and_gestures_are_typed_as_the_form_names_them(words):
    named = [words("card-gesture", gesture=gesture.value) for gesture in Gesture]
    action = {"text": "Do it.", "check": "gesture", "who": "anyone", "count": ""}

    assert words("packs-about-gestures").endswith(", ".join(named))
    card = card_from(card_forms.cells(action | {"detail": " ".join(named).upper()}))
    assert card.check.words == tuple(Gesture)
    for who in WHO:
        values = {"text": "Do it.", "kind": "text-rule-answer", "check": "name_player", "count": ""}
        detail = words("card-who", who=who).lower()
        assert card_from(card_forms.cells(values | {"detail": detail})).check.who == who


async def test_a_form_or_button_from_release_98f04ce_still_makes_an_action_rule():
    sent = {"text": "Point.", "kind": "text-rule-round", "check": "point_at", "count": ""}
    reopen = replace(ADDRESS, value="0.rule.text-rule-answer.gesture")

    reopened = untouched(card_forms.form(reopen, ["Bow.", "bow", "2"], catalog()))

    assert card_from(card_forms.cells(sent | {"detail": "santa"})).check.who == "santa"
    assert card_from(card_forms.cells(reopened)).check == Check("gesture", 2, words=("bow",))
