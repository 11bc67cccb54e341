"""One old name: what it stands for today, and which of its arguments have new names."""

import inspect
import warnings
from collections.abc import Callable
from functools import reduce, wraps
from operator import attrgetter
from pkgutil import resolve_name as find
from typing import Any

__all__ = ["Alias", "OldMember", "find", "warn"]


class Alias:
    def __init__(self, target: str, /, **arguments: str) -> None:
        """`arguments` gives today's name for each old one."""
        self.target, self.arguments = target, arguments

    def adapt(self, found: Any) -> Any:
        if not self.arguments:
            return found
        if inspect.isclass(found):
            return type(found.__name__, (found,), {"__init__": self.adapt(found.__init__)})
        return _with_old_arguments(found, self.arguments)


class OldMember:
    """A method or an attribute of a class, under its old name."""

    def __init__(self, name: str, alias: Alias) -> None:
        self._name, self._alias = name, alias

    def __get__(self, instance: object, owner: type) -> Any:
        warn(self._name, target := self._alias.target)
        if ":" in target:  # a function or a property that stands outside the class
            return self._alias.adapt(find(target).__get__(instance, owner))
        return self._alias.adapt(attrgetter(target)(owner if instance is None else instance))

    def __set__(self, instance: object, value: object) -> None:
        *path, name = self._alias.target.split(".")
        # A frozen dataclass has refused by now, unless the caller went round it in the same way.
        object.__setattr__(reduce(getattr, path, instance), name, value)


def warn(old: str, new: str) -> None:
    warnings.warn(f"{old} is now {new}", DeprecationWarning, stacklevel=3)


def _with_old_arguments(function: Callable[..., Any], new_names: dict[str, str]) -> Any:
    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        return function(*arguments, **{new_names.get(n, n): value for n, value in named.items()})

    signature, old_names = inspect.signature(function), {b: a for a, b in new_names.items()}
    parameters = [p.replace(name=old_names.get(n, n)) for n, p in signature.parameters.items()]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call
