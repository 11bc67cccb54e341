import ast
import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import bot.app
from bot.locales import catalog
from bot.screens.pictures.lettering import drawable
from bot.screens.text import width
from rules.game import Refusal

PACKAGE = Path(bot.app.__file__).parent
SOURCE = [
    node
    for path in PACKAGE.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]

# Discord's limits, by what a key says of its use. The first match counts.
LIMITS = {
    r"^table-about$": None,  # a line of a message, despite its name
    r"^command-": 100,
    r"button-|^elf-(card|say-need|form-claim)$": 80,  # these three are buttons in the practice
    r"(^|-)about(-|$)|^elf-form-(then|lie|wanted)$|^scores-period$": 100,
    r"-title(-\d+)?$|(^|-)field(-|$)|^elf-form-(card|say)$": 45,
    r"menu-|(^|-)choice-|^(pace|level|imp-way|elf-say)-": 100,
    r"^(elf-option-jokers|elf-form-truth|imp-gesture)$": 100,
}
# A variable is measured as the longest name that Discord allows, unless it is known for a number.
NUMBERS = {"count", "earned", "jokers", "left", "longest", "most", "number", "possible", "rank"}
A_NUMBER, A_NAME = "99,999", "W" * 32
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
REFERENCES = (fluent.MessageReference, fluent.TermReference)


class Catalog:
    def __init__(self, *sources):
        self.entries = [entry for source in sources for entry in parse(source).body]
        self.named = [e for e in self.entries if isinstance(e, fluent.Message | fluent.Term)]
        self.patterns = {key_of(entry): entry.value for entry in self.named if entry.value}
        self.keys = {key for key in self.patterns if not key.startswith("-")}

    def nodes(self, key, within=()):
        """All of a message, and of those that it refers to."""
        if key in within or key not in self.patterns:
            return
        for node in Nodes(self.patterns[key]).found:
            yield node
            if isinstance(node, REFERENCES):
                yield from self.nodes(key_of(node), (*within, key))

    def variables(self, key):
        return {n.id.name for n in self.nodes(key) if isinstance(n, fluent.VariableReference)}

    def string_selectors(self, key):
        """Those on numbers are left out: each language has its own plurals and articles."""
        return {
            (
                getattr(getattr(node.selector, "id", None), "name", None),
                frozenset(("*" if v.default else "") + variant_key(v) for v in node.variants),
            )
            for node in self.nodes(key)
            if isinstance(node, fluent.SelectExpression)
            and any(
                isinstance(v.key, fluent.Identifier) and v.key.name not in PLURAL_FORMS
                for v in node.variants
            )
        }

    def texts(self, key, within=()):
        """Every variant of a message, with stand-ins for its variables."""
        if key in within or key not in self.patterns:
            return [key]
        return self._texts(self.patterns[key], (*within, key))

    def _texts(self, node, within):
        match node:
            case fluent.Pattern():
                pieces = (self._texts(element, within) for element in node.elements)
                return ["".join(choice) for choice in product(*pieces)]
            case fluent.Placeable():
                return self._texts(node.expression, within)
            case fluent.SelectExpression():
                return [text for v in node.variants for text in self._texts(v.value, within)]
            case fluent.MessageReference() | fluent.TermReference():
                return self.texts(key_of(node), within)
            case fluent.StringLiteral():
                return [node.parse()["value"]]
            case fluent.TextElement() | fluent.NumberLiteral():
                return [node.value]
            case _:
                return [A_NUMBER if node.id.name in {*NUMBERS, "NUMBER"} else A_NAME]


class Nodes(Visitor):
    def __init__(self, root):
        self.found = []
        self.visit(root)

    def generic_visit(self, node):
        self.found.append(node)
        super().generic_visit(node)


def key_of(node):
    return ("-" if isinstance(node, fluent.Term | fluent.TermReference) else "") + node.id.name


def variant_key(variant):
    return variant.key.name if isinstance(variant.key, fluent.Identifier) else variant.key.value


def limit_of(key):
    return next((limit for pattern, limit in LIMITS.items() if re.search(pattern, key)), None)


def junk(ours, _english):
    return {entry.content.strip() for entry in ours.entries if isinstance(entry, fluent.Junk)}


def keys_twice(ours, _english):
    return {key for key, times in Counter(map(key_of, ours.named)).items() if times > 1}


def missing_keys(ours, english):
    return english.keys - ours.keys


def extra_keys(ours, english):
    return ours.keys - english.keys


def broken_references(ours, _english):
    return {
        key
        for key in ours.keys
        for node in ours.nodes(key)
        if isinstance(node, REFERENCES) and key_of(node) not in ours.patterns.keys() - {key}
    }


def other_variables(ours, english):
    return {k for k in ours.keys & english.keys if ours.variables(k) != english.variables(k)}


def other_variants(ours, english):
    shared = ours.keys & english.keys
    return {k for k in shared if ours.string_selectors(k) != english.string_selectors(k)}


def too_long_for_discord(ours, _english):
    return {
        key
        for key in ours.keys
        if (limit := limit_of(key)) and max(map(width, ours.texts(key))) > limit
    }


def bad_command_names(ours, _english):
    return {
        key
        for key in ours.keys
        if key.startswith("command-name-")
        for name in ours.texts(key)
        if not re.fullmatch(r"[-\w]{1,32}", name) or name != name.lower()
    }


CHECKS = [
    junk,
    keys_twice,
    missing_keys,
    extra_keys,
    broken_references,
    other_variables,
    other_variants,
    too_long_for_discord,
    bad_command_names,
]
CATALOGS = {
    folder.name: Catalog(*(path.read_text(encoding="utf-8") for path in folder.iterdir()))
    for folder in sorted((PACKAGE / "locales").iterdir())
    if folder.is_dir() and folder.name != "__pycache__"
}
every_language = pytest.mark.parametrize("language", CATALOGS)


def faults(ours, english):
    return {check: found for check in CHECKS if (found := check(ours, english))}


@every_language
@pytest.mark.parametrize("check", CHECKS)
def test_the_catalog_has_no(check, language):
    assert not check(CATALOGS[language], CATALOGS["en"])


@every_language
def test_every_refusal_has_its_words(language):
    reasons = {reason.value for kind in Refusal.__subclasses__() for reason in kind}

    assert len(reasons) > 10
    assert reasons <= CATALOGS[language].keys


@every_language
def test_every_key_that_the_code_names_is_in_the_catalog(language):
    named = {
        node.args[0].value
        for node in SOURCE
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", None)) in ("words", "say")
        and isinstance(node.args[0], ast.Constant)
    }

    assert len(named) > 50
    assert named <= CATALOGS[language].keys


@every_language
def test_a_missing_value_raises(language):
    with pytest.raises(LookupError):
        catalog(language)("scores-page", page=1)


@every_language
@pytest.mark.parametrize("game", ["elf", "imp"])
def test_the_rules_fit_one_phone_screen(language, game):
    rules = catalog(language)(f"{game}-rules")

    # About 33 characters a line and 30 lines, on a phone 390 points wide.
    assert sum(len(line) // 33 + 1 for line in rules.splitlines()) <= 30


@every_language
@pytest.mark.parametrize("key", ["elf-picture-lie", "elf-picture-other", "elf-picture-still"])
def test_the_picture_has_only_letters_that_its_font_can_draw(language, key):
    text = catalog(language)(key, jokers=2)

    assert drawable([text]) == [text]


SOUND = """
who = { $name }
hello = Hello, { who }
bye = Bye
seat = { $status ->
    [lobby] Join
   *[other] Watch
  }
button-cards = { $count ->
    [1] A card
   *[other] Cards
  }
command-name-start = start
"""


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("bye = Bye", "bye = Bye\n**bold**", {junk: {"**bold**"}}),
        ("bye = Bye", "bye = Bye\nbye = Ciao", {keys_twice: {"bye"}}),
        ("bye = Bye", "ciao = Bye", {missing_keys: {"bye"}, extra_keys: {"ciao"}}),
        ("Bye", "{ nothing }", {broken_references: {"bye"}}),
        ("Bye", "{ bye }", {broken_references: {"bye"}}),
        ("$name", "$nombre", {other_variables: {"who", "hello"}}),
        ("{ who }", "you", {other_variables: {"hello"}}),
        ("[lobby]", "[sala]", {other_variants: {"seat"}}),
        ("[lobby] Join\n   *", "*[lobby] Join\n   ", {other_variants: {"seat"}}),
        ("A card", "x" * 81, {too_long_for_discord: {"button-cards"}}),
        ("A card", "🃏" * 41, {too_long_for_discord: {"button-cards"}}),
        ("A card", "x" * 78 + "{ bye }", {too_long_for_discord: {"button-cards"}}),
        ("A card", "x" * 78 + "{ $count }", {too_long_for_discord: {"button-cards"}}),
        ("= start", "= Start", {bad_command_names: {"command-name-start"}}),
        ("= start", "= new game", {bad_command_names: {"command-name-start"}}),
        ("= start", "= " + "x" * 33, {bad_command_names: {"command-name-start"}}),
        ("= start", "= añadir-2_más", {}),
        ("[1]", "[one]", {}),
        ("{ who }", "{ $name }", {}),
    ],
)
def test_the_checks_find_what_is_broken_and_nothing_else(old, new, expected):
    assert old in SOUND
    assert faults(Catalog(SOUND.replace(old, new)), Catalog(SOUND)) == expected


@pytest.mark.parametrize(
    ("key", "limit"),
    [
        ("admin-button-save", 80),
        ("pack-title", 45),
        ("pack-title-2", 45),
        ("pack-field-name", 45),
        ("pack-name-field", 45),
        ("admin-about-language", 100),
        ("pack-name-about", 100),
        ("command-admin", 100),
        ("me-menu-language", 100),
    ],
)
def test_a_new_key_gets_its_limit_from_its_name(key, limit):
    assert not too_long_for_discord(Catalog(f"{key} = {'x' * limit}"), None)
    assert too_long_for_discord(Catalog(f"{key} = {'x' * (limit + 1)}"), None) == {key}


def test_one_lie_is_not_in_the_plural():
    assert catalog("en")("elf-record", bluffs=1, lies=1) == "-# Bluffs landed: 1, from 1 lie"
