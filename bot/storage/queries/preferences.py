"""What players have chosen for themselves, on every server."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypedDict, Unpack

from bot.storage.engine.database import Database
from bot.storage.engine.writer import Write, upsert
from bot.storage.schema import preferences


class Nudge(StrEnum):
    PING = "ping"
    DM = "dm"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Preference:
    language: str | None = None  # None: that of their Discord
    nudge: Nudge = Nudge.PING


class _Choices(TypedDict, total=False):
    language: str | None
    nudge: Nudge


USUAL = Preference()


class Preferences:
    """All in memory, since every click needs them and few players have any."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._chosen: dict[int, Preference] = {}
        self._changes = 0

    def of(self, user: int) -> Preference:
        return self._chosen.get(user, USUAL)

    async def refresh(self) -> None:
        """Learn what was chosen through other processes."""
        changes, rows = self._changes, await self._database.read(preferences.select())
        if changes == self._changes:
            self._chosen = {user: Preference(said, Nudge(nudge)) for user, said, nudge in rows}

    async def change(self, user: int, **choices: Unpack[_Choices]) -> None:
        rows = await self._database.read(preferences.select().filter_by(user_id=user))
        old = Preference(rows[0].language, Nudge(rows[0].nudge)) if rows else USUAL
        new = replace(old, **choices)
        row = {"user_id": user, "language": new.language, "nudge": new.nudge.value}
        await self._database.write(Write(upsert(preferences), [row]))
        self._chosen[user] = new
        self._changes += 1

    def drop(self, user: int) -> None:
        self._chosen.pop(user, None)
        self._changes += 1
