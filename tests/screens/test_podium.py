"""The podium picture."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.screens.pictures import podium

PLACES = [("Ana", "212 points"), ("Ben", "180 points"), ("Cleo", "95 points")]


def drawn(places=PLACES, title="Game night", subtitle="23 players"):
    return Image.open(BytesIO(podium.draw(title, subtitle, places))).convert("RGB")


def changed(one, other):
    """Where they differ, by more than two palettes do."""
    return ImageChops.difference(one, other).convert("L").point(lambda v: v > 60).getbbox()


def with_place(index, name, caption):
    return [(name, caption) if n == index else place for n, place in enumerate(PLACES)]


def test_it_is_at_most_200_px_tall_on_a_phone():
    picture = drawn()
    assert picture.height * 310 / picture.width <= 200


def test_the_champion_is_highest_between_the_second_and_the_third():
    first, second, third = (
        changed(drawn(), drawn(with_place(n, "", PLACES[n][1]))) for n in range(3)
    )
    assert second[2] < first[0] < first[2] < third[0]
    assert first[1] < second[1] < third[1]


@pytest.mark.parametrize("index", range(3))
@pytest.mark.parametrize("text", ["W" * 32, "Bartholomew the Unready of Kent", "Ñandú Ígý"])
def test_a_long_name_and_caption_stay_on_their_step(index, text):
    step = podium.STEPS[index]
    left, top, right, bottom = changed(
        drawn(with_place(index, text, text)), drawn(with_place(index, "", ""))
    )
    assert step.x - podium.STEP_WIDTH / 2 < left < right < step.x + podium.STEP_WIDTH / 2
    assert step.top < top < bottom < podium.HEIGHT


def test_a_long_title_stays_in_the_picture():
    left, _, right, _ = changed(drawn(title="W" * 100), drawn(title=""))
    assert 0 < left < right < podium.WIDTH


def test_what_the_font_lacks_is_left_out():
    lacking = drawn([("さくら", "1"), ("محمد", "2"), ("🎄Cleo🎄", "3")], title="ゲームの夜")
    assert changed(lacking, drawn([("", "1"), ("", "2"), ("Cleo", "3")], title="")) is None


@pytest.mark.parametrize("count", [1, 2])
def test_an_empty_place_has_no_step(count):
    left, _, right, _ = changed(drawn(PLACES[:count]), drawn(PLACES[: count + 1]))
    assert (left + right) / 2 == pytest.approx(podium.STEPS[count].x, abs=3)


@pytest.mark.parametrize("places", [[], PLACES * 2])
def test_there_are_one_to_three_places(places):
    with pytest.raises(ValueError, match="1 to 3 places"):
        drawn(places)
