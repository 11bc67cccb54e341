"""Play the same game twice with different secrets: onlookers must see the same bytes."""

import logging
import re

import pytest

from bot.tables.types import Place
from tests.games.deals import deal
from tests.support.elf_players import hand, offer, say
from tests.support.witness import SHARED_PLACES, room_in, traffic, witnessed


async def play(simulated, monkeypatch, place, name, hands, passed):
    async with room_in(place, simulated, name, people=5) as room:
        first, second, third, _ = await deal(room, monkeypatch, *hands)
        await offer(room, first, passed[0], "3")
        await room.tap(second, "Take it")
        await say(room, second, "need", "3")
        for card, label in zip(passed[1:], ("Another", "Third"), strict=True):
            await offer(room, second, card, "4")
            await room.tap(third, label)
        if place.tokens_only:  # so that a tap in private has to bring the table back
            await room.simulation.restart()
        await offer(room, second, "3")
        await room.wait(45)
        for person in room.people:
            await hand(room, person)
            await room.tap(person, "More")
        await say(room, third, "have", "2")
        await room.slash(third, "table pause")
        await room.wait(900)  # until every panel has expired
        return [witnessed(room, person) for person in room.people], traffic(room)


@pytest.mark.parametrize("place", SHARED_PLACES)
async def test_hands_lies_refused_cards_and_readiness_show_to_nobody_else(
    simulated, monkeypatch, place
):
    ready = ("AAAA2", "233J", "2344", "2344"), ("2", "Joker", "2")
    lying = ("AA22J", "AA33", "2344", "2344"), ("Joker", "Ace", "Joker")

    one, one_traffic = await play(simulated, monkeypatch, place, "one", *ready)
    other, other_traffic = await play(simulated, monkeypatch, place, "other", *lying)

    assert one[2:] == other[2:]
    assert one_traffic == other_traffic
    # The two whose cards differ do see a difference, so the comparison can fail.
    assert one[0] != other[0]
    assert one[1] != other[1]


@pytest.mark.parametrize("place", SHARED_PLACES)
async def test_the_log_says_nothing_of_a_game(simulated, monkeypatch, caplog, place):
    async with room_in(place, simulated, "elf", people=5) as room:
        caplog.set_level(logging.DEBUG, logger="bot")
        caplog.clear()
        seats = await deal(room, monkeypatch)

        await offer(room, seats[0], "Joker", "2")
        await room.tap(seats[1], "Take it")

        assert not caplog.records


@pytest.mark.parametrize("place", [Place.SERVER, Place.OWN_DM])
async def test_a_computers_pause_and_patter_are_the_same_with_a_joker(
    simulated, monkeypatch, place
):
    async def watch(name, *hands):
        async with room_in(place, simulated, name, people=1) as room:
            await deal(room, monkeypatch, *hands, people=1)
            while "Take it" not in room.table.buttons:
                await room.wait(0.1)
            patter = re.search(r"Holly: \*.*\*", room.table.text)[0]
            return room.env.now(), patter, traffic(room)

    with_joker = await watch("with", "A234", "A234J", "A234", "A234")

    assert with_joker == await watch("without", "234J", "AA234", "A234", "A234")
