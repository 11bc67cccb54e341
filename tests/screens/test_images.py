"""The images that the package ships."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.screens import images
from bot.screens.images.drawing.__main__ import drawings
from rules.elf.cards import Card


def opened(name):
    return Image.open(BytesIO(images.png(name)))


def test_every_card_has_an_image_under_a_name_that_can_be_said():
    assert {card.name.lower() for card in Card} <= set(images.NAMES)
    assert [images.emoji_name(name) for name in images.NAMES] == list(images.NAMES)


@pytest.mark.slow
def test_the_images_are_what_the_code_draws():
    for name, canvas in drawings().items():
        difference = ImageChops.difference(canvas.finished(), opened(name))
        assert max(ImageStat.Stat(difference).mean) < 1, name  # Pillow's versions differ a little
