"""Anyone does anything in any order: no table breaks, overflows its screen or stops its clock."""

from functools import partial
from random import Random

import pytest

from bot.games import installed
from bot.locales import catalog
from bot.screens import table_controls
from bot.screens.panel import panel
from bot.screens.table import replay, table
from bot.tables import guesses, lobby, pausing, play, seats, votes
from bot.tables.types import Pace, Status
from bot.tables.views import Update
from rules.elf.moves import Options as ElfOptions
from rules.imp.moves import Options as ImpOptions
from tests.support.payloads import limit_breaches
from tests.tables.conftest import by

USERS = range(1, 9)


def anything(chance, game, view):
    legal = game.legal_moves(view.in_play) if view.in_play else []
    if legal and chance.random() < 0.85:
        kind = chance.choice(sorted({type(move) for move in legal}, key=str))
        return partial(play.make, move=chance.choice([m for m in legal if type(m) is kind]))
    operations = {
        seats.sit: 14,
        lobby.start: 6,
        partial(lobby.seat_computers, wanted=chance.randrange(4)): 2,
        lobby.volunteer: 1,
        seats.leave: 2,
        pausing.pause: 1,
        pausing.resume: 2,
        partial(guesses.guess, seat=chance.randrange(4)): 2,
        partial(votes.propose, target=chance.choice([None, *USERS])): 1,
        partial(votes.agree, target=chance.choice([None, *USERS])): 2,
    }
    return chance.choices(list(operations), list(operations.values()))[0]


def assert_can_be_shown(update, screens):
    words, own = catalog(), update.own
    shown = [table(update.public, screens, words), table_controls.more(own, words)]
    shown += [panel(view, screens, words) for view in update.news.values()]
    if update.public.log:
        shown += [replay(own, screens, step, words) for step in (0, 1, 999)]
    for screen in shown:
        body = {"components": screen.to_components(), "flags": 1 << 15, "allowed_mentions": {}}
        assert not limit_breaches("POST", "/channels/1/messages", body)


@pytest.mark.parametrize("seed", range(16))
async def test_a_table_survives_anything_and_ends_when_left_alone(process, clock, seed):
    chance, tables = Random(seed), await process(new_seed=lambda: seed)
    game, screens = installed()[seed % 2].rules, installed()[seed % 2].screens
    options = ImpOptions(voice=seed % 8 == 1) if seed % 2 else ElfOptions(skipping=seed % 4 == 0)
    opened = await tables.open(game.name, 1, 1, by(1), options, chance.choice(list(Pace)))
    table_id = opened.public.id

    for step in range(3000):
        view = await tables.look(table_id, user := chance.choice(USERS))
        if not view.status.is_open:
            break
        due_at = await tables.store.next_due()
        assert due_at is not None
        if step > 250 or (view.status is Status.PLAYING and chance.random() < 0.15):
            clock.moment = max(clock.moment, due_at)
            outcome = await tables.tick(table_id)
            assert isinstance(outcome, Update)
        else:
            outcome = await tables.act(table_id, by(user), anything(chance, game, view))
        if isinstance(outcome, Update):
            assert_can_be_shown(outcome, screens)

    assert not view.status.is_open
    assert await tables.store.next_due() is None
