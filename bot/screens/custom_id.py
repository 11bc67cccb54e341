"""Custom ids: the action, the table and the prompt that a component answers. Never a secret."""

import re
from dataclasses import dataclass

_SHAPE = re.compile(r"([a-z.-]+):([0-9]{1,19}):([0-9]{0,9}):([\w.-]*)(?::\w+)?")


@dataclass(frozen=True, slots=True)
class CustomId:
    action: str
    table: int = 0
    prompt: int | None = None  # None: good whatever is being asked
    value: str = ""

    def __str__(self) -> str:
        prompt = "" if self.prompt is None else self.prompt
        return f"{self.action}:{self.table}:{prompt}:{self.value}"

    @classmethod
    def parse(cls, custom_id: str) -> "CustomId | None":
        if not (match := _SHAPE.fullmatch(custom_id)):
            return None
        action, table, prompt, value = match.groups()
        return cls(action, int(table), int(prompt) if prompt else None, value)


def unique(custom_id: str, opening: int) -> str:
    """With an ending that `parse` ignores, made from the id of the click that opens a form."""
    return f"{custom_id}:{opening:x}"
