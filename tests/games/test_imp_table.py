import pytest

from bot.games.imp.decks import decks
from rules.imp.cards import TEXT_RULES, Check, Rule, When
from tests.support import imp_players as players
from tests.support.imp_players import draft, panel
from tests.support.lobby_players import set_options, volunteer

ANIMAL = Rule("Smuggle in an animal.", When.ANSWER, Check("smuggle", words=("llama",)))


@pytest.fixture
def only_rule(monkeypatch):
    def only_rule(rule):
        monkeypatch.setitem(decks(), TEXT_RULES, {"only": rule})

    return only_rule


@pytest.fixture
async def cast(room, only_rule):
    """Santa has asked. Gives the Imp, then the two Elves."""
    only_rule(ANIMAL)
    await room.begin("imp", 4)
    await players.to_the_question(room)
    (imp,) = await players.imps(room)
    return imp, *(person for person in players.answerers(room) if person is not imp)


async def everyone_answers(room, cast, imp_says):
    for person, text in zip(cast, (imp_says, "Coal", "Socks"), strict=True):
        await draft(room, person, text)
    await room.wait(10)


async def miss_twice(room, cast):
    for elf in cast[1:]:
        await players.accuse(room, lambda names, elf=elf: next(n for n in names if elf.name in n))


async def test_w1_the_jolliest_is_claimed_in_the_lobby(room):
    await room.seat("imp", 4)

    await volunteer(room, room.people[3])
    await room.tap(room.host, "Start")

    assert players.santa(room) is room.people[3]


async def test_w3_the_lobby_suggests_two_imps_from_ten_players(room_for):
    room = await room_for(10)
    await room.seat("imp", 9)
    assert "two Imps" not in room.table.text

    await room.tap(room.people[9], "Join")
    assert "two Imps" in room.table.text
    await set_options(room, room.host, way="voice", two_imps=True)

    assert "Spoken answers · Two Imps" in room.table.text


async def test_role_dms_look_alike_name_the_server_and_link_to_the_table(room, cast):
    letters = [dm for person in cast for dm in room.dms(person)]

    assert not room.dms(players.santa(room))
    (preview,) = {letter.text for letter in letters}
    assert "Workshop" in preview
    roles = [letter.payload["embeds"][0]["description"] for letter in letters]
    assert [ANIMAL.text in role for role in roles] == [True, False, False]
    assert all("A hint, if you want one" in role for role in roles[1:])
    link = f"/channels/{room.guild.id}/{room.channel.id}/{room.table.id}"
    assert all(letter.control("Go to the table")["url"].endswith(link) for letter in letters)


async def test_a_dm_that_fails_for_a_moment_is_sent_later_even_after_a_restart(room, simulation):
    await room.begin("imp", 4)
    room.env.inject_error("POST", "/users/@me/channels", status=503, times=3)
    await room.tap(players.addressed(room), "Chant")
    assert not any(map(room.dms, room.people))

    await simulation.restart()

    assert [len(room.dms(person)) for person in players.answerers(room)] == [1, 1, 1]


async def test_the_answer_form_repeats_the_question_and_the_role(room, cast):
    form = await room.tap(cast[0], "Answer")

    question = next(line for line in room.table.text.splitlines() if "Christmas:" in line)
    assert question in form.text
    assert ANIMAL.text in form.text


async def test_everyone_gets_the_same_receipt_and_the_imp_a_verdict_too(room, cast):
    imp, elf, _ = cast
    for person in (imp, elf):
        await draft(room, person, "A sock", lock=False)
    assert panel(room, imp).buttons == panel(room, elf).buttons == ["Edit", "Lock in"]
    assert "breaks your rule" in room.told(imp)
    assert "your rule" not in room.told(elf)

    form = await room.tap(imp, "Edit", on=panel(room, imp))
    assert form.defaults() == {"text": "A sock"}
    await room.submit(imp, form, text="A llama sock")

    assert "obeys your rule" in room.told(imp)


async def test_drafting_neither_touches_the_table_nor_pings_anyone(room, cast):
    before = room.table.payload

    await draft(room, cast[1], "Coal")
    await room.tap(players.santa(room), "Answer")
    assert "Elf" not in room.told(players.santa(room))
    await room.wait(200)
    assert [len(room.dms(person)) for person in cast] == [2, 1, 2]  # nudged in private

    assert room.table.payload == before
    assert not [ping for ping in room.pings if "your move" in ping]


async def test_answers_appear_one_by_one_and_stay_through_the_accusations(room, cast):
    order = players.answerers(room)
    for person in reversed(order):
        await draft(room, person, f"From {person.name}")

    for given in range(4):
        shown = [line[6:-1] for line in room.table.text.splitlines() if line.startswith("“From")]
        assert shown == [person.name for person in order[:given]]
        await room.wait(3.1)
    await miss_twice(room, cast)

    assert room.table.text.count("“From") == 3


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("\u200b \u3164", "nothing to read"), ("*so* @long: a.b\\ " * 6 + "x", "103 characters")],
)
async def test_a_bad_answer_is_handed_back_even_across_a_restart(room, cast, typed, reason):
    await draft(room, cast[1], typed, lock=False)
    assert reason in room.told(cast[1])
    await room.simulation.restart()

    form = await room.tap(cast[1], "Edit", on=panel(room, cast[1]))

    assert form.defaults().get("text") == (typed if "long" in typed else None)


async def test_a_repeat_is_refused_in_its_turn_and_answered_anew(room, cast):
    first, second, third = players.answerers(room)
    for person, text in ((first, "Coal"), (second, "the coal!"), (third, "Socks")):
        await draft(room, person, text)
    await room.wait(10)
    assert players.addressed(room) is second
    assert "same answer" in room.told(second)

    await draft(room, second, "COAL", lock=False)
    form = await room.tap(second, "Edit", on=panel(room, second))
    assert form.defaults() == {"text": "COAL"}
    await room.submit(second, form, text="Tinsel")
    await room.tap(second, "Lock in", on=panel(room, second))

    assert "“Tinsel”" in room.table.text


async def test_an_answer_stays_text_and_cannot_pose_as_another_line(room, cast):
    await everyone_answers(room, cast, "x\n**ElfA**\u2028> @everyone\u202e [a](http://b.co) <@1>")

    (line,) = [line for line in room.table.text.splitlines() if line.startswith("“x")]
    assert line.replace("\u200b", "|") == (
        r"“x \*\*ElfA\*\* \> @|everyone \[a\](http:|//b.|co) \<@|1\>”"
    )


async def test_an_accusation_counts_only_once_confirmed(room, cast):
    await everyone_answers(room, cast, "A llama")
    santa, before = players.santa(room), room.table.payload

    await room.tap(santa, "Accuse")
    await room.pick(santa, "Pick a suspect…", f"{cast[0].name}: A llama", on=panel(room, santa))
    assert room.table.payload == before
    await room.tap(santa, "Yes, accuse", on=panel(room, santa))

    assert f"Caught! {santa.name} wins the card." in room.table.text


async def test_the_reveal_marks_where_the_rule_was_carried_out(room, cast):
    await everyone_answers(room, cast, "Two llamas, wrapped")
    await miss_twice(room, cast)

    assert f"{cast[0].name} was the Imp:** {ANIMAL.text}" in room.table.text
    assert "“Two __**llamas**__, wrapped”\n✅ Referee: obeyed." in room.table.text
    await room.wait(30)
    assert f"{cast[0].name} keeps the card." in room.table.text


async def test_the_vote_overrules_the_referee_and_santa_breaks_its_tie(room, cast):
    await everyone_answers(room, cast, "An alpaca")
    await miss_twice(room, cast)
    assert "Referee: not obeyed" in room.table.text

    for voter, vote in (
        (cast[1], "Obeyed"),
        (cast[2], "Broke it"),
        (players.santa(room), "Obeyed"),
    ):
        await room.tap(voter, "Dispute")
        await room.tap(voter, vote, on=panel(room, voter))

    assert f"2 for obeyed, 1 for broken. {cast[0].name} keeps the card." in room.table.text


async def test_remarks_and_gestures_show_and_carry_out_a_round_rule(room, only_rule):
    only_rule(Rule("Wink.", When.ROUND, Check("gesture", words=("wink",))))
    await room.begin("imp", 4)
    await players.to_the_question(room)
    (imp,) = await players.imps(room)
    assert "not carried out" in room.told(imp)
    form = await room.tap(imp, "Answer")

    await room.submit(room.host, await room.tap(room.host, "Remark"), text="*Suspicious*")
    await room.pick(imp, "Make a gesture…", "😉 Wink")
    await room.submit(imp, form, text="Coal")

    assert f"**ElfA**: “\\*Suspicious\\*”\n-# **{imp.name}** winks" in room.table.text
    assert "have carried out" in room.told(imp)
    await room.tap(room.people[4], "Log")
    assert "Suspicious" in room.told(room.people[4])


async def test_a_rule_of_judgement_says_so(room, only_rule):
    only_rule(Rule("Sound homesick.", When.ANSWER))
    await room.begin("imp", 4)
    await players.to_the_question(room)

    (imp,) = await players.imps(room)

    assert "rule of judgement" in room.told(imp)


async def test_last_rounds_role_does_not_linger_under_the_table(room, cast):
    await everyone_answers(room, cast, "A llama")
    await players.accuse(room, lambda names: next(n for n in names if cast[0].name in n))

    await room.tap(santa := players.addressed(room), "Chant")

    panels = {person: room.told(person) for person in room.people[:4]}
    assert "You are Santa" in panels.pop(santa)
    assert sorted("You are the Imp" in text for text in panels.values()) == [False, False, True]
    assert not any("Your answer" in text for text in panels.values())
