"""Which pack a name or a file's name means."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import count
from typing import Protocol

from bot.games.imp.packs.typed import loose
from bot.locales import catalog, languages
from rules.text import fold

LONGEST_NAME = 40
# What a browser, Windows or Google Sheets adds to a file's name, also once Discord has changed it.
_ADDED = re.compile(
    r"^(copy.of|copia.de).|([ _]-[ _].*|[ _]?\(\d+\)|_\d{1,2}|[ _](copy|copia))+$", re.IGNORECASE
)


class Named(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...


def namesakes(name: str, packs: Iterable[Named]) -> list[int]:
    """Case, accents, spaces and hyphens make no other name. Of twins, the exact one is meant."""
    alike = [pack for pack in packs if loose(name) in map(loose, _names(pack))]
    return [pack.id for pack in [pack for pack in alike if pack.name == name] or alike]


def exported_as(stem: str, packs: Collection[Named]) -> list[int]:
    """The packs whose export may have come back under this name."""
    for name in (stem, _ADDED.sub("", stem)):
        tagged = [pack.id for pack in packs if name.lower().endswith(f"-{_tag(pack)}")]
        alike = [pack.id for pack in packs if loose(name) in _stems(pack)]
        if found := tagged or alike or namesakes(name, packs):
            return found
    return []


def file_stem(name: str, pack: Named, packs: Iterable[Named] = ()) -> str:
    """In ASCII, which Discord leaves alone. A tag is added where that would not tell the pack."""
    stem = _ascii(name)
    is_clear = stem and all(
        other.id == pack.id or loose(stem) not in _stems(other) for other in packs
    )
    return stem if is_clear else f"{stem or 'pack'}-{_tag(pack)}"


def unused(name: str, packs: Collection[Named]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 3].rstrip()} {number}" for number in count(2))
    return next(n for n in numbered if not namesakes(n, packs)) if namesakes(name, packs) else name


def _names(pack: Named) -> Iterator[str]:
    """The home pack has one in each language."""
    yield from [pack.name] if pack.name else (catalog(each)("packs-home") for each in languages())


def _stems(pack: Named) -> set[str]:
    return {loose(_ascii(name)) for name in _names(pack)} - {""}


def _ascii(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", fold(name)))


def _tag(pack: Named) -> str:
    return f"x{pack.id % 1_000_003:05x}"
