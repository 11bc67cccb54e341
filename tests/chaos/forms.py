"""Filling in any form, knowing nothing but the kinds of its fields."""

from tests.chaos.invariants.secrets import MUTED, marked_draft
from tests.support.imp_players import is_answer_form
from tests.support.payloads import CHECKBOX, TEXT_INPUT

AWKWARD = ["The same", "the same!", "@everyone **hi** <@1>", "ho " * 60, "\u200b", "🎄", "שלום"]
AWKWARD += ["می\u200cخواهم", "नमस्ते दुनिया", ":)", ":(", "1.5", "\U0001d159"]


def filled(form, chance, chosen, muted=False):
    """Typed text is always the run's own, even if some was `chosen`, so that a leak shows."""
    values = dict(chosen)
    for field in form.controls:
        name = field["custom_id"]
        if field["type"] == TEXT_INPUT:
            values[name] = MUTED if muted else _typed(form, chance)
        elif field["type"] == CHECKBOX:
            values.setdefault(name, chance.random() < 0.5)
        elif name != "pace":  # a slow table would outlast the run
            values.setdefault(name, chance.choice(field["options"])["value"])
    return values


def _typed(form, chance):
    if chance.random() < 0.05:
        return chance.choice(AWKWARD)
    number = chance.randrange(10**9)
    return marked_draft(number) if is_answer_form(form) else f"Remark {number}"
