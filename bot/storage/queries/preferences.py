"""What players have chosen for themselves, on every server."""

from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import TypedDict, Unpack

import sqlalchemy as sa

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
    dms: bool = True

    @property
    def reminder(self) -> Nudge:
        """Whoever wants reminders but no DMs is pinged."""
        return Nudge.PING if self.nudge is Nudge.DM and not self.dms else self.nudge


class _Choices(TypedDict, total=False):
    language: str | None
    nudge: Nudge
    dms: bool


USUAL = Preference()
_THEIRS = preferences.select().filter_by(user_id=sa.bindparam("user"))


class Preferences:
    """All in memory, since every click needs them and few players have any."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._chosen: dict[int, Preference] = {}
        self._changes = 0

    def of(self, user: int) -> Preference:
        return self._chosen.get(user, USUAL)

    async def stored(self, user: int) -> Preference:
        """Unlike `of`, it knows at once what was chosen through another process."""
        rows = await self._database.fetch(_THEIRS, user=user)
        return _read(*rows[0][1:]) if rows else USUAL

    async def refresh(self) -> None:
        """Learn what was chosen through other processes."""
        changes, rows = self._changes, await self._database.read(preferences.select())
        if changes == self._changes:
            self._chosen = {user: _read(*choices) for user, *choices in rows}

    async def change(self, user: int, **choices: Unpack[_Choices]) -> None:
        new = replace(await self.stored(user), **choices)
        row = asdict(new) | {"user_id": user, "nudge": new.nudge.value}
        await self._database.write(Write(upsert(preferences), [row]))
        self._chosen[user] = new
        self._changes += 1

    def drop(self, user: int) -> None:
        self._chosen.pop(user, None)
        self._changes += 1


def _read(language: str | None, nudge: str, dms: int) -> Preference:
    return Preference(language, Nudge(nudge), bool(dms))
