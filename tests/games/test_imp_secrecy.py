"""Play the same round twice with different Imps: nobody else may see a difference."""

from dataclasses import replace

import pytest

from rules.imp import opening
from rules.imp.game import IMP
from rules.imp.steps import note
from tests.support import imp_players as players
from tests.support.witness import SHARED_PLACES, room_in, traffic, witnessed
from tests.wire.errors import Error


async def play(simulated, monkeypatch, place, imp_place, closed_place=None):
    """The Imp is the first or second to answer. The other of those two gets the first's hint."""

    def supply(state, drawn):
        step = opening.supply(state, drawn)
        seats = step.state.round.answerers
        imp, *elves = sorted(step.state.round.roles.values(), key=lambda role: not role.rule)
        elves.insert(imp_place, imp)
        roles = {seat: replace(role, seat=seat) for seat, role in zip(seats, elves, strict=True)}
        return replace(step, state=note(step.state, roles=roles))

    monkeypatch.setattr(IMP, "supply", supply)
    async with room_in(place, simulated, f"{imp_place}-{closed_place}", people=6) as room:
        channels = {person: person.user.dm_channel.id for person in room.people}
        await room.begin("imp", 5)
        circle = players.answerers(room)
        if closed_place is not None:
            closed = f"/channels/{channels[circle[closed_place]]}/messages"
            error = Error.NO_SHARED_SERVER if place.tokens_only else Error.DMS_CLOSED
            room.env.inject_error("POST", closed, status=403, code=error.value[1])
        await players.chant(room)
        if place.tokens_only:  # so that a tap in private has to bring the table back
            await room.simulation.restart()
        await players.point(room)
        await players.ask(room)
        for person in circle[1:]:
            await players.draft(room, person, f"Something for {person.name}")
            await players.act(room, person, text="Hm", gesture="wave")
        await room.wait(47)
        await players.hear_answers(room)
        await players.accuse(room, lambda suspects: suspects[-1])
        for person in circle[:2]:
            await players.guess(room, person, circle[2].name, funniest=circle[3].name)
        await players.imps(room)
        await players.under_more(room, room.people[5], "imp.log")
        watchers = [*circle, players.santa(room), room.people[5]]
        return [witnessed(room, person) for person in watchers], traffic(room), room


@pytest.mark.parametrize("place", SHARED_PLACES)
async def test_roles_show_in_no_payload_and_in_no_order_of_requests(simulated, monkeypatch, place):
    one, one_traffic, _ = await play(simulated, monkeypatch, place, imp_place=0)
    other, other_traffic, _ = await play(simulated, monkeypatch, place, imp_place=1)

    assert one[2:] == other[2:]
    assert one_traffic == other_traffic
    assert one[0] != other[0]
    assert one[1] != other[1]


@pytest.mark.parametrize("place", SHARED_PLACES)
async def test_the_table_never_learns_whose_dm_failed(simulated, monkeypatch, place):
    *_, one = await play(simulated, monkeypatch, place, imp_place=0, closed_place=0)
    *_, other = await play(simulated, monkeypatch, place, imp_place=0, closed_place=1)

    assert witnessed(one, one.people[5]) == witnessed(other, other.people[5])


async def test_role_dms_go_out_in_an_order_that_changes(room_for):
    room = await room_for(8)
    orders = set()
    await room.begin("imp", way="voice")

    for _ in range(3):
        await players.to_the_question(room)
        circle = players.answerers(room)
        orders.add(tuple(sorted(range(7), key=lambda place: room.dms(circle[place])[-1].id)))
        while "Chant" not in room.table.buttons:
            await players.step(room, players.Random(0))

    assert len(orders - {tuple(range(7))}) == 3
