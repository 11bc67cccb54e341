"""How much time a table or a night gets back."""

from bot.shards import UNSHARDED
from bot.tables.outages import Outages

GUILD, HOUR = 1, 3600


def test_a_jump_forward_is_not_given_back_again_once_the_clock_has_stepped_back():
    """Even before the watchdog has noticed, when each commit would otherwise gain an hour."""
    outages = Outages()
    outages.add(100, 100 + HOUR, UNSHARDED)

    assert outages.lost(GUILD, committed_at=90, now=105 + HOUR) == HOUR
    assert outages.lost(GUILD, committed_at=105 + HOUR, now=110) == 5 - HOUR
    assert outages.lost(GUILD, committed_at=110, now=111) == 0
