import ast
from importlib.resources import files
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse

import bot.app
from bot.locales import catalog
from rules.game import Refusal

ENTRIES = [
    entry
    for path in files("bot.locales").joinpath("en").iterdir()
    for entry in parse(path.read_text(encoding="utf-8")).body
]
KEYS = [entry.id.name for entry in ENTRIES if isinstance(entry, fluent.Message)]
SOURCE = [
    node
    for path in Path(bot.app.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]


def test_the_catalog_parses_and_has_no_key_twice():
    assert not [entry for entry in ENTRIES if isinstance(entry, fluent.Junk)]
    assert len(KEYS) == len(set(KEYS))


def test_every_refusal_has_its_words():
    reasons = {reason.value for kind in Refusal.__subclasses__() for reason in kind}

    assert len(reasons) > 10
    assert reasons <= set(KEYS)


def test_every_key_that_the_code_names_is_in_the_catalog():
    named = {
        node.args[0].value
        for node in SOURCE
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", None)) in ("words", "say")
        and isinstance(node.args[0], ast.Constant)
    }

    assert len(named) > 50
    assert named <= set(KEYS)


def test_a_missing_value_raises():
    with pytest.raises(LookupError):
        catalog()("scores-page", page=1)
