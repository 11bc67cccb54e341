"""Rounds of Weird Little Elf that a test sets up, and then plays by hand."""

from bot.games.imp.decks import decks
from rules.imp.cards import TEXT_RULES, Check, Rule, When
from tests.support import imp_players as players

ANIMAL = Rule("Smuggle in an animal.", When.ANSWER, Check("smuggle", words=("llama",)))
TWO_WORDS = Rule("Answer in two words.", When.ANSWER, Check("word_count", count=2))


def only_rule(monkeypatch, rule):
    monkeypatch.setitem(decks(), TEXT_RULES, {"only": rule})


async def asked(room, people=4, **options):
    """Santa has asked. Gives the Imp, then the Elves."""
    await room.begin("imp", people, **options)
    await players.to_the_question(room)
    (imp,) = await players.imps(room)
    return imp, *(person for person in players.answerers(room) if person is not imp)


async def everyone_answers(room, cast, imp_says):
    others = ["Coal", "Socks", *(f"Parcel{number}" for number in range(len(cast)))]
    for person, text in zip(cast, (imp_says, *others), strict=False):
        await players.draft(room, person, text)
    await players.hear_answers(room)


async def accuse(room, *people):
    for person in people:
        await players.accuse(room, lambda names, person=person: person.name)
