"""Discord's division of servers among connections."""

from dataclasses import dataclass

TIMESTAMP_SHIFT = 22  # a server's shard goes by the time in its id
DM_SHARD = 0


@dataclass(frozen=True, slots=True)
class Shards:
    count: int
    ids: frozenset[int]

    @property
    def are_all(self) -> bool:
        return len(self.ids) == self.count

    def own(self, guild: int) -> bool:
        """A negative `guild` is a DM."""
        return (DM_SHARD if guild < 0 else (guild >> TIMESTAMP_SHIFT) % self.count) in self.ids

    def only(self, *ids: int) -> "Shards":
        return Shards(self.count, frozenset(ids))


def all_of(count: int) -> Shards:
    return Shards(count, frozenset(range(count)))


UNSHARDED = all_of(1)
