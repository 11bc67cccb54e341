"""Did the Imp obey? The referee's finding, for the rules that are data."""

from dataclasses import dataclass

from rules.imp import deed_checks, word_checks
from rules.imp.cards import Rule, When
from rules.imp.conduct import Conduct
from rules.imp.deed_checks import Deed
from rules.imp.reading import Span, merged


@dataclass(frozen=True, slots=True)
class Finding:
    obeyed: bool
    text: str | None = None  # the answer or remark that carried it out
    spans: tuple[Span, ...] = ()  # and where in that
    deeds: tuple[Deed, ...] = ()


def judge(rule: Rule, conduct: Conduct) -> Finding | None:
    """None for a rule of judgement, which is for people to weigh."""
    check = rule.check
    if check is None:
        return None
    if deed_check := deed_checks.FAMILIES.get(check.family):
        deeds = deed_check(check, conduct)
        return Finding(deeds is not None, deeds=tuple(deeds or ()))
    texts = [conduct.answer] if rule.when is When.ANSWER else conduct.remarks
    for text in filter(None, texts):
        if (spans := word_checks.FAMILIES[check.family](check, text, conduct)) is not None:
            return Finding(obeyed=True, text=text, spans=tuple(merged(spans)))
    return Finding(obeyed=False)
