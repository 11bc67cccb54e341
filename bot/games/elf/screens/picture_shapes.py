"""The picture's colours, cards and arrows."""

import math
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

from bot.games.elf.screens.picture_layout import Point
from bot.screens import images
from rules.elf.cards import Card

PAPER, INK, LIE, GOLD = "#17211c", "#f4f1e8", "#ff7a66", "#ffc42e"


def paste_card(image: Image.Image, card: Card, centre: Point, size: int) -> None:
    face = _face(card, size)
    image.paste(face, (round(centre[0] - size / 2), round(centre[1] - size / 2)), face)


@cache
def _face(card: Card, size: int) -> Image.Image:
    whole = Image.open(BytesIO(images.png(card.name.lower())))
    return whole.resize((size, size), Image.Resampling.LANCZOS)


def arrow(pen: ImageDraw.ImageDraw, curve: list[Point], scale: int, *, is_lie: bool) -> None:
    colour, thickness = (LIE, 9 * scale) if is_lie else (INK, 4 * scale)
    tip, size = curve[-1], 16 * scale + thickness
    shaft = [point for point in curve if math.dist(point, tip) > size * 0.8] or curve[:1]
    heading = math.atan2(tip[1] - shaft[-1][1], tip[0] - shaft[-1][0])

    def back(distance: float, turn: float = 0) -> Point:
        angle = heading + turn
        return tip[0] - distance * math.cos(angle), tip[1] - distance * math.sin(angle)

    pen.line([*shaft, back(size * 0.7)], colour, thickness, joint="curve")
    pen.polygon([tip, back(size, 0.5), back(size, -0.5)], colour)
