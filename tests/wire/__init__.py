"""A fake Discord on loopback, in real time, for testing the bot as a real process."""

from tests.wire.fake import FakeDiscord
from tests.wire.process import BotProcess
from tests.wire.waiting import until

__all__ = ["BotProcess", "FakeDiscord", "until"]
