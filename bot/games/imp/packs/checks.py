"""A rule's check from its cells: complete, and possible to obey."""

import re
from collections.abc import Iterable, Mapping

from bot.games.imp.packs.cards import PackError
from bot.games.imp.packs.families import FAMILIES, PARAMETERS, Listed
from bot.games.imp.packs.letters import letters_from
from bot.games.imp.packs.typed import items, loose, quote, settled
from bot.games.imp.packs.vocabulary import CHECK_COLUMNS
from rules.imp.cards import Check, Gesture
from rules.imp.conduct import WHO
from rules.imp.moves import GESTURES_A_ROUND
from rules.imp.reading import pieces
from rules.imp.smileys import smileys

MOST_WORDS, LONGEST_WORD = 40, 24


def check_from(cells: Mapping[str, str], room: int) -> Check:
    """From the cells that are filled. `room` is the length of the text that must obey."""
    name = family_from(cells["check"])
    family = FAMILIES[name]
    for column in CHECK_COLUMNS:
        if column in cells and column not in PARAMETERS[name]:
            raise PackError("pack-unused-by-check", column=column, family=name)
        if column not in cells and column in PARAMETERS[name] and column not in family.optional:
            raise PackError("pack-needed-by-check", column=column, family=name)
    count, letters, words, who = (cells.get(column) for column in CHECK_COLUMNS)
    check = Check(
        name,
        count=_count(count, name, *family.count) if count and family.count else 1,
        letters=letters_from(letters, family.letters) if letters and family.letters else "",
        words=_words(words, family.words) if words and family.words else (),
        who=_who(who, name) if who else "",
    )
    if check.words and check.count * (min(map(_length, check.words)) + 1) - 1 > room:
        raise PackError("pack-no-room", most=room)
    return check


def family_from(cell: str) -> str:
    return _one_of(FAMILIES, cell, "pack-bad-family")


def _one_of(names: Iterable[str], typed: str, refusal: str) -> str:
    known = {loose(name): name for name in names}
    if name := known.get(loose(typed)):
        return name
    raise PackError(refusal, quoted=quote(typed), choices=", ".join(known.values()))


def _count(cell: str, family: str, least: int, most: int) -> int:
    # Not three noughts: 1.000 may be a thousand.
    number = re.fullmatch(r"\+?(\d{1,3})(?:[.,]0{0,2})?(?:[eE]\+00)?", settled(cell))
    if not number or not least <= int(number[1]) <= most:
        raise PackError("pack-bad-count", quoted=quote(cell), family=family, least=least, most=most)
    return int(number[1])


def _who(cell: str, family: str) -> str:
    allowed = [who for who in WHO if (family, who) != ("point_at", "self")]
    return _one_of(allowed, re.sub("(?i)neighbor", "neighbour", cell), "pack-bad-who")


def _words(cell: str, listed: Listed) -> tuple[str, ...]:
    found = items(cell, "|,;" if listed is Listed.PHRASES else "|,; ")
    if not found:
        raise PackError("pack-bad-word", quoted=quote(cell), most=LONGEST_WORD)
    if listed is not Listed.PHRASES:
        gestures = [gesture.value for gesture in Gesture]
        found = [_one_of(gestures, word, "pack-bad-gesture") for word in found]
    if listed is Listed.GESTURES_IN_ORDER:
        if len(found) > GESTURES_A_ROUND:
            raise PackError("pack-many-gestures", most=GESTURES_A_ROUND)
        return tuple(found)
    words = tuple(dict.fromkeys(found))
    if len(words) > MOST_WORDS:
        raise PackError("pack-many-words", most=MOST_WORDS)
    for word in words:
        if _length(word) > LONGEST_WORD or not (pieces(word) or smileys(word)):
            raise PackError("pack-bad-word", quoted=quote(word), most=LONGEST_WORD)
    return words


def _length(word: str) -> int:
    """Without the joiners, which an answer may leave out."""
    return sum(map(str.isprintable, word))
