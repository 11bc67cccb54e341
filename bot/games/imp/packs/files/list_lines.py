"""The lines of a list as people write one: numbers, bullets and headings."""

import re
from collections.abc import Mapping

from bot.games.imp.packs import vocabulary
from bot.games.imp.packs.cards import Kind
from bot.games.imp.packs.typed import settled

_MARK = re.compile(
    r"""(?: [-+*>\u2013\u2014]\s | [-\u2013\u2014](?=[^\W\d_]|[¿¡])  # not "-5" or "*really*"
          | [•◦▪▫●○■□‣\u2043·➤→✓✔☐☑\uf0b7\uf0a7]\s* | \[[ xX]\]\s | (?:\d\ufe0f?\u20e3)+\s*
          | (?:[QP]\s?|\#|\()?\d{1,3}[.):]{1,2}-?\s*(?![\d.]) | \d{1,3}\s?[-\u2013\u2014]\s(?!\d)
          | (?:\d{1,3}\.)+\s | \#\d{1,3}\s(?=[A-Z¿]) | \(?[a-z]\)\s | [a-z]\.\s(?=[A-Z¿]) | Q:\s
        ){1,3}""",
    re.VERBOSE,
)
_LABEL = re.compile(r"([^\W\d]+(?: [^\W\d]+){0,2})(?: #?\d{1,3}[.):]|:) (?=\S)")
_BARE_NUMBER = re.compile(r"(\d{1,4})\s")
_EMPHASIS = re.compile(r"(\*{1,3}|__)([^*_]+)\1")
_MARKDOWN_HEADING = re.compile(r"#{1,6}(\s|[^\W\d])|!?\[[^\]]*\]\(\S*\)$")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_SENTENCE_END = re.compile(r"[?؟.。!…][\"'”»)\s\U0001f300-\U0001faff]*$")
_QUESTION_MARK = re.compile(r"[^\s\"'“«][?؟\uff1f]\W*$")
_TAIL = 12  # characters: room for a quotation mark or an emoji after the last mark
FEW_WORDS = 5


def is_asked(text: str) -> bool:
    return bool(_QUESTION_MARK.search(text.rstrip()[-_TAIL:]))


def is_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-_TAIL:])) or "___" in text or is_asked(text)


def is_rule_line(text: str) -> bool:
    """A line drawn with punctuation."""
    return bool(re.fullmatch(r"[-=_*:~` ]{3,}", text))


def unmarked(line: str) -> str:
    text = line[mark.end() :] if (mark := _MARK.match(line)) else line
    emphasised = _EMPHASIS.fullmatch(text)
    return (emphasised[2] if emphasised else text) or line


def _are_most_marked(lines: list[str]) -> bool:
    return 2 * sum(bool(_MARK.match(line)) for line in lines) > len(lines)


class Lines:
    """The texts of one column, by the number of their row."""

    def __init__(self, cells: Mapping[int, str]) -> None:
        self._lines = lines = {number: settled(cell) for number, cell in cells.items()}
        counted = {n: found for n, line in lines.items() if (found := _BARE_NUMBER.match(line))}
        numbers = [int(found[1]) for found in counted.values()]
        # "12 angry men: why?" has no mark, unless its neighbours are 11 and 13.
        if len(numbers) > 2 and numbers == [*range(numbers[0], numbers[0] + len(numbers))]:
            lines |= {n: f"- {lines[n][found.end() :]}" for n, found in counted.items()}
        sentences = [*filter(is_sentence, lines.values())]
        self._are_sentences = 2 * len(sentences) >= len(lines)
        self._are_marked = any(map(_are_most_marked, (sentences, [*lines.values()])))
        self._are_spaced = 2 * sum(number + 1 in lines for number in lines) < len(lines) - 1
        self._first = min(lines, default=0)

    def text(self, number: int) -> str:
        return self._labelled(number)[1]

    def kind(self, number: int) -> str | None:
        """From a label such as "Rule 2:"."""
        return self._labelled(number)[0]

    def is_heading(self, number: int) -> bool:
        text = self.text(number)
        is_underlined = _UNDERLINE.fullmatch(self._lines.get(number + 1, ""))
        is_markdown = _MARKDOWN_HEADING.match(text) or (is_underlined and not is_sentence(text))
        return bool(is_markdown or vocabulary.meant(text.rstrip("!"), vocabulary.KINDS))

    def may_be_heading(self, number: int, *, is_headed: bool, among_rules: bool) -> bool:
        """Under a header or among rules, far less is held against a line."""
        text = self.text(number)
        if self.is_heading(number) or _names_a_kind(text, among_rules=among_rules):
            return True
        if not (is_headed or among_rules):
            return self._stands_apart(number)
        is_title = text.endswith(":") or (not among_rules and (text.istitle() or text.isupper()))
        is_brief = len(text.split()) <= 2 and not is_sentence(text)
        return (
            is_title
            and is_brief
            and is_asked(self._lines.get(number + 1, ""))
            and self._are_sentences
        )

    def _stands_apart(self, number: int) -> bool:
        """From the other lines, as a heading or a remark between them would."""
        line, text = self._lines[number], self.text(number)
        has_gap = (number + 1 if number == self._first else number - 1) not in self._lines
        is_set_off = has_gap and not self._are_spaced and len(self._lines) > 1
        if self._are_marked:
            return not _MARK.match(line) and (is_set_off or not is_asked(text))
        if is_sentence(text):
            return False
        count = len(text.split())
        is_title = count <= 2 or text.istitle() or text.isupper() or line != text
        if count <= FEW_WORDS and (is_set_off or text.endswith(":")):
            return True
        return self._are_sentences and (is_set_off or is_title)

    def _labelled(self, number: int) -> tuple[str | None, str]:
        text = unmarked(self._lines[number])
        label = _LABEL.match(text)
        kind = label and vocabulary.meant(label[1], vocabulary.KINDS)
        return (kind, text[label.end() :]) if label and kind else (None, text)


def _names_a_kind(text: str, *, among_rules: bool) -> bool:
    """Such as "Fun questions" or "Now the secret rules". But "Only ask questions" is a rule."""
    words = text.rstrip("!:").split()
    if is_sentence(" ".join(words)) or len(words) > 2 * FEW_WORDS:
        return False
    plurals = [word for word in words if word.lower().endswith("s") and vocabulary.kind_in(word)]
    if not plurals or len(words) <= 2 or text.endswith(":"):
        return bool(vocabulary.kind_in(text)) and (len(words) <= 2 or text.endswith(":"))
    if among_rules:
        return plurals[0] == words[0]
    return vocabulary.kind_in(text) != Kind.QUESTION or len(words) <= FEW_WORDS
