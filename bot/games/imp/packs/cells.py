"""A card from the cells of a row or the fields of a form, and back. See docs/packs.md."""

import json
from collections.abc import Mapping

from bot.games.imp.packs import vocabulary
from bot.games.imp.packs.cards import LONGEST_QUESTION, LONGEST_RULE, Kind, PackCard, PackError
from bot.games.imp.packs.checks import check_from, family_from
from bot.games.imp.packs.families import PARAMETERS
from bot.games.imp.packs.typed import check_intact, items, pared, quote, settled
from rules.imp import deed_checks
from rules.imp.cards import When
from rules.imp.moves import LONGEST_ANSWER, LONGEST_REMARK

MOST_SAMPLES, LONGEST_SAMPLE = 12, 36
LARGEST_CARD = 850  # bytes, so that the export of a full pack is small enough to import
_USED = {
    Kind.QUESTION: vocabulary.QUESTION_COLUMNS,
    Kind.TEXT_RULE: vocabulary.RULE_COLUMNS,
    Kind.VOICE_RULE: ("when",),
}


def card_from(cells: Mapping[str, str]) -> PackCard:
    filled = _filled(cells)
    try:
        return _whole_card(filled)
    except PackError as refusal:
        # A card that fits its limits only without its joiners is taken without them.
        try:
            return _whole_card(_filled({column: pared(cell) for column, cell in filled.items()}))
        except PackError:
            raise refusal from None


def _whole_card(cells: Mapping[str, str]) -> PackCard:
    card = _card(cells)
    for cell in cells_of(card).values():  # what is kept must pass when it comes back
        check_intact(cell)
    written = as_json(card)
    if len(written.encode()) + written.count(";") > LARGEST_CARD:  # CSV may escape a semicolon
        raise PackError("pack-large-card")
    return card


def cells_of(card: PackCard) -> dict[str, str]:
    """Every column, in order, with those that the card does not use empty."""
    cells = dict.fromkeys(vocabulary.COLUMNS, "") | {"type": card.kind.value, "text": card.text}
    if card.kind is Kind.QUESTION:
        season = vocabulary.CHRISTMAS if card.seasonal else vocabulary.ALL_YEAR
        return cells | {"season": season, "samples": "|".join(card.samples)}
    cells["when"] = card.when.value
    if check := card.check:
        count = str(check.count) if "count" in PARAMETERS[check.family] else ""
        cells |= {"check": check.family, "count": count, "letters": check.letters}
        cells |= {"words": "|".join(check.words), "who": check.who}
    return cells


def as_json(card: PackCard) -> str:
    filled = {column: cell for column, cell in cells_of(card).items() if cell}
    return json.dumps(filled, ensure_ascii=False)


def _filled(cells: Mapping[str, str]) -> dict[str, str]:
    for column, cell in cells.items():
        if column not in vocabulary.COLUMNS:
            raise PackError("pack-unknown-column", quoted=quote(column))
        check_intact(cell)
    return {column: cell for column, cell in cells.items() if settled(cell)}


def _card(cells: Mapping[str, str]) -> PackCard:
    if "type" not in cells:
        raise PackError("pack-no-type")
    kind = Kind(_choice(cells["type"], vocabulary.KINDS, "pack-bad-type"))
    text = settled(cells.get("text", ""))
    longest = LONGEST_QUESTION if kind is Kind.QUESTION else LONGEST_RULE
    if not text:
        raise PackError("pack-no-text")
    if len(text) > longest:
        raise PackError("pack-long-text", quoted=quote(text), length=len(text), most=longest)
    for column in cells:
        if column not in ("type", "text", *_USED[kind]):
            raise PackError("pack-unused-by-type", column=column, kind=kind.value)
    if kind is not Kind.QUESTION:
        return _rule(kind, text, cells)
    season = _choice(
        cells.get("season", vocabulary.ALL_YEAR), vocabulary.SEASONS, "pack-bad-season"
    )
    return PackCard(kind, text, season == vocabulary.CHRISTMAS, _samples(cells.get("samples", "")))


def _choice(cell: str, among: tuple[str, ...], refusal: str) -> str:
    if name := vocabulary.meant(cell, among):
        return name
    raise PackError(refusal, quoted=quote(cell))


def _samples(cell: str) -> tuple[str, ...]:
    samples = tuple(dict.fromkeys(items(cell, "|")))
    if len(samples) > MOST_SAMPLES:
        raise PackError("pack-many-samples", most=MOST_SAMPLES)
    for sample in samples:
        if len(sample) > LONGEST_SAMPLE:
            raise PackError("pack-long-sample", quoted=quote(sample), most=LONGEST_SAMPLE)
    return samples


def _rule(kind: Kind, text: str, cells: Mapping[str, str]) -> PackCard:
    family = family_from(cells["check"]) if "check" in cells else ""
    is_deed = family in deed_checks.FAMILIES
    usual = When.ROUND if is_deed else When.ANSWER
    when = When(_choice(cells.get("when", usual.value), vocabulary.TIMES, "pack-bad-when"))
    if is_deed and when is not When.ROUND:
        raise PackError("pack-deed-in-answer", family=family)
    if not family:
        if stray := [column for column in vocabulary.CHECK_COLUMNS if column in cells]:
            raise PackError("pack-no-check", column=stray[0])
        return PackCard(kind, text, when=when)
    room = LONGEST_ANSWER if when is When.ANSWER else LONGEST_REMARK
    return PackCard(kind, text, when=when, check=check_from(cells, room))
