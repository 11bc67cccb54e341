"""Every phase of Weird Little Elf on a phone."""

from random import Random

import pytest

from bot.delivery.pings import START_SECONDS
from rules.imp import moves
from rules.imp.views import Stage, legal_moves
from tests.browser import fit
from tests.browser.phone import phone_in
from tests.browser.walk import WatchedRoom
from tests.support import imp_players, lobby_players
from tests.support.imp_players import ImpPlayers
from tests.support.players import press

pytestmark = pytest.mark.slow

PHASES = ["lobby", "opening", "pointing", "choosing", "accusing", "voting", "tied"]
PHASES += ["reveal", "paused", "stop-vote", "ending"]
TYPED = ["drafting", "redrafting"]  # here the referee starts the vote
SPOKEN = ["speaking", "objecting"]
ANSWERS = [
    *("A llama in a party hat", "Soup, probably", "Seven very damp socks", "My uncle's old tuba"),
    *("Whatever is left in the fridge", "Glitter", "A nap under the tree", "Two angry geese"),
    *("Cold toast", "The neighbour's ladder", "Mittens", "A very long scarf", "Peas", "Snow"),
    "One more biscuit",
]
MOST_STEPS = 200
# Seats, whether by voice, and language. The sizes between the ends take turns.
TABLES = [
    *((s, voice, language) for s in (4, 8) for voice in (False, True) for language in ("en", "es")),
    *((5, True, "es"), (6, False, "en"), (7, False, "es")),
]


def has_a_move(game):
    return any(not isinstance(m, moves.Remark | moves.MakeGesture) for m in legal_moves(game))


def phase_of(view):
    if shared := fit.table_phase(view):
        return shared
    game, role = view.play, view.play.secrets.role
    if not has_a_move(game) and len(view.players) > 4:
        return None
    stage = "reveal" if game.stage is Stage.OPENING and game.number else game.stage
    who = "santa" if view.seat == game.santa else "imp" if role and role.rule else "elf"
    return f"{stage}-{who}" if has_a_move(game) else f"watching-{stage}-{who}"


def needs(look):
    game = look.view.play
    if not has_a_move(game):
        return []
    if game.disputed is not None:
        imp = next(imp for imp in game.unmasked if imp.seat == game.disputed)
        return [imp.rule.text, *filter(None, [imp.answer if imp.rule.when == "answer" else None])]
    if game.stage is Stage.ACCUSING:
        return [game.question.text, *(game.answers[s] or game.names[s] for s in game.suspects)]
    return [game.question.text] if game.question and not game.unmasked else []


def is_move(view, custom_id):
    is_an_answer = custom_id.prompt == view.prompt and has_a_move(view.play)
    is_an_answer &= custom_id.action != "imp.name"  # one tap only opens a menu
    return is_an_answer or custom_id.action == "table.agree"


class Blunderers(ImpPlayers):
    """They chatter, repeat an answer, miss every Imp, dispute, and split their votes."""

    async def play_until(self, is_there):
        for _ in range(MOST_STEPS):
            if is_there((await self.room.view()).play):
                return
            await self.step()
        raise AssertionError(f"the players got no further than:\n{self.room.table.text}")

    async def _draft(self, person):
        game = (await self.room.view(person)).play
        if game.secrets.awaited:
            place = game.circle.index(game.secrets.seat)
            await imp_players.draft(self.room, person, ANSWERS[max(0, place - 2)])

    async def _accuse(self, person):
        room = self.room
        if room.table.offering("imp.act"):
            for talker in (person, *self._imps):
                await imp_players.act(room, talker, text="That sounds odd to me", gesture="wink")
        imps = {imp.name for imp in self._imps}
        await imp_players.accuse(room, lambda names: min(names, key=imps.__contains__))

    async def _doubt(self):
        game = (await self.room.view()).play
        await press(self.room, self.room.person(game.names[game.santa]), "imp.dispute")

    async def _vote(self, person):
        room, game = self.room, (await self.room.view(person)).play
        elves = [each for each in room.people if each not in self._imps]
        elves.remove(room.person(game.names[game.santa]))
        if game.stage is Stage.TIED:
            await imp_players.vote(room, person, obeyed=True)
        elif person in elves[: len(elves) // 2 * 2] and game.secrets.ballot is None:
            await imp_players.vote(room, person, obeyed=elves.index(person) % 2)


@pytest.mark.parametrize(("seats", "voice", "language"), TABLES)
async def test_every_phase_fits(simulation, pictures, seats, voice, language):
    room = WatchedRoom(simulation, seats, phase_of, is_move if seats == 4 else None)
    await room.speak(language)
    await room.seat("imp", way="voice" if voice else "text", two_imps=seats == 8)
    walk = f"imp-{seats}-{'voice' if voice else 'text'}-{language}"

    async with phone_in(room, language) as phone:
        await room.watch(phone, pictures(walk))
        await lobby_players.start(room, room.host)
        await room.wait(START_SECONDS)
        players = Blunderers(room, Random(seats))
        await players.play_until(lambda game: game.number and game.stage is Stage.OPENING)
        assert len((await room.view()).play.unmasked) == (2 if seats == 8 else 1)
        await fit.finish(room, ImpPlayers(room, Random(0), hurried=True), stop=4 < seats < 8)

    assert room.has_seen(*PHASES, *(SPOKEN if voice else TYPED))
    fit.check(room, needs)


@pytest.mark.parametrize("language", ["en", "es"])
async def test_at_the_fullest_table_the_accusing_control_carries_each_answer(
    simulation, pictures, language
):
    room = WatchedRoom(simulation, 15, phase_of)
    await room.speak(language)
    await room.begin("imp")
    await Blunderers(room, Random(0)).play_until(lambda game: game.stage is Stage.ACCUSING)

    async with phone_in(room, language) as phone:
        await room.watch(phone, pictures(f"imp-15-{language}"))

    game = (await room.view()).play
    (menu,) = room.table.offering("imp.name")
    shown = {each["label"].partition(" · ")[0]: each["description"] for each in menu["options"]}
    assert shown == {game.names[seat]: game.answers[seat] for seat in game.circle[1:]}
    assert len(shown) == 14
    assert room.has_seen("accusing")
    fit.check(room, lambda look: [])
