"""Every screen of a game night on a phone, with the smallest crowd and the largest."""

import pytest

from bot.nights import lengths
from tests.browser.phone import phone_in
from tests.browser.walk import NAMES
from tests.support import nights
from tests.support.players import press
from tests.support.rooms import SimRoom

pytestmark = pytest.mark.slow


class Walk:
    def __init__(self, room, phone, pictures):
        self.room, self.phone, self.pictures = room, phone, pictures
        self.misses = []

    async def look(self, phase, person, *, with_board=False):
        """The last message must be whole, and so must the board above it if they go together."""
        sight = await self.phone.look(person, self.pictures(phase))
        needed = [sight.messages[-1], *[sight.message(nights.board(self.room).id)][:with_board]]
        for message in needed:
            if message.cut or any(control.cut for control in message.controls):
                self.misses.append(
                    f"{phase}: {message.cut} px of {message.text[:30]!r} are cut off"
                )

    async def open(self, phase, person, action, value=None):
        await press(self.room, person, action, value, on=self.room.private(person)[-1])
        await self.look(phase, person)


@pytest.mark.parametrize(("people", "language"), [(5, "en"), (5, "es"), (100, "en"), (100, "es")])
async def test_each_screen_is_whole(simulation, pictures, people, language):
    room = SimRoom(simulation, [f"{NAMES[n % len(NAMES)]} {n * 37}" for n in range(people)])
    await room.change_settings(await room.add_owner(), "speech", language=language)
    host, player = room.host, room.people[-1]
    for person in (host, player):
        await simulation.bot.services.preferences.change(person.id, language=language)
    await nights.sign_up(room, games=2)
    viewers = room.inside(room.channel)
    viewers.people = [host, player]

    async with phone_in(viewers, language) as phone:
        walk = Walk(room, phone, pictures(f"night-{people}-{language}"))
        await walk.look("01-sign-up", host)
        await walk.look("02-joined", player, with_board=True)
        await walk.open("03-rules", player, "night.rules")
        await press(room, host, "night.start", on=nights.board(room))
        await room.wait(1)
        await walk.look("04-playing", player)
        await nights.mine(room, host)
        await walk.look("05-organiser", host)
        await walk.open("06-skip", host, "night.ask-skip")
        await walk.open("07-skipped", host, "night.skip", "")
        await room.wait(lengths.TO_READ_THE_ENDING + 1)
        await walk.look("08-break", player, with_board=True)
        await room.slash(host, "elf-night pause")
        await walk.look("09-paused", player, with_board=True)
        await walk.open("10-standings", host, "night.standings")
        await nights.skip(room)
        await room.slash(player, "elf-night leave")
        await walk.open("11-left", player, "night.leave")
        await nights.skip(room)
        await room.wait(lengths.TO_READ_THE_ENDING + 1)
        if not nights.is_over(room):
            await room.slash(player, "elf-night show")
            await walk.look("12-finalists", player, with_board=True)
            await room.wait(lengths.BREAK + 1)
            await walk.look("13-final", player)
            await nights.play_game(room)
            await room.wait(lengths.TO_READ_THE_ENDING + 1)
        await walk.look("14-podium", player, with_board=True)

    assert nights.board(room).payload["attachments"]
    assert not walk.misses
