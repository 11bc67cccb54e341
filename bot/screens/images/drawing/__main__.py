"""Redraws the images: `python -m bot.screens.images.drawing`."""

from pathlib import Path

from bot.screens.images.drawing import cards, faces
from bot.screens.images.drawing.canvas import Canvas

FOLDER = Path(__file__).parent.parent


def drawings() -> dict[str, Canvas]:
    return {
        **{name: cards.rank(name) for name in cards.RANKS},
        "joker": cards.joker(),
        "card_back": cards.back(),
        "santa": faces.santa(),
        "elf": faces.elf(),
        "imp": faces.imp(),
    }


if __name__ == "__main__":
    for name, canvas in drawings().items():
        canvas.finished().save(FOLDER / f"{name}.png", optimize=True)
