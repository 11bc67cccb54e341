"""The deck and the three roles, as PNG files. They are uploaded as the bot's emoji."""

from importlib.resources import files
from zlib import crc32

# The checksum of each image as it was first released. Never update these: see `emoji_name`.
_FIRST_RELEASED = {
    "ace": 11495,
    "two": 44010,
    "three": 93147,
    "four": 74559,
    "five": 58780,
    "six": 81749,
    "seven": 8440,
    "eight": 16122,
    "nine": 19554,
    "ten": 62660,
    "jack": 9122,
    "queen": 99046,
    "king": 14676,
    "joker": 15906,
    "card_back": 92327,
    "santa": 19930,
    "elf": 61165,
    "imp": 61216,
}
NAMES = tuple(_FIRST_RELEASED)


def png(name: str) -> bytes:
    return files(__name__).joinpath(f"{name}.png").read_bytes()


def emoji_name(name: str) -> str:
    """Discord cannot replace an emoji's image, so a redrawn one needs a new name.

    A screen reader says the name aloud, so only a redrawn image has its checksum added.
    """
    checksum = crc32(png(name)) % 100_000
    return name if checksum == _FIRST_RELEASED[name] else f"{name}_{checksum}"
