"""The pictures' colours, the bot's own images at any size, and the finished file."""

from functools import cache
from io import BytesIO

from PIL import Image

from bot.screens import images

Point = tuple[float, float]

PAPER, INK, GOLD = "#17211c", "#f4f1e8", "#ffc42e"
ALT_TEXT_ROOM = 1024


def paste(picture: Image.Image, name: str, centre: Point, size: int) -> None:
    """`name` is that of a card or a role in `bot.screens.images`."""
    image = _resized(name, size)
    picture.paste(image, (round(centre[0] - size / 2), round(centre[1] - size / 2)), image)


def png(picture: Image.Image) -> bytes:
    file = BytesIO()
    # With a palette, which is quicker to compress and smaller.
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()


@cache
def _resized(name: str, size: int) -> Image.Image:
    return Image.open(BytesIO(images.png(name))).resize((size, size), Image.Resampling.LANCZOS)
