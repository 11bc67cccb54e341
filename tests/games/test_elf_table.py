import pytest

from tests.games.deals import deal
from tests.support.elf_players import HAVE, NEED, hand, offer
from tests.support.endings import details


@pytest.fixture
async def seats(room, monkeypatch):
    return await deal(room, monkeypatch)


async def test_everyone_is_shown_their_hand_in_private_at_the_start(room, seats):
    assert "`Ace` `2` `3` `4` `Joker`" in room.told(seats[0])
    assert "`Ace` `2` `3` `4`\n" in room.told(seats[1])
    assert not room.private(room.people[4])


async def test_an_honest_offer_is_a_tap_a_card_and_submit_and_taking_is_one_tap(room, seats):
    form = await room.tap(seats[0], "Offer")
    await room.submit(seats[0], form, card=form.options("card")["3"])
    assert "ElfA says **“it's a 3”**" in room.table.text

    await room.tap(seats[1], "Take it")

    assert "You got **a 3** from ElfA, as promised." in room.told(seats[1])
    assert "ElfB took “a 3” from ElfA." in room.table.text


async def test_only_the_receiver_is_told_of_a_lie(room, seats):
    await offer(room, seats[0], "Joker", "2")
    await room.tap(seats[1], "Take it")

    assert "You got **a Joker**! ElfA said it was a 2." in room.told(seats[1])
    assert "ElfB took “a 2” from ElfA." in room.table.text


async def test_the_third_card_is_announced_to_its_receiver(room, seats):
    for card in ("2", "3"):
        await offer(room, seats[0], card)
        await room.tap(seats[1], "Another")
    form = await room.tap(seats[0], "Offer")
    assert list(form.options("card")) == ["Ace", "4", "Joker"]
    assert not form.defaults()

    await room.submit(seats[0], form, card=form.options("card")["Joker"])

    assert "ElfA's third card was **a Joker**." in room.told(seats[1])


async def test_an_offer_from_the_private_panel_reaches_the_table_by_a_live_token(room, seats):
    form = await room.tap(seats[0], "Offer", on=room.private(seats[0])[-1])
    sent = len(room.env.http_requests)

    await room.submit(seats[0], form, card=form.options("card")["2"])

    assert "Take it" in room.table.buttons
    assert "Your hand" not in room.table.text
    assert not [r for r in room.env.http_requests[sent:] if r.path.startswith("/channels")]


async def test_table_talk_shows_beside_the_seat_and_voids_no_open_form(room, seats):
    form = await room.tap(seats[0], "Offer")

    await room.pick(seats[2], NEED, "I need an Ace")
    await room.pick(seats[2], HAVE, "I have a Joker")
    await room.submit(seats[0], form, card=form.options("card")["2"])

    assert "`3` ElfC “have Joker” “need Ace”" in room.table.text
    assert "Take it" in room.table.buttons
    await room.pick(seats[2], HAVE, "Take it back")
    assert "`3` ElfC “need Ace”" in room.table.text


async def test_the_offer_form_shows_what_everyone_needs(room, seats):
    await room.pick(seats[3], NEED, "I need a 4")

    form = await room.tap(seats[0], "Offer")

    assert "ElfD: 4" in form.text
    assert form.control("card")["options"][3]["description"] == "ElfD asks for this"


async def test_the_wrong_person_changes_nothing_and_is_told_why(room, seats):
    await offer(room, seats[0], "2")
    before = room.table.payload

    await room.tap(seats[2], "Take it")
    await room.tap(room.people[4], "Take it")

    assert "waiting for ElfB" in room.told(seats[2])
    assert "You are not in this game" in room.told(room.people[4])
    assert room.table.payload == before


async def test_a_double_click_counts_once_and_keeps_what_the_first_brought(room, seats):
    await offer(room, seats[0], "2")
    old = room.table
    await room.tap(seats[1], "Take it", on=old)
    after = room.table.payload

    await room.tap(seats[1], "Take it", on=old)

    got, refusal = room.private(seats[1])
    assert "You got" in got.text
    assert "already moved on" in refusal.text
    assert room.table.payload == after


async def test_a_second_copy_of_a_form_changes_nothing(room, seats):
    forms = [await room.tap(seats[0], "Offer") for _ in range(2)]
    await room.submit(seats[0], forms[0], card=forms[0].options("card")["2"])
    await room.tap(seats[1], "Another")

    await room.submit(seats[0], forms[1], card=forms[1].options("card")["3"])

    assert "already moved on" in room.told(seats[0])
    assert "2nd card" not in room.table.text


async def test_private_replies_do_not_pile_up(room, seats):
    for _ in range(4):
        await hand(room, seats[2])
        await room.tap(seats[2], "Offer")

    assert len(room.private(seats[2])) == 2


async def test_skipping_by_consent(room, monkeypatch):
    seats = await deal(room, monkeypatch, skipping=True)
    form = await room.tap(seats[0], "Skip ahead")
    await room.submit(seats[0], form, seat=form.options("seat")["ElfD"])
    asked = room.table

    await room.tap(seats[2], "Allow", on=asked)
    await room.tap(seats[1], "Allow", on=asked)

    assert "pass a card to ElfD" in room.table.text


async def test_an_unanswered_skip_lapses_even_across_a_restart(room, monkeypatch, simulation):
    seats = await deal(room, monkeypatch, skipping=True)
    form = await room.tap(seats[0], "Skip ahead")
    await room.submit(seats[0], form, seat=form.options("seat")["ElfC"])

    await simulation.restart()
    await room.wait(70)

    assert "not allowed to skip" in room.table.text
    assert "Skip ahead" not in room.table.buttons


async def test_a_slow_player_is_pinged_until_they_move(room, seats):
    await room.wait(45)
    assert room.pings[-1].startswith(f"<@{seats[0].id}> it's your move in 🃏 Elf.")

    await offer(room, seats[0], "2")

    assert not [ping for ping in room.pings if "your move" in ping]


async def test_a_table_buried_by_chat_moves_down_at_the_next_turn(room, seats):
    for _ in range(5):
        await seats[2].send(room.channel, "ho ho ho")
    await room.pick(seats[2], NEED, "I need a 2")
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
    assert not any(map(room.private, seats))


async def test_extra_jokers_show_the_removed_cards(room_for):
    room = await room_for(7)

    await room.begin("elf", jokers=4)

    assert "Taken out: three 7s, so 7s can't make a set." in room.table.text
