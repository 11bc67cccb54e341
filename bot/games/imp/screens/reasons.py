"""The referee's reason for a finding, as a sentence."""

from bot.locales import Words
from bot.screens.text import clip, escape
from rules.imp.cards import Check, Rule
from rules.imp.grounds import Grounds, Why
from rules.imp.referee import Finding
from rules.text import spelt

LONGEST_QUOTE = 24
MOST_QUOTES = 3


def reason(finding: Finding, rule: Rule, words: Words) -> str | None:
    """Escaped. None for a finding that has no reason stored, or whose text is taken down."""
    given, check = finding.reason, rule.check
    if given is None or check is None:
        return None
    sentence = words(
        f"imp-reason-{given.why}",
        count=given.count,
        quoted=_quoted(given, words),
        letters=_letters(given, check, words),
        kind="these" if check.letters or check.words else "any",
        topic=check.topic,
        wanted=len(check.words),
    )
    return words("imp-reason-last-remark", reason=sentence) if given.last_remark else sentence


def _quoted(given: Grounds, words: Words) -> str:
    parts = dict.fromkeys(given.text[start:end] for start, end in given.quoted)
    quotes = [_quote(part, words) for part in parts][:MOST_QUOTES]
    return words.all_of(quotes) if quotes else ""


def _quote(text: str, words: Words) -> str:
    return words("imp-reason-quote", text=escape(clip(text, LONGEST_QUOTE)))


def _letters(given: Grounds, check: Check, words: Words) -> str:
    """The check's letters or marks, as this sentence needs them."""
    match given.why:
        case Why.HAS_LETTER:
            word = given.text[slice(*given.quoted[0])]
            used = (char for char in spelt(word) if char in check.letters)
            return escape(next(used, check.letters).upper())
        case Why.LETTERS if check.family == "avoid_letter":
            return _any_of([escape(letter.upper()) for letter in check.letters], words)
        case Why.LETTERS | Why.DOUBLES | Why.INITIALS:
            return escape(check.letters.upper())
        case Why.MARKS:
            return _any_of([_quote(mark, words) for mark in check.letters], words)
        case _:
            return escape(check.letters)


def _any_of(items: list[str], words: Words) -> str:
    *others, last = items
    return words("imp-reason-or", others=", ".join(others), last=last) if others else last
