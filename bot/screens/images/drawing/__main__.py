"""Redraws the images: `python -m bot.screens.images.drawing`."""

from pathlib import Path

from bot.screens.images.drawing import cards, faces

FOLDER = Path(__file__).parent.parent


def main() -> None:
    drawings = {name: cards.rank(name) for name in cards.RANKS}
    drawings |= {"joker": cards.joker(), "card_back": cards.back()}
    drawings |= {"santa": faces.santa(), "elf": faces.elf(), "imp": faces.imp()}
    for name, canvas in drawings.items():
        canvas.finished().save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
