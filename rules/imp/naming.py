"""What a player may be called: the parts of their name that tell them from the others."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from rules.imp import phrases
from rules.imp.chat import Chat, chat_of
from rules.imp.conduct import Conduct
from rules.imp.reading import Span, letter_runs, pieces, words
from rules.text import fold, spelt, tidy

SHORTEST_PART = 3
_HUMP = re.compile(r"(?<=[a-zß-ÿ]{2})(?=[A-ZÀ-Þ])|(?<=[A-Z])(?=[A-Z][a-z]{2})")  # DarkLord, DJSam
_FIGURES = re.compile(r"(\d+)")
_FRAME = re.compile("x{2,}")
_FIGURES_FOR_LETTERS = str.maketrans("013457", "oieast")
_PET_ENDINGS = ("y", "ie", "o", "ito", "ita")


@dataclass(frozen=True, slots=True)
class _Calls:
    sure: tuple[str, ...]
    doubtful: tuple[str, ...]
    others: tuple[str, ...]  # what the other players are called


def named(text: str, seats: set[int], conduct: Conduct, *, loosely: bool = False) -> list[Span]:
    """Where the text names one of these players. `loosely` adds nicknames and typos."""
    idiom, chat = conduct.idiom, chat_of(conduct.idiom)
    calls = _calls(
        tuple(name for seat, name in conduct.names.items() if seat in seats),
        tuple(conduct.names.get(seat, "") for seat in conduct.circle if seat not in seats),
        idiom.santa if conduct.santa in seats else (),
        idiom.elf,
        chat,
    )
    found = phrases.find(text, calls.sure, chat, inflected=True, loosely=loosely)
    if loosely:
        found |= phrases.find(text, calls.doubtful, chat, inflected=True)
    taken = phrases.find(text, calls.others, chat, inflected=True) if found else {}
    return [span for span in found if not any(_is_inside(span, other) for other in taken)]


def _is_inside(span: Span, other: Span) -> bool:
    """As "Tom" is in "Tom Baker"."""
    return span != other and other[0] <= span[0] and span[1] <= other[1]


@lru_cache(maxsize=512)
def _calls(
    names: tuple[str, ...], others: tuple[str, ...], titles: tuple[str, ...], elf: str, chat: Chat
) -> _Calls:
    unlike = set(others) - set(names)  # nothing tells a player from their namesake
    theirs = {call for name in unlike for call in (*_whole(name), *_partial(name, chat))}
    sure, doubtful = set(titles), set()
    for name in names:
        telling = _partial(name, chat) - theirs
        sure |= _whole(name) | telling | (set() if words(name) else {elf})
        doubtful |= _nicknames(name, telling, chat) - theirs
    return _Calls(*(tuple(sorted(calls)) for calls in (sure, doubtful, theirs)))


def _parts(name: str) -> list[str]:
    """Runs of letters and of figures: xX_DarkLord99_Xx has dark, lord and 99."""
    split = (run for word in pieces(tidy(name)) for run in _FIGURES.split(word.typed))
    runs = (part for run in split for part in ([run] if run.isdigit() else letter_runs(run)))
    parts = (spelt(part) for run in runs for part in _HUMP.split(run))
    return [part for part in parts if part and not _FRAME.fullmatch(part)]


def _whole(name: str) -> set[str]:
    return _either_way([spelt(tidy(name)), " ".join(_parts(name))])


def _partial(name: str, chat: Chat) -> set[str]:
    """Each uncommon part, and any parts in a row."""
    parts = _parts(name)
    calls = {part for part in parts if _stands_alone(part) and part not in chat.common_in_names}
    for start, end in combinations(range(len(parts)), 2):
        run = parts[start : end + 1]
        if sum(map(len, run)) >= SHORTEST_PART and not all(map(_is_slight, run)):
            calls.add(" ".join(run))
    match parts:
        case [word, figure] if figure.isdecimal() and not word.isdecimal():  # P4, player four
            calls.add(word[0] + figure)
            calls.update(f"{word} {spoken}" for spoken in chat.figures[int(figure) :][:1])
    for piece in pieces(tidy(name)):
        if re.search(r"[a-z]\d[a-z]", piece.plain):  # N1ck
            calls.add(piece.plain.translate(_FIGURES_FOR_LETTERS))
    return _either_way(calls)


def _nicknames(name: str, telling: set[str], chat: Chat) -> set[str]:
    parts = _parts(name)
    lettered = [part for part in parts if not part.isdigit()]
    own = [part for part in lettered if part in telling and _stands_alone(part)]
    calls = {part[:end] for part in own for end in range(SHORTEST_PART, len(part))}
    for part in own:
        for stem in (part, part + part[-1], part[:-1]):
            calls.update(stem + ending for ending in _PET_ENDINGS)
    if len(lettered) > 1:  # MJ, Majo, Mariajo
        calls.update(lettered[0] + lettered[1][:length] for length in (1, 2))
        calls.update("".join(part[:length] for part in lettered) for length in (1, 2))
    if not own:  # the 4 of Player 4, or either half of DarkLord
        figures = [part for part in parts if part.isdecimal()]
        series = (chat.figures, chat.ordinals)
        spoken = (word for figure in figures for each in series for word in each[int(figure) :][:1])
        calls.update([*figures, *spoken, *(f"{figure}th" for figure in figures)] or lettered)
    return calls


def _stands_alone(part: str) -> bool:
    return len(part) >= SHORTEST_PART and not part.isdigit()


def _is_slight(part: str) -> bool:
    """Such as the "de" and "la" of Ana de la Vega."""
    return not _stands_alone(part)


def _either_way(calls: Iterable[str]) -> set[str]:
    """Not every keyboard has an ñ."""
    return {way for call in calls for way in (call, fold(call)) if way}
