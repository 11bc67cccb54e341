"""The end of Weird Little Elf and its picture, from logs that are written on the page."""

from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw

from bot.games.imp.screens import ending, picture
from bot.games.imp.screens.best_of import moments
from bot.locales import catalog, languages
from bot.screens.parts import MESSAGE_ROOM, lines
from bot.screens.pictures.lettering import quotable
from bot.screens.pictures.painting import ALT_TEXT_ROOM
from bot.screens.text import width
from bot.tables.types import Computer
from rules.imp import recap
from rules.imp.cards import Rule, When
from rules.imp.facts import Role
from rules.imp.guessing import Picked
from tests.support.imp_endings import finished, past_round, random_log

NAMES = ["Ana", "Bo", "Cy", "Di"]
ANSWERS = {1: "Soup", 2: "Socks", 3: "Snow"}


def laughs(seat, votes=1):
    return [Picked(-1 - voter, funniest=seat) for voter in range(votes)]


def best(view):
    return [(m.round, m.seat, m.votes) for m in moments(view, recap.read(view.log))]


def picture_of(view):
    return ending.ending(view, catalog(view.language))[-1]


@pytest.fixture
def written(monkeypatch):
    """Draws a game's picture. Gives each text in it, with the box that it takes."""
    found, write = [], ImageDraw.ImageDraw.text

    def noted(pen, where, text, colour, font, anchor):
        found.extend([(text, pen.textbbox(where, text, font, anchor))] if text else [])
        write(pen, where, text, colour, font, anchor=anchor)

    def written(view):
        found.clear()
        size = Image.open(BytesIO(picture_of(view).draw())).size
        return size, list(found)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", noted)
    return written


def texts(written, view):
    return [text for text, _ in written(view)[1]]


def test_the_picture_has_the_winner_and_each_crown_with_its_question_and_author(written):
    log = past_round(ANSWERS, question="What is in the box?", picks=laughs(2, 3))

    shown = texts(written, finished(NAMES, log, winners=(3,)))

    assert shown[0] == "Di wins!"
    assert shown[2:5] == ["What is in the box?", "“Socks”", "Cy · 3 votes"]
    assert shown[-2:] == ["Funniest", "Cy"]


def test_the_crowns_with_most_votes_come_first():
    log = [fact for n in (2, 5, 1, 3) for fact in past_round(ANSWERS, picks=laughs(2, n))]

    assert best(finished(NAMES, log)) == [(2, 2, 5), (4, 2, 3), (1, 2, 2)]


def test_a_shared_crown_does_not_crowd_out_other_rounds():
    shared = [Picked(0, funniest=1), Picked(1, funniest=2), Picked(2, funniest=3)]
    log = past_round(ANSWERS, picks=laughs(3)) * 2 + past_round(ANSWERS, picks=shared)

    assert sorted(number for number, _, _ in best(finished(NAMES, log))) == [1, 2, 3]


def test_a_persons_answer_comes_before_a_computers_with_as_many_votes():
    view = finished(
        NAMES, past_round(ANSWERS, picks=laughs(2)) + past_round(ANSWERS, picks=laughs(3))
    )

    assert best(replace(view, players=(*view.players[:3], Computer(1))))[0] == (1, 2, 1)


def test_if_nobody_voted_it_shows_the_imps_and_first_one_who_got_away(written):
    log = past_round(ANSWERS, imps=[2], kept=True) + past_round(ANSWERS, imps=[1])

    shown = texts(written, finished(NAMES, log))

    assert shown[2:5] == ["Why?", "“Socks”", "Cy · Imp's rule: Sound homesick."]
    assert "“Soup”" in shown


def test_in_voice_play_it_shows_who_was_funniest_and_the_imps_rules(written):
    log = past_round(dict.fromkeys(ANSWERS, ""), picks=laughs(2, 2), kept=True)

    shown = texts(written, finished(NAMES, log))

    assert shown[2:4] == ["Why?", "Cy · funniest answer · 2 votes"]
    assert shown[5:7] == ["Sound homesick.", "Bo · the Imp who got away"]


@pytest.mark.parametrize("language", languages())
def test_an_answer_that_is_taken_down_gives_up_its_place(language):
    mark = catalog(language)("moderation-mark")
    log = past_round({1: mark, 2: mark, 3: "Snow"}, picks=laughs(2, 9))
    log += past_round(ANSWERS, imps=[3], picks=laughs(3))

    assert best(finished(NAMES, log, language=language)) == [(2, 3, 1)]


def test_what_the_font_lacks_is_left_to_the_alt_text(written):
    log = past_round({1: "Soup", 2: "नमस्ते", 3: "Snow"}, question="你好吗", picks=laughs(2))
    view = finished(["李", "Bo", "Cy", "Di"], log)

    shown, alt_text = texts(written, view), picture_of(view).items[0].description

    assert shown[0] == "We have a winner!"
    assert shown[2:4] == ["Round 1", "Cy · funniest answer · 1 vote"]
    assert alt_text.startswith("李 wins!")
    assert "你好吗 “नमस्ते” Cy · 1 vote." in alt_text


def test_a_game_that_ends_before_any_answer_has_no_picture():
    assert picture_of(finished(NAMES, [Role(1), Role(2), Role(3)], winners=())) is None


def crowded(filler, language):
    """Everything as long as it may be."""
    names = [(letter + filler * 32)[:32] for letter in "abcdefghjkmnpqr"]
    answers = dict.fromkeys(range(1, 15), (filler * 80)[:80])
    rule, question = Rule((filler * 140)[:140], When.ANSWER), (filler * 132)[:132]
    picks = [Picked(seat, suspect=1 + seat % 3, funniest=1 + seat % 14) for seat in range(14)]
    log = past_round(answers, imps=[1, 2], rule=rule, question=question, picks=picks, kept=True)
    unvoted = past_round(answers, rule=rule, question=question)
    guessed = unvoted + [replace(pick, funniest=None) for pick in picks[:2]]
    return [
        finished(names, each, winners=(1, 2), language=language) for each in (log * 30, guessed)
    ]


def games(language):
    names = [f"{name} {number}" for number, name in enumerate(NAMES * 4)][:15]
    for seed, options in enumerate([{}, {"voice": True}, {"voting": False}, {"imps": 2}]):
        for seated in (NAMES, names):
            log = random_log(seated, Random(seed), language=language, **options)
            yield finished(seated, log, language=language)
    for filler in ("W", "Wow ", "*_", "🎅", "ǅ a🎁", "李", "Ẫj"):
        yield from crowded(filler, language)


@pytest.mark.parametrize("language", languages())
def test_every_text_is_in_the_font_and_in_the_picture_and_clear_of_the_others(written, language):
    for view in games(language):
        (wide, tall), found = written(view)

        assert (wide, min(tall, picture.TALLEST)) == (picture.WIDTH, tall)
        assert len(found) >= 4  # the banner, and at least one card
        assert 0 < width(picture_of(view).items[0].description) <= ALT_TEXT_ROOM
        for place, (text, (left, top, right, bottom)) in enumerate(found):
            assert quotable(text) == text
            assert 0 <= left < right <= wide
            assert -4 <= top < bottom <= tall
            for other, box in found[:place]:
                across, down = (
                    min(right, box[2]) - max(left, box[0]),
                    min(bottom, box[3]) - max(top, box[1]),
                )
                assert across <= 0 or down <= 6, (text, other)  # an accent may reach a tail


@pytest.mark.parametrize("language", languages())
def test_details_and_replay_lose_no_line(language):
    words = catalog(language)
    for view in games(language):
        steps = [ending.replay(view, step, words) for step in (0, ending.steps(view) - 1)]

        assert max(map(width, [lines(*ending.details(view, words)), *steps])) < MESSAGE_ROOM - 100


def test_details_and_replay_have_each_rounds_crown_and_suspicions_and_details_the_titles():
    picks = [Picked(2, 1, 3), Picked(3, 2, 1), Picked(-1, 1, 3)]
    view = finished(NAMES, past_round(ANSWERS, picks=picks) + past_round(ANSWERS))

    rounds, closing = ending.details(view, catalog())

    for text in (rounds.split("Round 2")[0], ending.replay(view, 0, catalog())):
        assert "**Di** “Snow” `2 votes`\n🔎 2 of you suspected Bo" in text
    assert "👑" not in rounds.split("Round 2")[1] + ending.replay(view, 1, catalog())
    assert closing.splitlines()[1:] == [
        "👑 **Funniest player:** Di (1 crown)",
        "🔎 **Sharpest eye:** Cy (1 right guess)",
        "😇 **Most wrongly suspected:** Cy (once)",
    ]


def test_the_ending_tells_the_last_rounds_suspicions_however_long_its_rule():
    rule = Rule("Answer at very great length indeed. " * 4, When.ANSWER)
    view = finished(NAMES, past_round(ANSWERS, rule=rule, picks=[Picked(2, 1, 3)]))

    text, _ = ending.ending(view, catalog())

    assert "1 of you suspected Bo" in text
    assert "Bo was the Imp" in text
