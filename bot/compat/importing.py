"""Serves the alias table: old modules, old names in modules, and old members of classes."""

import sys
from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from bot.compat.aliases import ALIASES
from bot.compat.renaming import OldMember, find, warn

_MODULES = {old: new.target for old, new in ALIASES.items() if ":" not in old}
_WITH_OLD_NAMES = {old.partition(":")[0] for old in ALIASES if ":" in old}
_UNPATCHED: dict[tuple[ModuleType, str], object] = {}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in _MODULES:
            is_package = any(old.startswith(f"{name}.") for old in _MODULES)
            return ModuleSpec(name, _OldModuleLoader(), is_package=is_package)
        if name in _WITH_OLD_NAMES and (spec := PathFinder.find_spec(name, path)):
            if isinstance(spec.loader, SourceFileLoader):
                spec.loader = _OldNamesLoader(name, spec.loader.path)
            return spec
        return None


class _OldNamesLoader(SourceFileLoader):
    """Loads a module of today, then adds the names that it and its classes used to have."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_old_name, self.name)
        for old, alias in ALIASES.items():
            home, _, path = old.partition(":")
            if home == self.name and "." in path:
                owner, member = path.split(".")
                setattr(getattr(module, owner), member, OldMember(path, alias))


class _OldModuleLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        warn(module.__name__, _MODULES[module.__name__])


class _OldModule(ModuleType):
    """Reads and writes go to the module that took its place, so patching it still has effect."""

    def __getattr__(self, name: str) -> Any:
        old = self.__name__
        if name == "__all__":
            return [each for each in dir(self) if not each.startswith("_")]
        if f"{old}.{name}" in _MODULES:
            return import_module(f"{old}.{name}")
        if name == "__path__" or f"{old}:{name}" in ALIASES:
            return _old_name(old, name)
        return getattr(import_module(_MODULES[old]), name)

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("__") or isinstance(value, _OldModule):  # set by the import system
            super().__setattr__(name, value)
            return
        home, new = self._today(name)
        _UNPATCHED.setdefault((home, new), getattr(home, new, None))
        setattr(home, new, value)

    def __delattr__(self, name: str) -> None:
        """This is how `mock` and pytest undo a patch of a name that was never in `vars(self)`."""
        home, new = self._today(name)
        setattr(home, new, _UNPATCHED.pop((home, new)))

    def __dir__(self) -> list[str]:
        names = (old.partition(":") for old in ALIASES)
        renamed = [name for home, _, name in names if home == self.__name__ and name.isidentifier()]
        return [*dir(import_module(_MODULES[self.__name__])), *renamed]

    def _today(self, name: str) -> tuple[ModuleType, str]:
        alias = ALIASES.get(f"{self.__name__}:{name}")
        module, _, name = (alias.target if alias else name).rpartition(":")
        return import_module(module or _MODULES[self.__name__]), name


@cache  # so that a wrapper class is one class
def _old_name(module: str, name: str) -> Any:
    if (alias := ALIASES.get(f"{module}:{name}")) is None:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    warn(f"{module}.{name}", alias.target)
    target = alias.target
    return alias.adapt(
        find(target if ":" in target else f"{_MODULES.get(module, module)}:{target}")
    )
