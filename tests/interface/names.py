"""A release's public names: `python tests/interface/names.py FILE`, run in that release's checkout.

FILE stands for the programs that people wrote against the release, so it is never written again.
"""

import ast
import inspect
import json
import sys
from pathlib import Path
from pkgutil import resolve_name

STARRED = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


def arguments(thing):
    """With `*` before a keyword-only one, and `=` after an optional one."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):  # not callable, or built in
        return []
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in parameters
        if each.kind not in STARRED
    ]


def public_names(body):
    for node in body:
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                yield name
            case ast.ClassDef(name):
                yield name
                members = (each for each in node.body if getattr(each, "value", True))
                yield from (f"{name}.{member}" for member in public_names(members))
            case ast.Assign([target]) | ast.AnnAssign(target):
                yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))


def surface():
    for path in sorted([*Path("bot").rglob("*.py"), *Path("rules").rglob("*.py")]):
        module = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        for name in public_names(ast.parse(path.read_text(encoding="utf-8")).body):
            if name != "log" and "._" not in f".{module}.{name}":
                try:
                    found = resolve_name(f"{module}:{name}")
                except AttributeError:  # a field that only instances have
                    continue
                is_code = inspect.isfunction(found) or inspect.isclass(found)
                yield f"{module}:{name}", " ".join(arguments(found)) if is_code else ""


if __name__ == "__main__":
    sys.path.insert(0, ".")
    with Path(sys.argv[1]).open("x") as file:
        json.dump(dict(surface()), file, indent=0)
