"""The screens that only DMs and servers without the bot have, on a phone."""

import pytest

from bot.tables.types import Place
from tests.browser.phone import LOCALES, phone_in
from tests.support import lobby_players, places
from tests.support.players import press, press_in_private

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("game", ["elf", "imp"])
@pytest.mark.parametrize(("place", "people"), [(Place.GROUP, 4), (Place.OWN_DM, 1)])
async def test_every_button_is_in_view(
    room_for, monkeypatch, pictures, place, people, game, language
):
    room = places.disguise(await room_for(people), place, monkeypatch)
    room.locales = dict.fromkeys(room.people, LOCALES[language])
    picture = pictures(f"{place}-{game}-{language}")
    await room.seat(game)

    async def look(phone, name, *, with_table=True):
        sight = await phone.look(room.host, picture(name))
        first = room.table.id if with_table else sight.messages[-1].id
        controls = [c for m in sight.messages if m.id >= first for c in m.controls]
        assert controls
        assert not [c.label for c in controls if c.cut], f"{name}:\n{sight}"

    async with phone_in(room, language) as phone:
        await press(room, room.host, "lobby.more")
        await look(phone, "1-lobby")
        await lobby_players.start(room, room.host)
        await room.wait(16)
        await room.simulation.bot.services.updates.token_tables.pause_all()
        await look(phone, "2-paused")
    await room.simulation.restart()
    await lobby_players.resume(room, room.host)
    async with phone_in(room, language) as phone:
        await look(phone, "3-resumed")
        await press(room, room.host, "table.more")
        await look(phone, "4-more", with_table=False)
        if place.has_guests:
            await press_in_private(room, room.host, "me.menu")
            await look(phone, "5-my-data", with_table=False)
