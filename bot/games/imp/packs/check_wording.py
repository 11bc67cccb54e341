"""A rule's check as a sentence, and the names of its parts as an owner reads and types them."""

from bot.locales import Words
from bot.screens.text import escape
from rules.imp import deed_checks
from rules.imp.cards import Check, When

MOST_LISTED = 4  # on a page of several cards


def sentence(check: Check, when: When, words: Words, *, whole: bool = True) -> str:
    """Escaped. Each letter and each phrase stands apart, so that a list typed wrongly shows."""
    listed = _listed(check, words, whole=whole)
    must = words(
        f"card-must-{check.family.replace('_', '-')}",
        count=check.count,
        size=len(check.words or check.letters),
        listed=listed,
        who=words("card-whom", who=check.who),
    )
    is_deed = check.family in deed_checks.FAMILIES
    return words("card-check", subject="imp" if is_deed else when.value, must=must)


def family_label(family: str, words: Words) -> str:
    """With what it needs, in brackets."""
    return words(f"pack-family-{family.replace('_', '-')}")


def family_name(family: str, words: Words) -> str:
    return family_label(family, words).rpartition(" (")[0]


def _listed(check: Check, words: Words, *, whole: bool) -> str:
    def quote(text: str) -> str:
        return words("imp-reason-quote", text=escape(text))

    match check.family:
        case "gesture" | "gesture_sequence":
            gestures = [words("imp-gesture", gesture=name) for name in check.words]
            return _any_of(gestures, words) if check.family == "gesture" else " → ".join(gestures)
        case "hide" | "word_ending" | "end_mark":
            return quote(check.letters)
        case "punctuation":
            return _any_of([*map(quote, check.letters)], words)
    if not check.words:
        return ", ".join(escape(_capital(letter)) for letter in check.letters)
    phrases = [*map(quote, check.words)]
    if len(phrases) == 1 and " " in check.words[0]:
        return words("card-whole-phrase", phrase=phrases[0])
    if not whole and len(phrases) > MOST_LISTED:
        shown = MOST_LISTED - 1
        phrases[shown:] = [words("card-more", count=len(phrases) - shown)]
    return _any_of(phrases, words)


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter


def _any_of(items: list[str], words: Words) -> str:
    if len(items) < 2:
        return "".join(items)
    return words("imp-reason-or", others=", ".join(items[:-1]), last=items[-1])
