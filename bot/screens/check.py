"""The report of /elf-admin check, and the messages that it tries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from io import BytesIO

from PIL import Image

from bot.locales import Words
from bot.screens import parts
from bot.screens.parts import Screen


class Step(StrEnum):
    """In the order of the report."""

    POST = "post"
    EDIT = "edit"
    REPLY = "reply"
    EDIT_BY_TOKEN = "edit-by-token"
    EDIT_REPLY = "edit-reply"
    PICTURE = "picture"
    ADD_PICTURE = "add-picture"
    THREAD = "thread"
    ROLE = "role"
    EVENT = "event"
    DM = "dm"
    LATE_REPLY = "late-reply"


class Verdict(Enum):
    WORKS = "✅"
    OPTIONAL = "⚠️"  # it failed, and games go on without it
    FAILS = "❌"
    UNKNOWN = "❔"


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    advice: str | None = None


def report(findings: Mapping[Step, Finding], left: Sequence[str], words: Words) -> Screen:
    """A step that does not apply here, or that needs one that failed, has no line."""
    verdicts = {finding.verdict for finding in findings.values()}
    worst = next(
        (each for each in (Verdict.FAILS, Verdict.UNKNOWN, Verdict.OPTIONAL) if each in verdicts),
        Verdict.WORKS,
    )
    return parts.screen(
        words(f"check-summary-{worst.name.lower()}"),
        parts.lines(*(_line(step, findings[step], words) for step in Step if step in findings)),
        parts.lines(*map(parts.small, left)),
        accent=parts.RED if worst is Verdict.FAILS else parts.GREEN,
    )


def sample(words: Words, *, edited: bool = False, picture: bool = False) -> Screen:
    return parts.screen(
        words("check-sample-edited" if edited else "check-sample"),
        parts.Picture("check.png", _draw, words("check-sample-picture")) if picture else None,
    )


def _line(step: Step, finding: Finding, words: Words) -> str:
    name = words(f"check-step-{step}")
    return parts.lines(f"{finding.verdict.value} {name}", parts.small(finding.advice))


def _draw() -> bytes:
    Image.new("RGB", (240, 40), f"#{parts.GREEN:06x}").save(file := BytesIO(), "PNG")
    return file.getvalue()
