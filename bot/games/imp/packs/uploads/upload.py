"""A list that has been read, and waits for its owner's tap."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.games.imp.packs import pack_names
from bot.games.imp.packs.cards import CARDS_A_PACK, PackCard, PackError
from bot.games.imp.packs.files.findings import Findings, LeftOut, identity
from bot.games.imp.packs.pack_names import LONGEST_NAME
from bot.games.imp.packs.pack_service import Pack, checked_name
from rules.text import tidy


@dataclass(frozen=True, slots=True)
class Upload:
    id: int
    name: str
    cards: tuple[PackCard, ...]
    left_out: tuple[LeftOut, ...]
    ignored: tuple[str, ...]
    replacing: bool  # the owner asked for that
    namesake: int | None  # the pack that its name means, if there is just one

    @property
    def doubtful(self) -> list[LeftOut]:
        """Lines taken for headings that could be cards instead, as far as there is room."""
        taken = {*map(identity, self.cards)}
        lines = {identity(each.card): each for each in self.left_out if each.card}
        new = [each for key, each in lines.items() if key not in taken]
        return new[: CARDS_A_PACK - len(self.cards)]

    def taken(self, *, with_doubtful: bool) -> tuple[PackCard, ...]:
        more = [each.card for each in self.doubtful if each.card] if with_doubtful else []
        return (*self.cards, *more)


def prepared(
    upload_id: int,
    found: Findings,
    packs: Collection[Pack],
    *,
    name: str | None,
    stem: str,
    replacing: bool,
) -> Upload:
    """Without a `name` it goes by the file's, or by the one that an export holds."""
    if not (found.cards or found.left_out):
        raise PackError("pack-no-cards")
    if name is not None:
        name = checked_name(name)
        meant = pack_names.namesakes(name, packs)
    else:
        is_export = found.name and pack_names.exported_as(stem, [Pack(upload_id, found.name)])
        name = tidy((found.name if is_export else stem)[:LONGEST_NAME])
        meant = pack_names.namesakes(name, packs)
        if replacing:
            meant = pack_names.exported_as(stem, packs) or pack_names.namesakes(found.name, packs)
    namesake = meant[0] if len(meant) == 1 else None
    cards, left_out = tuple(found.cards), tuple(found.left_out)
    return Upload(upload_id, name, cards, left_out, tuple(found.ignored), replacing, namesake)
