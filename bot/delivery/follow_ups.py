"""Discord allows about 30 follow-ups a minute in a channel, so the bot counts its own."""

from cachetools import TTLCache

from bot.clock import Clock

LIMITED_SECONDS, CHANNELS_REMEMBERED = 60, 1000
OPTIONAL_A_MINUTE = 12  # which leaves room for those that answer a click
UNDER_NEW_TABLE = 24  # when a new round needs everybody's panel at once


class FollowUps:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._sent: TTLCache[int, list[float]] = TTLCache(
            CHANNELS_REMEMBERED, LIMITED_SECONDS, timer=clock.monotonic
        )

    def can_spare(self, channel: int, *, for_new_table: bool = False) -> bool:
        return len(self._recent(channel)) < (
            UNDER_NEW_TABLE if for_new_table else OPTIONAL_A_MINUTE
        )

    def count(self, channel: int) -> None:
        self._sent[channel] = [*self._recent(channel), self._clock.monotonic()]

    def use_up(self, channel: int) -> None:
        """One was slow, and is taken to be waiting for a limit that other bots share."""
        self._sent[channel] = [self._clock.monotonic()] * UNDER_NEW_TABLE

    def _recent(self, channel: int) -> list[float]:
        since = self._clock.monotonic() - LIMITED_SECONDS
        return [at for at in self._sent.get(channel, ()) if at >= since]
