"""Reads `.env` however an editor saved it. No complaint quotes a value, which may be a secret."""

import logging
import re
from collections.abc import Collection
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from bot import encoding

# What pasting from a web page brings along, and UTF-8's mark on a file continued in Windows-1252.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060]|^ï»¿")
_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e"

# It warns of every line that it skips, though the line may be another program's.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def read(path: Path, names: Collection[str]) -> tuple[dict[str, str], dict[str, str]]:
    """The values of `names`, and what is wrong with any line that starts with one of them."""
    ours = re.compile(rf"""(?i)^[\s"'-]*(?:(?:export|set)\s+"?)?({"|".join(names)})\b""")
    lines = _lines(path)
    if _problems(path, lines, ours):  # another program's open quote may have run over our lines
        lines = [s if ours.match(s) or "=" not in s or _parsed([s]) else "" for s in lines]
    # A name alone, which Docker takes from the environment, would leave its ${NAME} empty.
    found = _parsed([line for line in lines if not line.isidentifier()])
    values = {name: value for name in names if (value := bare(found.get(name, "")))}
    return values, _problems(path, lines, ours)


def bare(value: str) -> str:
    """Without the spaces and quotes around it."""
    value = value.strip()
    is_quoted = len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES
    return value[1:-1].strip() if is_quoted else value


def _lines(path: Path) -> list[str]:
    if not path.exists() or path.is_dir():  # a folder of that name is a virtual environment
        return []
    text, name = encoding.decode(path.read_bytes())
    # PowerShell's >> adds UTF-16 to a file of any encoding, and Latin-1 means another code page.
    if "\0" in text or name == "latin_1":
        raise UnicodeError
    return re.split(r"\r\n?|\n", _INVISIBLE.sub("", text))


def _parsed(lines: list[str]) -> dict[str, str]:
    found = dotenv_values(stream=StringIO("\n".join(lines)))
    return {key.upper(): value for key, value in found.items() if value is not None}


def _problems(path: Path, lines: list[str], ours: re.Pattern[str]) -> dict[str, str]:
    """python-dotenv skips what it cannot parse, so our keys are numbered to see which come back."""
    found = _parsed([ours.sub(rf"\g<0><{n}>", line) for n, line in enumerate(lines, 1)])
    problems = {}
    for number, line in enumerate(lines, 1):
        if start := ours.match(line):
            name, where = start[1].upper(), f"Line {number} of {path}"
            key = f"{name}<{number}>"
            if key not in str(found).upper():  # as a key, or within another program's value
                problems[name] = f"{where} cannot be read. Write it as {name}=value."
            elif re.search(r"[\x00-\x1f]", found.get(key, "").strip()):
                problems[name] = f"{where} must be {name}=value on one line, without quotes."
    return problems
