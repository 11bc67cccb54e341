"""Frozen dataclasses to JSON and back. A member of a union is tagged with its class name."""

import json
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from cattrs.preconf.json import make_converter

from rules.game import Game

Value = TypeVar("Value")

_converter = make_converter(
    detailed_validation=False, unstruct_collection_overrides={frozenset: sorted}
)


def dump(value: object) -> str:
    return json.dumps(_converter.unstructure(value), separators=(",", ":"), check_circular=False)


def load(text: str, kind: type[Value]) -> Value:
    return build(json.loads(text), kind)


def build(data: Any, kind: type[Value]) -> Value:
    return _converter.structure(data, kind)


@cache
def _members(kind: Any) -> dict[str, type]:
    return {member.__name__: member for member in get_args(kind) if is_dataclass(member)}  # type: ignore[union-attr,misc]


def _is_choice(kind: Any) -> bool:
    return isinstance(kind, UnionType) and len(_members(kind)) > 1


def _tag(value: object) -> Any:
    return value and {"is": type(value).__name__, **_converter.unstructure(value)}


def _untag(data: Any, kind: Any) -> Any:
    return data and _converter.structure(data, _members(kind)[data["is"]])


def _is_game(kind: Any) -> bool:
    return get_origin(kind) is Game


_converter.register_unstructure_hook_func(_is_choice, _tag)
_converter.register_structure_hook_func(_is_choice, _untag)
# A game is stored as its name, which the caller looks up again.
_converter.register_unstructure_hook_func(_is_game, lambda game: game.name)
_converter.register_structure_hook_func(_is_game, lambda name, _: name)
