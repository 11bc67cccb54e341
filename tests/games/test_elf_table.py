import pytest

from bot.games.elf.screens import cards
from bot.locales import catalog
from rules.elf.cards import Card
from tests.games.deals import deal
from tests.support.elf_players import (
    awaited,
    card_on,
    hand,
    is_giving,
    offer,
    offer_form,
    pick_card,
    say,
    skip_form,
)
from tests.support.endings import details
from tests.support.shown import MENU, label_of


@pytest.fixture
async def seats(room, monkeypatch):
    return await deal(room, monkeypatch)


def panel(room, person):
    (only,) = room.private(person)
    return only


async def test_everyone_is_shown_their_hand_in_private_at_the_start(room, seats):
    assert panel(room, seats[0]).buttons[:5] == ["Ace", "2", "3", "4", "Joker"]
    assert "You were dealt the Joker!" in room.told(seats[0])
    assert "`Ace` `2` `3` `4`\n" in room.told(seats[1])
    assert not room.private(room.people[4])


@pytest.mark.parametrize(
    ("claim", "said", "told"),
    [
        ("Truth", "“a 3”", "ElfA gave you `3`, as promised."),
        ("2", "“a 2”", "ElfA said `2`, but gave you `3`!"),
    ],
)
async def test_an_offer_is_two_taps_true_or_not_and_taking_is_one(room, seats, claim, said, told):
    await room.tap(seats[0], "3", on=panel(room, seats[0]))
    page = panel(room, seats[0])
    (button,) = [each for each in page.offering("elf.claim") if label_of(each) == claim]
    await room.use(seats[0], page, button)
    assert said in room.table.text

    await room.tap(seats[1], "Take it")

    assert told in room.told(seats[1])
    assert "ElfB got `3` from you." in room.told(seats[0])


async def test_at_a_full_table_the_likely_lies_come_first_and_any_can_be_told(room_for):
    room = await room_for(13)
    await room.begin("elf")
    giver = awaited(room)
    names = room.table.find(r"Elf[A-M]\b")[:13]
    receiver = room.person(names[(names.index(giver.name) + 1) % 13])
    held = await hand(room, giver)
    need, rare = [card for card in Card if card is not held[0]][-2:]
    await say(room, receiver, "need", need)

    page = await pick_card(room, giver, held[0])
    assert card_on(page.offering("elf.claim")[1]) is need
    await room.tap(giver, "…", on=page)
    assert len(panel(room, giver).offering("elf.claim")) == 14
    await offer(room, giver, held[0], rare)

    assert f"“{cards.one(rare, catalog())}”" in room.table.text


async def test_getting_the_joker_is_a_moment_for_the_receiver_alone(room, seats):
    await offer(room, seats[0], "Joker", "2")
    assert "You offered `Joker` as `2`." in room.told(seats[0])
    await room.tap(seats[1], "Take it")

    assert room.told(seats[1]).startswith("## `Joker` You got the Joker!\nElfA said `2`")
    assert "ElfB took “`2`” from ElfA." in room.table.text
    assert "Joker" not in room.table.text


async def test_the_third_card_is_two_taps_too_and_is_announced_to_its_receiver(room, seats):
    for card, label in (("2", "Another"), ("3", "Third")):
        await offer(room, seats[0], card)
        await room.tap(seats[1], label)
    page = await pick_card(room, seats[0], "Joker")
    assert page.buttons == ["Ace", "4", "Joker", "Give it"]

    await room.tap(seats[0], "Give it", on=page)

    assert "ElfA's third card was `Joker`." in room.told(seats[1])


async def test_table_talk_shows_beside_the_seat_and_keeps_a_picked_card(room, seats):
    await pick_card(room, seats[0], "2")

    await say(room, seats[2], "need", "Ace")
    await say(room, seats[2], "have", "Joker")
    await room.tap(seats[0], "Truth", on=panel(room, seats[0]))

    assert "ElfC needs `Ace` · has `Joker`" in room.table.text
    assert "Take it" in room.table.buttons
    await say(room, seats[2], "have", None)
    assert "ElfC needs `Ace`\n" in room.table.text


async def test_i_need_offers_a_players_own_ranks_first(room, monkeypatch):
    seats = await deal(room, monkeypatch, "AAA22", "344J", "A233", "2344")

    await room.tap(seats[1], "I need…", on=panel(room, seats[1]))

    assert panel(room, seats[1]).buttons == ["4", "3", "Ace", "2", "Joker", "Back"]


async def test_the_givers_hand_shows_what_the_others_need(room, seats):
    await say(room, seats[3], "need", "4")
    await say(room, seats[1], "need", "3")

    assert "ElfB needs `3`. Others need `4`" in room.told(seats[0])


async def test_the_offer_form_and_the_menus_that_the_release_posted_still_work(room, seats):
    menu = {"type": MENU, "custom_id": f"elf.need:{room.table_id}::"}
    await room.use(seats[3], room.table, menu, "4")
    form = await offer_form(room, seats[0])
    assert form.control("card")["options"][3]["description"] == "ElfD asks for this"

    joker, claim = form.options("card")["Joker"], form.options("claim")["“It's a 2”"]
    await room.submit(seats[0], form, card=joker, claim=claim)
    await room.tap(seats[1], "Take it")

    assert "ElfA said `2`, but gave you `Joker`!" in room.told(seats[1])


async def test_the_wrong_person_changes_nothing_and_is_told_why_until_it_passes(room, seats):
    await offer(room, seats[0], "2")
    before = room.table.payload

    await room.tap(seats[2], "Take it")
    await room.tap(room.people[4], "Take it")

    assert "waiting for ElfB" in room.told(seats[2])
    assert "You are not in this game" in room.told(room.people[4])
    assert room.table.payload == before
    await room.tap(seats[1], "Take it")
    assert "Your hand" in panel(room, seats[2]).text
    assert "You are not in this game" in room.told(room.people[4])


async def test_a_double_click_counts_once_and_keeps_what_the_first_brought(room, seats):
    await offer(room, seats[0], "2")
    old = room.table
    await room.tap(seats[1], "Take it", on=old)
    after = room.table.payload

    await room.tap(seats[1], "Take it", on=old)

    got, refusal = room.private(seats[1])
    assert "ElfA gave you" in got.text
    assert "already moved on" in refusal.text
    assert room.table.payload == after


async def test_a_late_tap_on_the_hand_is_refused_above_it_until_the_game_moves_on(room, seats):
    page = await pick_card(room, seats[0], "2")
    await room.tap(seats[0], "Truth", on=page)

    await room.tap(seats[0], "Truth", on=page)

    assert panel(room, seats[0]).find("^⚠️ The game had already moved on.*\nYou offered.*\n.*hand")
    await room.tap(seats[1], "Another")
    assert "⚠️" not in panel(room, seats[0]).text


async def test_pausing_and_voting_leave_the_hand_where_it_is(room, seats):
    before = panel(room, seats[0]).payload

    await room.tap(seats[0], "More")
    await room.tap(seats[0], "Pause", on=room.private(seats[0])[-1])
    await room.slash(seats[0], "table stop")
    await room.tap(seats[0], "Stop it", on=room.private(seats[0])[-1])

    assert room.private(seats[0])[0].payload == before
    assert room.table.find("^🗳️.*\n⏸️.*\\Z")


async def test_private_replies_do_not_pile_up(room, seats):
    for _ in range(4):
        await hand(room, seats[2])
        await room.tap(seats[2], "More")

    assert len(room.private(seats[2])) == 2


async def test_skipping_by_consent(room, monkeypatch):
    seats = await deal(room, monkeypatch, skipping=True)
    form = await skip_form(room, seats[0])
    await room.submit(seats[0], form, seat=form.options("seat")["ElfD"])
    asked = room.table

    await room.tap(seats[2], "Allow", on=asked)
    await room.tap(seats[1], "Allow", on=asked)

    assert "is giving to ElfD" in room.table.text
    assert "to offer ElfD" in room.told(seats[0])


async def test_an_unanswered_skip_lapses_even_across_a_restart(room, monkeypatch, simulation):
    seats = await deal(room, monkeypatch, skipping=True)
    form = await skip_form(room, seats[0])
    await room.submit(seats[0], form, seat=form.options("seat")["ElfC"])

    await simulation.restart()
    await room.wait(70)
    await hand(room, seats[0])

    assert "not allowed to skip" in room.table.text
    assert is_giving(room.table)
    assert "Skip…" not in room.private(seats[0])[-1].buttons


async def test_a_slow_player_is_pinged_until_they_move(room, seats):
    await room.wait(45)
    assert room.pings[-1].startswith(f"<@{seats[0].id}> it's your move in 🃏 Elf.")

    await offer(room, seats[0], "2")

    assert not [ping for ping in room.pings if "your move" in ping]


async def test_a_table_buried_by_chat_moves_down_at_the_next_turn(room, seats):
    for _ in range(5):
        await seats[2].send(room.channel, "ho ho ho")
    await say(room, seats[2], "need", "2")
    assert room.messages()[-1].text == "ho ho ho"

    await offer(room, seats[0], "2")

    assert [m.id for m in room.messages() if m.parts] == [room.messages()[-1].id]


async def test_the_end_shows_the_hands_the_set_the_loser_and_why(room, monkeypatch):
    seats = await deal(room, monkeypatch, "AAAA2", "2233", "3344", "244J")

    for giver in range(3):
        await offer(room, seats[giver], "2")
        await room.tap(seats[giver + 1], "Take it")

    assert room.table.text.startswith("### `Joker` ElfD loses\n-# Everyone else wins.")
    assert "ElfA collected four Aces." in room.table.text
    text = await details(room)
    assert "`2` `2` `4` `4` `Joker` **ElfD** · loses" in text
    assert "Why no last turn for ElfD?" in text
    assert [room.told(person) for person in seats] == [
        *["### 🎉 You won!"] * 3,
        "### You lost this one",
    ]


async def test_extra_jokers_show_the_removed_cards(room_for):
    room = await room_for(7)

    await room.begin("elf", jokers=4)

    assert "Taken out: three 7s, so 7s can't make a set." in room.table.text
