"""A real process uploads the deck, and plays on without it."""

from bot.screens import images
from tests.support.rooms import NAMES, WireRoom
from tests.wire import BotProcess, until
from tests.wire.faults import Fault

UPLOAD = r"POST /applications/\d+/emojis"


def uploads(fake):
    return [r.body["name"] for r in fake.requests if r.path.endswith("/emojis") and r.body]


async def test_the_first_start_uploads_each_image_and_the_second_none(fake, tmp_path):
    async with BotProcess(fake, tmp_path):
        await until(lambda: len(fake.emoji) == len(images.NAMES))
    async with BotProcess(fake, tmp_path):
        pass

    assert uploads(fake) == list(images.NAMES)


async def test_an_upload_that_hangs_keeps_nobody_from_playing(fake, tmp_path):
    room, hanging = WireRoom(fake, NAMES[:4]), fake.faults.trap(Fault.HANG_AFTER, UPLOAD)
    async with BotProcess(fake, tmp_path):
        await room.begin("elf")
        assert (hanging.sprung, list(fake.emoji)) == (True, ["ace"])

        hanging.released.set()  # the bot never hears that the Ace arrived
        await until(lambda: len(fake.emoji) == len(images.NAMES), 20)

    assert sorted(uploads(fake)) == sorted(images.NAMES)
