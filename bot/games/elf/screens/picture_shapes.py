"""The picture's cards and arrows."""

import math

from PIL import Image, ImageDraw

from bot.screens.pictures.painting import INK, Point, paste
from rules.elf.cards import Card

LIE = "#ff7a66"


def paste_card(image: Image.Image, card: Card, centre: Point, size: int) -> None:
    paste(image, card.name.lower(), centre, size)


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
