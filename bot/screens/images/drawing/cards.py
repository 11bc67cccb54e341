"""The deck. At 22 pixels only one thing can be read, so each card is one large rank or face."""

from bot.screens.images.drawing import colours as c
from bot.screens.images.drawing.canvas import Canvas, moved, with_mirror_image

# Ranks have no suits, so each has a colour, which makes a pair easy to spot.
RANKS = {
    "ace": (c.RED, "M31,76 L50,23 69,76 M38,61 L62,61"),
    "two": (c.GREEN, "M34,36 C35,19 66,18 66,38 C66,51 45,62 34,76 L67,76"),
    "three": (c.BLUE, "M35,30 C44,18 65,22 64,36 Q63,48 48,48 Q66,48 66,62 C66,79 42,81 33,69"),
    "four": (c.ORANGE, "M59,77 L59,23 30,62 70,62"),
    "five": (c.INK, "M64,24 L39,24 36,48 C50,40 67,46 66,61 C65,79 42,81 34,70"),
    "six": (c.RED, "M61,24 C42,21 33,38 33,58 C33,83 67,82 67,60 C67,41 38,40 33,58"),
    "seven": (c.TEAL, "M33,24 L67,24 Q50,47 45,77"),
    "eight": (
        c.ORANGE,
        with_mirror_image("M50,23 C30,23 30,48 50,48 C27,48 27,77 50,77"),
    ),
    "nine": (c.BLUE, "M39,76 C58,79 67,62 67,42 C67,17 33,18 33,40 C33,59 62,60 67,42"),
    "ten": (
        c.GREEN,
        "M23,32 L31,25 31,75 M61,25 C43,25 43,75 61,75 C79,75 79,25 61,25",
    ),
    "jack": (c.TEAL, "M45,42 L61,42 61,67 C61,85 37,85 35,71"),
    "queen": (c.RED, with_mirror_image("M50,42 C25,42 25,80 50,80") + " M54,68 L70,84"),
    "king": (c.INK, "M36,43 L36,82 M65,43 L37,66 M48,58 L67,82"),
}
SPARKLE = "M10,0 Q11,9 20,10 Q11,11 10,20 Q9,11 0,10 Q9,9 10,0"


def rank(name: str) -> Canvas:
    colour, strokes = RANKS[name]
    canvas = _blank(c.PAPER, colour)
    canvas.stroke(strokes, colour, 10.5 if name == "ten" else 12)
    match name:
        case "jack":  # a page's cap, with a feather
            canvas.fill("M52,22 C56,9 68,7 79,9 C75,19 65,24 52,22", c.RED)
            canvas.fill("M27,29 C31,10 57,10 70,29 Z", c.GOLD, c.DARK_GOLD, 1.5)
        case "queen":
            canvas.fill("M36,29 L31,18 43,23 50,14 57,23 69,18 64,29 Z", c.GOLD, c.DARK_GOLD, 1.5)
            for x, y in ((30, 17), (50, 12), (70, 17)):
                canvas.dot(x, y, 3.5, c.RED)
        case "king":
            canvas.fill("M30,30 L27,12 40,21 50,10 60,21 73,12 70,30 Z", c.GOLD, c.DARK_GOLD, 1.5)
            canvas.dot(50, 24, 3, c.RED)
        case _:
            for left, top in ((16, 7), (73, 82)):
                canvas.fill(moved(SPARKLE, scale=0.55, left=left, top=top), c.GOLD)
    return canvas


def joker() -> Canvas:
    """The only card with a face, no letter and a dark ground: nothing like the Jack."""
    canvas = _blank(c.PURPLE, c.GOLD)
    canvas.fill("M50,76 L22,82 33,85 31,93 43,88 50,95 57,88 69,93 67,85 78,82 Z", c.PINK)
    canvas.dot(50, 63, 23, c.WHITE)
    canvas.fill("M38,46 Q36,24 50,12 Q64,24 62,46 Z", c.GOLD)
    canvas.fill("M28,53 Q29,37 19,37 C17,18 48,18 50,47 Z", c.PINK)
    canvas.fill("M72,53 Q71,37 81,37 C83,18 52,18 50,47 Z", "#35e0b0")
    canvas.stroke("M28,51 Q50,42 72,51", c.GOLD, 5)
    for x, y in ((19, 41), (50, 12), (81, 41)):
        canvas.dot(x, y, 5, c.GOLD if x != 50 else c.WHITE)
    canvas.dot(41, 59, 4, c.INK)
    canvas.stroke("M55,60 Q59,55 64,60", c.INK, 3.5)
    canvas.fill("M34,67 Q50,72 66,67 C62,86 38,86 34,67", c.RED)
    canvas.fill("M38,70 Q50,73 62,70 L60,73 Q50,77 40,73 Z", c.WHITE)
    return canvas


def back() -> Canvas:
    canvas = _blank(c.PAPER, c.DARK_RED)
    canvas.box(17, 7, 6, c.RED)
    for arm in ("M50,24 L50,76", with_mirror_image("M28,37 L72,63")):
        canvas.stroke(arm, c.PAPER, 5)
    twigs = "M42,27 L50,35 M42,73 L50,65 M26,46 L37,42.5 34,32 M26,54 L37,57.5 34,68"
    canvas.stroke(with_mirror_image(twigs), c.PAPER, 3.5)
    for left in (21, 69):
        for top in (11, 79):
            canvas.fill(moved(SPARKLE, scale=0.5, left=left, top=top), c.GOLD)
    return canvas


def _blank(ground: str, edge: str) -> Canvas:
    """The edge is what sets a card off from Discord's light theme."""
    canvas = Canvas()
    canvas.box(10, 0, 13, edge)
    canvas.box(13.5, 3.5, 9.5, ground)
    return canvas
