"""Which rules a player has obeyed, found without asking the referee about every card.

A glance at the text rules out nine cards in ten. The referee has the last word on the rest.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from rules.imp import deed_checks
from rules.imp.cards import TEXT_RULES, Check, Rule, When
from rules.imp.conduct import Conduct
from rules.imp.deck_files import decks, idiom
from rules.imp.reading import straighten
from rules.imp.referee import judge
from rules.text import fold

_RUN = re.compile(r"[^\W_]+")
_DOUBLED = re.compile(r"(.)\1+")


def obeyed_rules(seen: Conduct) -> list[Rule]:
    """Of the built-in rules that the referee can check."""
    language = seen.idiom.language or "en"
    _, by_table, by_chatter = _checked(language)
    rules = by_table + by_chatter if seen.remarks or seen.gestures else by_table
    return [*_obeyed_by(seen.answer, language), *_obeyed(rules, seen)]


@cache
def _checked(language: str) -> tuple[list[Rule], ...]:
    """Those about the answer alone, those that need the table, and those about chatter."""
    kinds: tuple[list[Rule], ...] = ([], [], [])
    for rule in decks(language)[TEXT_RULES].values():
        if rule.check and rule.when is When.ANSWER:
            kinds[1 if rule.check.family in ("borrow", "name_player") else 0].append(rule)
        elif rule.check:
            kinds[1 if rule.check.family == "point_at" else 2].append(rule)
    return kinds


@lru_cache(maxsize=2048)  # a second guess reads the same answers, and samples come round again
def _obeyed_by(answer: str | None, language: str) -> tuple[Rule, ...]:
    alone = Conduct(1, 0, (0, 1), {}, answer=answer, idiom=idiom(language))
    return tuple(_obeyed(_checked(language)[0], alone))


def _obeyed(rules: list[Rule], seen: Conduct) -> Iterator[Rule]:
    answers = [_Glance(seen.answer, seen)] if seen.answer else []
    remarks = [_Glance(remark, seen) for remark in seen.remarks]
    for rule in rules:
        assert rule.check
        texts = answers if rule.when is When.ANSWER else remarks
        is_deed = rule.check.family in deed_checks.FAMILIES
        is_possible = is_deed or any(text.allows(rule.check) for text in texts)
        if is_possible and (finding := judge(rule, seen)) and finding.obeyed:
            yield rule


class _Glance:
    def __init__(self, text: str, seen: Conduct) -> None:
        self.seen, self.typed, self.plain = seen, text, straighten(fold(text))
        self.runs = _RUN.findall(self.plain) or [""]
        self.letters = "".join(self.runs)
        typed = _words(text)
        self.words = typed | {
            word.removesuffix(many) + one
            for word in typed
            for one, many in seen.idiom.plurals
            if word.endswith(many)
        }

    def allows(self, check: Check) -> bool:
        letters, count = check.letters, check.count
        match check.family:
            case "avoid_letter":
                return set(letters).isdisjoint(self.letters)
            case "use_letter" | "hide" | "word_ending":
                return self.letters.count(letters) >= count
            case "first_letter":
                return self.letters[:1] in letters
            case "last_letter":
                return self.letters[-1:] in letters
            case "word_count":
                return len(self.plain.split()) - 1 <= count <= len(self.runs) + 1
            case "long_word":
                return max(map(len, self.plain.split()), default=0) >= count
            case "short_words":
                return all(len(run) <= count or not run.isalpha() for run in self.runs)
            case "alliteration":
                initials = [run[:1] for run in self.runs]
                return max(map(initials.count, letters or initials)) >= count
            case "double_letter":
                return len(re.findall(rf"({letters or '.'})\1", self.letters)) >= count
            case "repeat_word":
                return max(map(self.runs.count, self.runs)) >= count
            case "smuggle" | "phrase" | "opening" | "closing":
                has_number = not self.letters.isalpha() and "0" in check.words
                return has_number or not self.words.isdisjoint(_longest_words(check.words))
            case "borrow":
                asked = self.seen.question
                return not self.words.isdisjoint(_words(asked, shortest=4))
            case "name_player":
                called = " ".join([*self.seen.names.values(), *self.seen.idiom.santa])
                return not self.words.isdisjoint(_words(called))
            case "end_mark" | "punctuation":
                marks = self.typed.lower() if letters.isalpha() else self.plain
                return not set(check.letters).isdisjoint(marks)
            case "emoji":
                return not self.plain.isascii()
            case "shout":
                return sum(map(str.isupper, self.typed)) >= 2 * count
            case _:
                return True


@lru_cache(maxsize=64)
def _words(text: str, shortest: int = 1) -> frozenset[str]:
    """With doubled letters made single, so that "sorryyy" is sorry."""
    return frozenset(_single(run) for run in _RUN.findall(fold(text)) if len(run) >= shortest)


@lru_cache(maxsize=256)
def _longest_words(phrases: tuple[str, ...]) -> frozenset[str]:
    return frozenset(_single(max(_RUN.findall(fold(p)), key=len, default="")) for p in phrases)


def _single(word: str) -> str:
    return _DOUBLED.sub(r"\1", word)
