"""Every phase of Elf on a phone."""

from random import Random

import pytest

from bot.locales import catalog
from bot.screens.names import Names
from rules.elf.cards import Card
from rules.elf.views import Stage
from tests.browser import fit
from tests.browser.phone import phone_in
from tests.browser.walk import WatchedRoom
from tests.support import lobby_players
from tests.support.elf_players import ElfPlayers

pytestmark = pytest.mark.slow

PHASES = ["giving-1", "giving-2", "giving-3", "choosing-1", "choosing-2", "consenting", "claim"]
MOST_STEPS = 400
# Seats and language. The sizes between the ends take turns with the languages.
TABLES = [
    *((seats, language) for seats in (4, 13) for language in ("en", "es")),
    *((seats, ("en", "es")[seats % 2]) for seats in range(5, 13)),
]


def phase_of(view):
    if shared := fit.table_phase(view):
        return shared
    game = view.play
    is_deciding = view.seat in game.awaited
    if not is_deciding and game.players > 4:
        return None
    place = {Stage.GIVING: f"-{len(game.claims) + 1}", Stage.CHOOSING: f"-{len(game.claims)}"}
    phase = game.stage.name.lower() + place.get(game.stage, "")
    got = game.secrets.last_got
    if not is_deciding:
        return f"watching-{game.stage.name.lower()}"
    return f"{phase} joker" if game.secrets.offerable and got and got.card is Card.JOKER else phase


def needs(look):
    """For whoever answers on the table, all that is under the seats. A giver has the panel."""
    game = look.view.play
    if look.view.seat not in game.awaited or game.stage is Stage.GIVING:
        return []
    names, lines = Names.of(look.view, catalog()), iter(look.table.text.splitlines())
    for seat in range(game.players):
        assert any(names.label(seat).split()[-1] in line for line in lines)
    return list(lines)


def is_move(view, custom_id):
    if custom_id.action == "elf.card":  # which only selects it
        return False
    is_an_answer = custom_id.prompt == view.prompt and view.seat in view.play.awaited
    return is_an_answer or custom_id.action in ("elf.need", "elf.have", "elf.call", "table.agree")


class Ditherers(ElfPlayers):
    """They ask for another card and for a skip until those phases have been seen."""

    async def move(self):
        room = self.room
        view = await room.view()
        person = room.person(view.players[min(view.awaited)].name)
        asks = room.table.offering("elf.ask")
        if asks and not room.has_seen("giving-3"):
            await room.use(person, room.table, asks[0])
        else:
            await super().move()


@pytest.mark.parametrize(("seats", "language"), TABLES)
async def test_every_phase_fits(simulation, pictures, seats, language):
    room = WatchedRoom(simulation, seats, phase_of, is_move if seats == 4 else None)
    await room.speak(language)
    await room.seat("elf", skipping=True)
    players = Ditherers(room, Random(seats))

    async with phone_in(room, language) as phone:
        await room.watch(phone, pictures(f"elf-{seats}-{language}"))
        await lobby_players.start(room, room.host)
        for _ in range(MOST_STEPS):
            if room.is_over or ((await room.view()).play.lap > 1 and room.has_seen(*PHASES)):
                break
            await players.step()
        await fit.finish(room, ElfPlayers(room, Random(0), hurried=True), stop=4 < seats < 13)

    assert room.has_seen("lobby", *PHASES, "paused", "stop-vote", "ending")
    fit.check(room, needs)


@pytest.mark.parametrize("language", ["en", "es"])
async def test_a_game_against_computers_fits(simulation, pictures, language):
    room = WatchedRoom(simulation, 1, phase_of)
    await room.speak(language)
    await room.begin("elf")

    async with phone_in(room, language) as phone:
        await room.watch(phone, pictures(f"elf-computers-{language}"))
        await ElfPlayers(room, Random(0)).play_out()

    assert room.has_seen("giving-1", "choosing-1", "ending")
    fit.check(room, needs)
