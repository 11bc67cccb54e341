"""What speaks against a player. A clue weighs as much as it would be unlikely from an Elf."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from rules.imp import reasons
from rules.imp.cards import Check, Rule, When
from rules.imp.computer.glance import obeyed_rules
from rules.imp.computer.knowledge import Knowledge
from rules.imp.conduct import Conduct
from rules.imp.deed_checks import FAMILIES as DEEDS
from rules.imp.reasons import Reason
from rules.imp.reputation import Reputation, Sign, signs
from rules.text import fold

# Each is the chance that an Elf does such a thing. No rule counts as rarer than the first.
RAREST = 0.006
CHAT_HABIT = 0.018  # people use capitals, emoji and marks more than the sample answers do
# These stand for many rules of judgement at once, so they weigh more than their rarity alone.
CUE, WORDY, REMARK = 0.008, 0.02, 0.025
PADDED = 0.12  # that a remark or a wordy answer has a colon, or just so many words
PLAIN_WORDS = 5

_SIGNS = {
    "shout": Sign.CAPITALS,
    "emoji": Sign.EMOJI,
    "end_mark": Sign.MARKS,
    "punctuation": Sign.MARKS,
    "remark_count": Sign.REMARKS,
    **dict.fromkeys(("gesture", "gesture_sequence", "copy_gesture"), Sign.GESTURES),
}
_FLOURISHES = Sign.CAPITALS | Sign.EMOJI | Sign.MARKS
# The longer the text, the likelier that it obeys one of these by accident.
_ANYWHERE = {
    *("use_letter", "long_word", "alliteration", "double_letter", "hide", "word_ending"),
    *("repeat_word", "smuggle", "phrase", "borrow"),
}


@dataclass(frozen=True, slots=True)
class Clue:
    weight: float
    reason: Reason


def clues(
    seen: Conduct, recalled: Container[str], known: Knowledge, habits: Reputation
) -> Iterator[Clue]:
    def clue(usual: float, sign: Sign, reason: Reason) -> Clue:
        return Clue(1 / min(1, max(usual, habits.share(sign))), reason)

    shown, flourishes = signs(seen), []
    for rule in (rule for rule in obeyed_rules(seen) if rule.id in recalled):
        assert rule.check
        # Whoever pads every answer obeys more rules of every kind.
        where = shown & Sign.WORDY if rule.when is When.ANSWER else Sign.REMARKS
        sign = _SIGNS.get(rule.check.family, Sign(0) if rule.check.family in DEEDS else where)
        found = clue(_by_accident(rule, seen, known, where), sign, _reason(rule, seen))
        if sign & _FLOURISHES:
            flourishes.append(found)
        else:
            yield found
    # Whoever uses one of these uses the others, so several say less than one alone.
    yield from (Clue(each.weight / len(flourishes) ** 2, each.reason) for each in flourishes)
    if known.cues.search(_plain(seen.answer or "")):
        yield clue(CUE, shown & Sign.WORDY, Reason(reasons.PERFORMANCE))
    elif Sign.WORDY in shown:
        yield clue(WORDY, Sign.WORDY, Reason(reasons.WORDY))
    if seen.remarks:
        yield clue(REMARK, Sign.REMARKS, Reason(reasons.REMARK))


def _plain(text: str) -> str:
    return re.sub("['\u2019]", "", fold(text))


def _by_accident(rule: Rule, seen: Conduct, known: Knowledge, padding: Sign) -> float:
    match rule.check:
        case Check(family="word_count") | Check(letters=":" | ":;") if padding:
            return PADDED
        case Check(family="point_at", who=who):
            return len(seen.seats(who)) / (len(seen.circle) - 1)
        case Check(family=family, count=count) if family in _ANYWHERE and rule.when is When.ANSWER:
            length = len((seen.answer or "").split()) / PLAIN_WORDS
            return max(RAREST, known.accidents[rule.id]) * pow(max(1.0, length), min(count, 2))
        case Check(family=family) if family in _SIGNS:
            return max(CHAT_HABIT, known.accidents[rule.id])
        case _:
            return max(RAREST, known.accidents[rule.id])


def _reason(rule: Rule, seen: Conduct) -> Reason:
    check = rule.check
    assert check
    in_remark = rule.when is When.ROUND and check.family not in DEEDS
    about = seen.pointed_at if check.family == "point_at" else None
    return Reason(check.family, check.count, _detail(check, seen, in_remark), in_remark, about)


def _detail(check: Check, seen: Conduct, in_remark: bool) -> str:
    """Of several letters, words or marks that would do, the one that was used."""
    said = " ".join(seen.remarks) if in_remark else seen.answer or ""
    letters = [*filter(str.isalpha, fold(said))]
    match check.family:
        case "first_letter" | "last_letter":
            inwards = letters if check.family == "first_letter" else letters[::-1]
            return next((letter for letter in inwards if letter in check.letters), check.letters[0])
        case "punctuation" if len(check.letters) > 2 and check.letters.isalpha():
            return "accents"
        case "punctuation" if check.letters == '"':
            return "quotes"
        case "punctuation":
            return next((mark for mark in said if mark in check.letters), check.letters[0])
        case "hide" | "word_ending":  # with its accents
            size = len(check.letters)
            parts = (said[start : start + size].lower() for start in range(len(said)))
            spelt = (part for part in parts if part.isalpha() and fold(part) == check.letters)
            return next(spelt, check.letters)
        case "phrase" | "opening" | "closing":
            used = [w for w in check.words if re.search(rf"\b{re.escape(w)}\b(?!')", said.lower())]
            return used[0].capitalize() if len(used) == 1 else ""
        case _:
            return check.topic or check.letters
