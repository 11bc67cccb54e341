"""Nobody waits. Every second here is the simulator's."""

from collections import Counter

import pytest

from rules.imp.views import Stage
from tests.support import imp_players as players
from tests.support.imp_players import draft, panel
from tests.support.imp_rounds import TWO_WORDS, accuse, asked, everyone_answers, only_rule
from tests.support.lobby_players import volunteer
from tests.support.rooms import NAMES, SimRoom

# How long each move takes them.
INSTANT = dict.fromkeys(Stage, 0)
UNHURRIED = dict.fromkeys(Stage, 4) | {Stage.DRAFTING: 25, Stage.ACCUSING: 15}


@pytest.fixture(autouse=True)
def a_rule_of_counting(monkeypatch):
    only_rule(monkeypatch, TWO_WORDS)


class CountingRoom(SimRoom):
    """A menu takes one tap to open and one to choose. Typing is not counted."""

    def __init__(self, simulation, seats):
        super().__init__(simulation, NAMES[:seats])
        self.taps = Counter()

    async def _use(self, person, on, custom_id, values):
        self.taps[person] += 1 if values is None else 2
        return await super()._use(person, on, custom_id, values)

    async def submit(self, person, form, **values):
        self.taps[person] += 1 + len(values.keys() - {"text"})
        await super().submit(person, form, **values)


async def view_of(room, person=None):
    return await room.simulation.bot.services.tables.look(room.table_id, person and person.id)


async def seconds_until(room, text):
    for second in range(300):
        if text in room.table.text:
            return second
        await room.wait(1)
    raise AssertionError(room.table.text)


async def play_round(room, takes, absent=None, accused=()):
    """Its length, and who was accused. Unless told whom, they accuse Elves, to make it long."""
    second, since, prompt = 0, 0, None
    while True:
        view = await view_of(room)
        game = view.play
        if game.number and game.stage is Stage.OPENING:
            return second, [game.names[made.accused] for made in game.accusations]
        if view.prompt != prompt:
            since, prompt = second, view.prompt
        for person in room.people if second - since == takes[game.stage] else ():
            own = await view_of(room, person)
            if person is not absent and own.prompt == prompt and own.play.secrets.awaited:
                await move(room, person, own.play, accused)
        if (await view_of(room)).prompt == prompt:
            await room.wait(1)
            second += 1


async def move(room, person, game, accused):
    match game.stage:
        case Stage.OPENING:
            await players.chant(room)
        case Stage.POINTING:
            await players.point(room, [person])
        case Stage.CHOOSING:
            await players.ask(room)
        case Stage.DRAFTING:
            await draft(room, person, f"Whatever {person.name} likes")
        case Stage.ACCUSING:
            place = len(game.accusations)
            elves = [p.name for p in room.people if "You are an Elf" in room.told(p)]
            await players.accuse(
                room, lambda names: accused[place] if accused else min({*names} & {*elves})
            )
        case _:
            await players.vote(room, person, obeyed=False)


@pytest.mark.parametrize(
    ("seats", "place", "takes"),
    [
        *((4, place, UNHURRIED) for place in range(4)),
        (8, 0, UNHURRIED),
        (8, 5, UNHURRIED),
        (4, 0, INSTANT),
    ],
)
async def test_one_absent_player_costs_a_round_at_most_45_seconds(simulated, seats, place, takes):
    """Place 0 is Santa's. The round is played again with all there, and the same accusations."""
    lengths, accused = [], ()
    for is_absent in (True, False):
        async with simulated(str(is_absent)) as simulation:
            room = SimRoom(simulation, NAMES[:seats])
            await room.begin("imp")
            game = (await view_of(room)).play
            absent = room.person(game.names[game.circle[place]]) if is_absent else None
            length, accused = await play_round(room, takes, absent, accused)
            lengths.append(length)

    assert 0 < lengths[0] - lengths[1] <= 45


@pytest.mark.parametrize("seats", [4, 15])
async def test_a_round_with_two_misses_and_a_vote_needs_at_most_six_taps(simulation, seats):
    room = CountingRoom(simulation, seats)
    await room.begin("imp")
    room.taps.clear()

    _, accused = await play_round(room, INSTANT)

    assert len(accused) == 2
    assert "broke it" in room.table.text
    assert max(room.taps.values()) == 6


async def test_fourteen_answers_are_shown_within_25_seconds(room_for):
    room = await room_for(15)
    for person in await asked(room, 15):
        await draft(room, person, f"Whatever {person.name} likes")
    await seconds_until(room, "Next to answer")

    assert 14 <= await seconds_until(room, "who is the Imp?") <= 25


@pytest.mark.parametrize(("others_take", "has"), [(0, 45), (40, 70)])
async def test_the_last_writer_has_30_seconds_more_and_never_under_45_in_all(
    room, others_take, has
):
    *others, last = await asked(room)
    await room.wait(others_take)
    for person in others:
        await draft(room, person, f"From {person.name}")

    await room.wait(has - others_take - 0.5)
    await draft(room, last, "Just in time")

    await players.hear_answers(room)
    assert "“Just in time”" in room.table.text


async def test_no_fuse_burns_until_two_thirds_are_in(room_for):
    room = await room_for(7)
    cast = await asked(room, 7)
    for person in cast[:3]:
        await draft(room, person, f"From {person.name}")
    await room.wait(100)
    assert "3 of 6 done" in room.table.text

    await draft(room, cast[3], "The fourth")

    assert 30 <= await seconds_until(room, "Next to answer") <= 32


async def test_the_slow_pace_has_no_fuse(room):
    *others, _ = await asked(room, pace="slow")
    for person in others:
        await draft(room, person, f"From {person.name}")

    await room.wait(6 * 3600)

    assert "2 of 3 done" in room.table.text


async def test_fuses_cost_no_seat(room):
    await room.begin("imp", 4)
    room.people, absent = room.people[:4], room.people[3]

    await play_round(room, INSTANT, absent)
    await players.chant(room) if players.addressed(room) is not absent else await room.wait(30)
    await play_round(room, INSTANT, absent)

    view = await view_of(room)
    assert (view.play.number, view.away) == (2, frozenset())


async def test_computers_do_not_hurry_the_only_person(room_for):
    room = await room_for(1)
    await room.begin("imp")
    while room.host not in players.answerers(room) or not room.table.offering("imp.answer"):
        await players.step(room, players.Random(0))

    await room.wait(200)

    assert "2 of 3 done" in room.table.text


@pytest.mark.parametrize("place", [0, 1], ids=["imp", "elf"])
async def test_the_last_to_answer_has_a_moment_to_reword_whatever_their_role(room, place):
    last = (cast := await asked(room))[place]
    for person in sorted(cast, key=lambda person: person is last):
        await draft(room, person, f"A first go by {person.name}")
    assert "All in!" in room.table.text
    await room.wait(7.5)

    form = await room.tap(last, "Reword", on=panel(room, last))
    await room.wait(24)
    await room.submit(last, form, text="Much better")

    await players.hear_answers(room)
    assert f"**{last.name}** “Much better”" in room.table.text


async def test_rewording_for_ever_holds_the_table_for_35_seconds_at_most(room):
    cast = await asked(room)
    for person in cast:
        await draft(room, person, f"From {person.name}")

    for second in range(0, 35, 5):
        await draft(room, cast[0], f"Again {second}")
        await room.wait(5.2)

    assert "Next to answer" in room.table.text


async def host_as_santa(room, **options):
    await room.seat("imp", 4, **options)
    await volunteer(room, room.host)
    await room.tap(room.host, "Start")
    await players.to_the_question(room)


@pytest.mark.parametrize("pace", ["relaxed", "slow"])
async def test_the_host_moves_on_but_not_before_45_seconds_of_writing(room, pace):
    await host_as_santa(room, pace=pace)
    guest = room.people[1]
    await draft(room, guest, "Coal")
    assert "Move on" not in panel(room, guest).buttons
    await room.wait(10)

    await room.tap(room.host, "Move on", on=panel(room, room.host))

    assert "The game moves on" in room.told(room.host)
    assert 35 <= await seconds_until(room, "Next to answer") <= 37


async def test_after_45_seconds_the_host_moves_on_at_once(room):
    await host_as_santa(room)
    await room.wait(50)

    await players.under_more(room, room.host, "table.move-on")

    assert "Next to answer" in room.table.text


async def test_nobody_but_the_host_moves_on(room):
    await host_as_santa(room)
    await room.wait(50)
    await draft(room, guest := room.people[1], "Coal")

    hosts = panel(room, room.host).control("Move on")

    await room.use(guest, panel(room, guest), hosts)

    assert "host" in room.told(guest)
    assert "1 of 3 done" in room.table.text


async def test_an_accuser_may_ask_for_the_whole_time(room):
    cast = await asked(room)
    await everyone_answers(room, cast, "Two words")
    santa = players.santa(room)

    await room.tap(santa, "More time", on=panel(room, santa))
    await room.wait(200)

    await accuse(room, cast[0])
    assert f"Caught! {santa.name}" in room.table.text


async def test_a_pause_and_a_restart_keep_what_is_left_of_a_fuse(room, simulation):
    *others, _ = await asked(room)
    for person in others:
        await draft(room, person, f"From {person.name}")
    await room.wait(20)
    await room.slash(room.host, "table pause")
    await room.wait(300)
    await simulation.restart()

    await room.slash(room.host, "table resume")

    assert 25 <= await seconds_until(room, "Next to answer") <= 27
