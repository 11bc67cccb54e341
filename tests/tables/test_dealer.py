import asyncio
from itertools import count

from bot.games.imp.decks import decks
from bot.tables import lobby, play
from rules.imp.cards import VOICE_RULES, Rule, When
from rules.imp.moves import Chant, Options
from tests.tables.conftest import by

channels = count(1)


async def first_rule(tables, guild):
    opened = await tables.open("imp", guild, next(channels), by(1), Options(voice=True))
    table = opened.public.id
    for user in (2, 3, 4):
        await tables.act(table, by(user), lobby.join)
    await tables.act(table, by(1), lobby.volunteer)
    await tables.act(table, by(1), lobby.start)
    await tables.act(table, by(1), lambda *asked: play.make(*asked, move=Chant()))
    roles = [(await tables.look(table, user)).play.mine.role for user in (2, 3, 4)]
    return next(role.rule.text for role in roles if role.rule)


async def test_nothing_repeats_on_a_server_until_its_deck_is_used_up(process, monkeypatch):
    monkeypatch.setitem(decks(), VOICE_RULES, {text: Rule(text, When.ROUND) for text in "abcd"})
    tables = await process()

    at_once = await asyncio.gather(*(first_rule(tables, guild=1) for _ in range(3)))
    elsewhere = [await first_rule(tables, guild=2) for _ in range(4)]
    later = [await first_rule(await process(), guild=1) for _ in range(5)]

    assert sorted([*at_once, later[0]]) == sorted(later[1:]) == sorted(elsewhere) == list("abcd")
