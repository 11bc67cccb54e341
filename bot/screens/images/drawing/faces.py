"""The three roles of Weird Little Elf, each with its own outline and colour."""

from bot.screens.images.drawing import colours as c
from bot.screens.images.drawing.canvas import Canvas, with_mirror_image


def santa() -> Canvas:
    canvas = Canvas()
    beard = "M17,46 C5,62 14,76 22,79 C22,90 34,94 39,92 Q50,101 61,92 C66,94 78,90 78,79"
    canvas.fill(f"{beard} C86,76 95,62 83,46 Z", c.WHITE, c.INK, 2.5)
    canvas.fill("M25,42 L75,42 C79,76 21,76 25,42", c.SKIN)
    canvas.fill("M18,36 C22,2 70,-8 88,22 L78,24 82,36 Z", c.RED, c.INK, 2.5)
    canvas.stroke("M19,38 Q50,29 81,38", c.INK, 17)
    canvas.stroke("M19,38 Q50,29 81,38", c.WHITE, 12)
    canvas.dot(89, 23, 8, c.WHITE, c.INK)
    for x in (-1, 1):
        canvas.dot(50 + 19 * x, 59, 5, c.BLUSH)
        canvas.dot(50 + 12 * x, 52, 4.2, c.INK)
    canvas.dot(50, 74, 7, c.DARK_RED)
    moustache = with_mirror_image("M50,63 C40,58 35,68 26,67 C30,77 46,77 50,68 Z")
    canvas.fill(moustache, c.WHITE, "#b9b4c4", 1.2)
    canvas.dot(50, 61, 5.5, "#f2665e")
    return canvas


def elf() -> Canvas:
    canvas = Canvas()
    canvas.fill(with_mirror_image("M26,58 Q14,55 3,47 Q5,74 26,77 Z"), c.SKIN, c.INK, 2.5)
    canvas.stroke(with_mirror_image("M11,58 L20,67"), c.BLUSH, 3.5)
    canvas.dot(50, 67, 30, c.SKIN, c.INK)
    canvas.fill("M21,46 C28,14 52,-6 81,11 C65,13 72,30 79,46 Z", c.LIGHT_GREEN, c.INK, 2.5)
    canvas.stroke("M22,48 Q50,38 78,48", c.INK, 14)
    canvas.stroke("M22,48 Q50,38 78,48", c.RED, 9)
    canvas.dot(84, 14, 7, c.GOLD, c.INK)
    for x in (-1, 1):
        canvas.dot(50 + 20 * x, 74, 5.5, c.BLUSH)
        canvas.dot(50 + 12 * x, 64, 4.8, c.INK)
        canvas.dot(51.5 + 12 * x, 62.5, 1.5, c.WHITE)
    canvas.stroke("M39,78 Q50,90 61,78", c.INK, 4.5)
    return canvas


def imp() -> Canvas:
    canvas, skin = Canvas(), "#f0453a"
    canvas.fill(with_mirror_image("M24,41 C10,30 13,14 23,4 C24,18 32,24 42,28 Z"), c.GOLD, c.INK)
    canvas.fill(with_mirror_image("M22,54 Q12,52 3,45 Q4,68 22,73 Z"), skin, c.INK, 2.5)
    head = "M50,24 C5,24 5,80 50,97 C95,80 95,24 50,24"
    canvas.fill(head, skin, c.INK, 2.5)
    canvas.fill("M38,24 Q50,21 62,24 L50,38 Z", c.INK)
    canvas.fill(with_mirror_image("M26,46 L45,54 C42,65 25,63 26,46"), "#fff3a8")
    for x in (38, 66):  # a sidelong look
        canvas.dot(x, 55, 4.2, c.INK)
    canvas.stroke(with_mirror_image("M25,44 L45,53"), c.INK, 4.5)
    canvas.fill("M30,69 Q52,76 72,66 C65,91 38,90 30,69", c.INK)
    canvas.fill("M36,71 L46,73 41,81 Z M56,72 L66,69.5 62,80 Z", c.WHITE)
    return canvas
