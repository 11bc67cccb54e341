"""When each shard was last alive, so that its tables get back the time that it was away."""

from collections import defaultdict

from bot.shards import Shards
from bot.storage.queries.key_values import KeyValues

ALIVE, SAVED = "alive-at", "saved-at"


class Heartbeat:
    def __init__(self, key_values: KeyValues) -> None:
        self._key_values = key_values

    async def beat(self, shards: Shards, now: float) -> None:
        """With no shards it still writes something, to prove that the database takes writes."""
        keys = [_key(shards.count, shard) for shard in shards.ids] or [SAVED]
        await self._key_values.put_all(dict.fromkeys(keys, str(now)))

    async def marks(self) -> dict[str, float]:
        return {key: float(at) for key, at in (await self._key_values.starting_with(ALIVE)).items()}

    async def last_alive(self, shards: Shards, now: float) -> dict[int, float]:
        """After a change in the number of shards, each goes by the old shard that died first."""
        marks = await self.marks()
        layouts = defaultdict(list)
        for key, at in marks.items():
            layouts[int(key.split("/")[1]) if "/" in key else 1].append(at)
        layouts.pop(shards.count, None)
        before = max(layouts.values(), key=max, default=[])

        def last(shard: int) -> float:
            own = marks.get(_key(shards.count, shard), 0)
            return own if own > max(before, default=0) else min(before, default=now)

        return {shard: last(shard) for shard in shards.ids}


def _key(count: int, shard: int) -> str:
    return ALIVE if count == 1 else f"{ALIVE}/{count}/{shard}"
