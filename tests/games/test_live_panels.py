"""In random games, every panel is what a fresh one would be, and each of its buttons works."""

from contextlib import contextmanager, suppress
from random import Random

import pytest

from bot.locales import catalog
from bot.screens.panel import expired
from bot.tables import build_view
from bot.tables.model import Change
from tests.support.elf_players import ElfPlayers
from tests.support.imp_players import ImpPlayers
from tests.support.players import Missing
from tests.support.shown import BUTTON, Shown

GAMES = {
    "elf": ("elf", ElfPlayers, {"skipping": True}),
    "typed imp": ("imp", ImpPlayers, {}),
    "voice imp": ("imp", ImpPlayers, {"way": "voice"}),
}
DOINGS = {"move": 12, "timeout": 2, "pause": 1, "resume": 1, "leave": 1, "join": 2, "chat": 1}


def content(screen):
    return screen.text, [(c["custom_id"], c.get("label"), c.get("style")) for c in screen.controls]


def drawn(screen):
    return content(Shown({"components": screen.to_components()}))


class Examiner:
    def __init__(self, room, chance, monkeypatch):
        self.room, self.chance, self.monkeypatch = room, chance, monkeypatch
        self.services = room.simulation.bot.services
        self.table_id = room.table_id
        self.last_tap = {}  # which may have left a page open
        self.compared = self.tapped = 0

    def panel(self, person):
        reader = self.services.updates.panels._readers.get(self.room.channel.id, {}).get(person.id)
        note = reader and reader.note and reader.note.handle.message_id
        notice = drawn(expired(self.table_id, catalog()))
        panels = [m for m in self.room.private(person) if m.id != note and content(m) != notice]
        assert len(panels) <= 1, [panel.text for panel in panels]
        return next(iter(panels), None)

    async def examine(self, person):
        if not (panel := self.panel(person)):
            return
        view = await self.services.tables.look(self.table_id, person.id)
        fresh = drawn(self.services.updates.panel(view))
        with self.saving_nothing() as refusals:
            if content(panel) != fresh:  # so it must be a page, which reopens as the same
                assert person in self.last_tap, f"{content(panel)}\nis not\n{fresh}"
                await self.tap(person, panel, self.last_tap[person])
                assert content(self.panel(person)) == content(panel)
            self.compared += 1
            for control in self.chance.sample(panel.controls, len(panel.controls)):
                await self.tap(person, panel, control)
                assert not refusals, f"{control['custom_id']}: {refusals} on\n{panel.text}"
            if self.chance.random() < 0.7 and view.seat is not None:
                back = {"type": BUTTON, "custom_id": f"game.panel:{self.table_id}::"}
                await self.tap(person, panel, back)

    async def tap(self, person, panel, control):
        value = control["options"][0]["value"] if "options" in control else None
        before = content(self.panel(person))
        await self.room.use(person, panel, control, value)
        if content(self.panel(person)) != before:
            self.last_tap[person] = control
        self.tapped += 1

    @contextmanager
    def saving_nothing(self):
        """A tap goes all the way to the commit, which is dropped, so that each can be tried."""
        tables, updates, refusals = self.services.tables, self.services.updates, []
        refuse = updates._refuse

        async def drop(change, request, before=None):
            return build_view.update(Change(before), request.user)

        async def record(click, refused):
            refusals.append(refused.reason)
            await refuse(click, refused)

        with self.monkeypatch.context() as patch:
            patch.setattr(tables, "_commit", drop)
            patch.setattr(updates, "_refuse", record)
            yield refusals


async def do_something(room, players, chance):
    (doing,), person = chance.choices([*DOINGS], DOINGS.values()), chance.choice(room.people)
    if doing == "move":
        with suppress(Missing):
            await players.step()
    elif doing == "timeout":
        await room.wait(49)
    elif doing == "chat":
        for _ in range(5):
            await person.send(room.channel, "Ho ho ho")
    else:
        await room.slash(person, f"table {doing}")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("seed", "steps"), [(0, 30), *(pytest.param(n, 80, marks=pytest.mark.slow) for n in (1, 2))]
)
async def test_no_live_panel_is_wrong_or_has_a_dead_button(room, monkeypatch, game, seed, steps):
    name, kind, options = GAMES[game]
    await room.begin(name, 4, pace="quick", **options)
    chance = Random(seed)
    players, examiner = kind(room, chance), Examiner(room, chance, monkeypatch)

    for _ in range(steps):
        await do_something(room, players, chance)
        for person in room.people:
            await examiner.examine(person)
        if room.is_over:
            break

    assert examiner.compared > 40
    assert examiner.tapped > 20
