"""A computer's reason for an accusation, in its own voice."""

from bot.locales import Words
from bot.screens.names import Names
from bot.screens.text import escape
from rules.imp import reasons
from rules.imp.facts import Accusation
from rules.imp.reasons import Reason

KINDS = (
    *(reasons.HUNCH, reasons.CONFESSION, reasons.CRIED_WOLF),
    *(reasons.PERFORMANCE, reasons.WORDY, reasons.REMARK, reasons.QUIET),
    *("avoid_letter", "use_letter", "first_letter", "last_letter", "word_count", "long_word"),
    *("short_words", "alliteration", "double_letter", "hide", "word_ending", "repeat_word"),
    *("smuggle", "phrase", "opening", "closing", "borrow", "name_player", "end_mark"),
    *("punctuation", "emoji", "shout", "point_at", "gesture", "gesture_sequence"),
    *("copy_gesture", "remark_count"),
)
VARIANTS = 3  # of the lines that come up most


def why(accusation: Accusation, names: Names, words: Words) -> str:
    """One short line of markdown. It is empty if a person accused."""
    reason = accusation.reason
    if reason is None:
        return ""
    kind = reason.kind if reason.kind in KINDS else reasons.HUNCH
    about = accusation.accused if reason.about is None else reason.about
    said = words(
        f"imp-why-{kind.replace('_', '-')}",
        count=reason.count,
        detail=escape(reason.detail),
        known="yes" if reason.detail else "no",
        letters=_letters(reason, words),
        name=names[about],
        whom="accused" if about == accusation.accused else "other",
        variant=(accusation.accuser + accusation.accused) % VARIANTS,
    )
    place = "remark" if reason.in_remark else "answer"
    return words("imp-why", name=names[accusation.accuser], said=said, place=place)


def _letters(reason: Reason, words: Words) -> str:
    letters = escape(reason.detail.upper())
    if reason.kind == "avoid_letter" and len(letters) > 1:
        return words("imp-why-nor", others=", ".join(letters[:-1]), last=letters[-1])
    return letters
