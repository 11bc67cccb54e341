"""Reads `.env` however an editor saved it. No complaint quotes a value, which may be a secret."""

import codecs
import re
from collections.abc import Collection
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060]")  # what pasting from a web page brings along
_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e"


def read(path: Path, names: Collection[str]) -> tuple[dict[str, str], dict[str, str]]:
    """The values of `names`, and what is wrong with any line that was meant for one of them."""
    # A folder of that name is someone's virtual environment.
    text = _decoded(path.read_bytes()) if path.exists() and not path.is_dir() else ""
    sound, problems, misspelt = [], {}, {}
    for key, value, (line, number), _ in parse_stream(StringIO(text)):
        number += line[: len(line) - len(line.lstrip())].count("\n")
        where = f"Line {number} of {path}"
        if key and value is not None:
            sound.append(line)
            if value and (name := _meant(key, names)):
                if name != key.upper():
                    misspelt[name] = f"{where} sets {key}, which is no setting. Write {name}."
                elif re.search(r"[\x00-\x1f]", value.strip()):
                    problems[name] = f"{where} must be {name}=value on one line, without quotes."
        elif not line.lstrip().startswith(("#", ";", "//")):
            for name in filter(None, (_meant(word, names) for word in re.findall(r"\w+", line))):
                problems[name] = f"{where} cannot be read. Write it as {name}=value."
    found = dotenv_values(stream=StringIO("".join(sound)))
    values = {key.upper(): bare(value or "") for key, value in found.items()}
    values = {name: values[name] for name in names if values.get(name)}
    return values, {name: why for name, why in misspelt.items() if name not in values} | problems


def bare(value: str) -> str:
    """Without the spaces and quotes around it."""
    value = value.strip()
    is_quoted = len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES
    return value[1:-1].strip() if is_quoted else value


def _meant(key: str, names: Collection[str]) -> str | None:
    """Only a near miss, since other programs may keep their settings in the same file."""
    for name in get_close_matches(key := key.upper(), names, n=1, cutoff=0.85):
        if f"_{name}" not in key and not re.match(rf"{name}_\w", key):  # such as DATABASE_URL_OLD
            return name
    return None


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252")
    if "\0" in text:  # PowerShell's >> adds UTF-16 to a file of any encoding
        raise UnicodeError
    return re.sub(r"\r\n?", "\n", _INVISIBLE.sub("", text))
