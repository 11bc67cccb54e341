"""Did the Imp obey? The referee's finding, for the rules that are data."""

from dataclasses import dataclass, replace
from functools import lru_cache

from rules.imp import deed_checks, word_checks
from rules.imp.cards import Check, Rule, When
from rules.imp.chat import chat_of
from rules.imp.conduct import Conduct
from rules.imp.deed_checks import Deed
from rules.imp.doubts import second_readings
from rules.imp.grounds import Grounds, Why
from rules.imp.reading import Span, find, merged
from rules.imp.word_checks import Outcome


@dataclass(frozen=True, slots=True)
class Finding:
    obeyed: bool
    text: str | None = None  # the answer or remark that carried it out
    spans: tuple[Span, ...] = ()  # and where in that
    deeds: tuple[Deed, ...] = ()
    certain: bool = True  # False only if not obeyed: the referee may have missed something
    reason: Grounds | None = None  # None if stored by release 98f04ce, or if its text is taken down


def judge(rule: Rule, conduct: Conduct) -> Finding | None:
    """None for a rule of judgement, which is for people to weigh."""
    check = rule.check
    if check is None:
        return None
    if deed_check := deed_checks.FAMILIES.get(check.family):
        deeds = deed_check(check, conduct)
        reason = deed_checks.grounds(check, conduct, obeyed=deeds is not None)
        return Finding(deeds is not None, deeds=tuple(deeds or ()), reason=reason)
    is_answer = rule.when is When.ANSWER
    misses = []
    for text in filter(None, [conduct.answer] if is_answer else conduct.remarks):
        finding = _judge_text(rule, check, text, conduct)
        if finding.obeyed:
            return finding
        misses.append(finding)
    if not misses:
        return Finding(False, reason=Grounds(Why.NO_ANSWER if is_answer else Why.NO_REMARK))
    return _nearest(misses)


def _nearest(misses: list[Finding]) -> Finding:
    """The last that is in doubt, or else the last."""
    nearest = min(reversed(misses), key=lambda finding: finding.certain)
    if nearest.certain and nearest.reason and len(misses) > 1:
        return replace(nearest, reason=replace(nearest.reason, last_remark=True))
    return nearest


def _judge_text(rule: Rule, check: Check, text: str, conduct: Conduct) -> Finding:
    outcome = word_checks.OUTCOMES[check.family](check, text, conduct)
    if not outcome.obeyed and outcome.certain:
        outcome = _doubted(outcome, rule, check, text, conduct)
    quoted = tuple(outcome.quoted)
    reason = Grounds(outcome.why, outcome.count, text if quoted else "", quoted)
    if outcome.obeyed:
        return Finding(True, text, tuple(merged(outcome.marks)), reason=reason)
    return Finding(False, certain=outcome.certain, reason=reason)


def _doubted(miss: Outcome, rule: Rule, check: Check, text: str, conduct: Conduct) -> Outcome:
    if check.is_open or (not check.topic and _leaves_words_unsaid(rule.text, check.words)):
        why = Why.UNKNOWN if miss.why is Why.MISSING else miss.why
        return Outcome(False, why, miss.count, quoted=miss.quoted, certain=False)
    for span, other in second_readings(check.family, text, chat_of(conduct.idiom)):
        if word_checks.OUTCOMES[check.family](check, other, conduct).obeyed:
            return Outcome(False, Why.TWO_READINGS, quoted=[span], certain=False)
    return miss


@lru_cache(maxsize=256)
def _leaves_words_unsaid(card: str, listed: tuple[str, ...]) -> bool:
    """If a server's card does not give its whole list, the Imp can only go by what it means."""
    if not card or len(listed) < 2:
        return False
    return not all(word in card or find(card, word, inflected=True) for word in listed)
