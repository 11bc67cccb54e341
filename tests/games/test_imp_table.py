from functools import partial

import pytest

from bot.games.imp.decks import decks
from rules.imp.cards import TEXT_RULES, Check, Rule, When
from tests.support import imp_players as players
from tests.support import imp_rounds, lobby_players
from tests.support.imp_players import draft, panel
from tests.support.imp_rounds import ANIMAL, TWO_WORDS, asked, everyone_answers
from tests.support.lobby_players import set_options, volunteer
from tests.support.shown import BUTTON, MENU


@pytest.fixture
def only_rule(monkeypatch):
    return partial(imp_rounds.only_rule, monkeypatch)


async def dealt(room, only_rule, rule):
    only_rule(rule)
    return await asked(room)


@pytest.fixture
async def cast(room, only_rule):
    return await dealt(room, only_rule, ANIMAL)


async def miss_twice(room, cast):
    await imp_rounds.accuse(room, *cast[1:])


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
    assert not any("-#" in role for role in roles)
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

    question = room.table.text.splitlines()[1]
    assert question.endswith(("?**", ".**"))
    assert question in form.text
    assert ANIMAL.text in form.text


async def test_everyone_gets_the_same_receipt_and_the_imp_a_verdict_too(room, cast):
    imp, elf, _ = cast
    for person in (imp, elf):
        await draft(room, person, "A sock")
    assert panel(room, imp).buttons == panel(room, elf).buttons == ["Reword"]
    assert "breaks your rule" in room.told(imp)
    assert "your rule" not in room.told(elf)

    form = await room.tap(imp, "Reword", on=panel(room, imp))
    assert form.defaults() == {"text": "A sock"}
    await room.submit(imp, form, text="A llama sock")

    assert "obeys your rule" in room.told(imp)


async def test_the_table_counts_who_is_in_and_neither_names_nor_pings_anyone(room, cast):
    before = room.table.text

    await draft(room, cast[1], "Coal")
    await room.tap(players.santa(room), "Answer")
    assert "Elf" not in room.told(players.santa(room))
    await room.wait(200)
    assert [len(room.dms(person)) for person in cast] == [2, 1, 2]  # nudged in private

    assert "1 of 3 done" in room.table.text
    assert room.table.text.replace(" · 1 of 3 done", "") == before
    assert not [ping for ping in room.pings if "your move" in ping]


async def test_answers_appear_one_by_one_and_stay_through_the_accusations(room, cast):
    order = players.answerers(room)
    for person in reversed(order):
        await draft(room, person, f"From {person.name}")
    await room.wait(9.1)

    for given in range(4):
        shown = room.table.find(r"^\*\*(\w+)\*\* “From \1”")
        assert shown == [person.name for person in order[:given]]
        await room.wait(3.1)
    await players.accuse(room, lambda names: cast[1].name)

    assert room.table.text.count("“From") == 3


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("\u200b \u3164", "nothing to read"), ("*so* @long: a.b\\ " * 6 + "x", "103 characters")],
)
async def test_a_bad_answer_is_handed_back_even_across_a_restart(room, cast, typed, reason):
    await draft(room, cast[1], typed)
    assert reason in room.told(cast[1])
    await room.simulation.restart()

    form = await room.tap(cast[1], "Edit", on=panel(room, cast[1]))

    assert form.defaults().get("text") == (typed if "long" in typed else None)


async def test_a_repeat_is_refused_in_its_turn_and_answered_anew(room, cast):
    first, second, third = players.answerers(room)
    for person, text in ((first, "Coal"), (second, "the coal!"), (third, "Socks")):
        await draft(room, person, text)
    await players.hear_answers(room)
    assert players.addressed(room) is second
    assert "Someone said that first" in room.told(second)
    await room.simulation.restart()
    assert (await room.tap(second, "Answer")).defaults() == {"text": "the coal!"}

    await draft(room, second, "COAL")
    form = await room.tap(second, "Edit", on=panel(room, second))
    assert form.defaults() == {"text": "COAL"}
    await room.submit(second, form, text="Tinsel")
    await players.hear_answers(room)

    assert "“Tinsel”" in room.table.text


async def test_a_long_answer_can_be_read_whole_before_it_is_shown(room, cast):
    answer = "A sock that has been to the North Pole and back, and would rather not say why"

    await draft(room, cast[1], answer)

    assert answer in room.told(cast[1])


async def test_an_answer_stays_text_and_cannot_pose_as_another_line(room, cast):
    await everyone_answers(room, cast, "x\n**ElfA**\u2028> @everyone\u202e [a](http://b.co) <@1>")

    (line,) = room.table.find(rf"^\*\*{cast[0].name}\*\* (.*)")
    assert line.replace("\u200b", "|") == (
        r"“x \*\*ElfA\*\* \> @|everyone \[a\](http:|//b.|co) \<@|1\>”"
    )


async def test_an_accuser_picks_among_the_suspects_each_with_their_answer(room, cast):
    await players.act(room, cast[1], text="Not *me*", gesture="yawn")
    await everyone_answers(room, cast, "A *llama*")
    santa = players.santa(room)

    menu = room.table.control(f"{santa.name} accuses…")

    options = {o["description"]: o["label"] for o in menu["options"]}
    assert options.keys() == {"A *llama*", "Coal", "Socks"}
    assert options["Coal"] == f"{cast[1].name} · 👉 {santa.name} · 💬 “Not *me*” · 🥱 Yawn"
    await players.accuse(room, lambda names: cast[0].name)
    assert f"Caught! {santa.name} wins the card." in room.table.text


async def test_the_reveal_marks_where_the_rule_was_carried_out(room, cast):
    await everyone_answers(room, cast, "Two llamas, wrapped")
    await miss_twice(room, cast)

    assert f"{cast[0].name} was the Imp:** {ANIMAL.text}" in room.table.text
    assert "“Two __**llamas**__, wrapped”\n-# ✅ Referee: obeyed." in room.table.text
    await room.wait(30)
    assert f"{cast[0].name} keeps the card." in room.table.text


async def test_the_vote_overrules_the_referee_and_santa_breaks_its_tie(room, cast):
    await everyone_answers(room, cast, "An alpaca")
    await miss_twice(room, cast)
    seen = (ANIMAL.text, "“An alpaca”", "Referee: not obeyed", "a unanimous vote is no secret")
    assert all(each in room.table.text for each in seen)

    await players.vote(room, cast[1], obeyed=True)
    assert f"You voted that {cast[0].name} obeyed" in room.told(cast[1])
    await players.vote(room, cast[2], obeyed=False)
    assert "break the tie" in room.table.text
    await room.tap(players.santa(room), "Obeyed")

    assert f"2 obeyed, 1 broke it.\n{cast[0].name} keeps the card." in room.table.text
    assert "You voted" not in room.told(cast[1])


async def test_remarks_and_gestures_show_and_carry_out_a_round_rule(room, only_rule):
    wink = Rule("Wink.", When.ROUND, Check("gesture", words=("wink",)))
    imp, *_ = await dealt(room, only_rule, wink)
    assert "not carried out" in (await room.tap(imp, "Act")).text
    form = await room.tap(imp, "Answer")

    await players.act(room, room.host, text="*Suspicious*")
    await players.act(room, imp, gesture="wink")
    await room.submit(imp, form, text="Coal")

    assert f"**{imp.name}** winks" in room.table.text
    assert "have carried out" in room.told(imp)
    await players.under_more(room, room.people[4], "imp.log")
    assert "**ElfA**: “\\*Suspicious\\*”" in room.told(room.people[4])


async def test_a_remark_that_is_too_long_is_handed_back_with_its_gesture(room, cast):
    await players.act(room, cast[1], text="x" * 61, gesture="bow")
    assert "bows" not in room.table.text

    form = await room.tap(cast[1], "Edit", on=panel(room, cast[1]))
    assert form.defaults() == {"text": "x" * 61, "gesture": "bow"}
    await room.submit(cast[1], form, text="Short")

    await players.under_more(room, room.host, "imp.log")
    assert panel(room, room.host).find("“Short”|bows") == ["“Short”", "bows"]
    assert not [m for m in room.private(cast[1]) if "61 characters" in m.text]


async def test_act_offers_only_what_is_left(room, cast):
    for _ in range(3):
        await players.act(room, cast[1], text="Hm", gesture="bow")
    assert [c["custom_id"] for c in (await room.tap(cast[1], "Act")).controls] == ["gesture"]
    for _ in range(2):
        await players.act(room, cast[1], gesture="bow")

    assert await room.tap(cast[1], "Act") is None
    assert "no remarks or gestures left" in room.told(cast[1])


async def test_a_refused_answer_goes_when_the_answers_are_in(room, cast):
    await draft(room, cast[1], "x" * 81)
    assert "81 characters" in room.told(cast[1])

    await room.wait(244)

    assert not [m for m in room.private(cast[1]) if "81 characters" in m.text]


async def test_an_imp_reads_no_tick_that_another_players_gesture_can_undo(room, only_rule):
    copy = Rule("Copy a gesture.", When.ROUND, Check("copy_gesture", who="anyone"))
    cast = imp, elf, _ = await dealt(room, only_rule, copy)

    await players.act(room, imp, gesture="bow")
    assert "may change that" in (await room.tap(imp, "Act")).text
    before = room.told(imp)
    await players.act(room, elf, gesture="wave")
    assert room.told(imp) == before
    await everyone_answers(room, cast, "Tinsel")
    await miss_twice(room, cast)

    assert "👋 Wave" not in room.table.text
    assert "🙇 Bow\n-# ❌ Referee: not obeyed" in room.table.text
    assert "✅" not in before + room.told(imp)


async def test_a_rule_about_pointing_says_when_and_checks_the_pointing(room, only_rule):
    only_rule(Rule("Point at Santa.", When.ROUND, Check("point_at", who="santa")))
    await room.begin("imp", 4)
    await players.chant(room)
    (imp,) = await players.imps(room)
    assert "only if you do it when you point" in room.told(imp)
    santa, other, _ = panel(room, imp).buttons

    await room.tap(imp, other, on=panel(room, imp))
    assert "❌ This breaks your rule. Point again!" in room.told(imp)
    await room.tap(imp, santa, on=panel(room, imp))

    assert "✅" in room.told(imp)


@pytest.mark.parametrize("check", [None, Check("phrase", words=("sorry",))], ids=["judged", "bot"])
async def test_a_rule_about_remarks_has_them_as_its_evidence(room, only_rule, check):
    cast = await dealt(room, only_rule, Rule("Apologise in a remark.", When.ROUND, check))
    await players.act(room, cast[0], text="My apologies")
    await everyone_answers(room, cast, "Tinsel")
    await miss_twice(room, cast)
    if check is None:
        await room.tap(cast[1], "Dispute")
    seen = [room.table.text]

    for person in room.people[:4]:
        await lobby_players.leave(room, person)
    seen.append(room.table.text)
    for label in ("Details", "Replay"):
        await room.tap(room.people[4], label)
        seen.append(room.told(room.people[4]))

    assert ["💬 “My apologies”" in text for text in seen] == [True] * 4


async def test_a_game_with_two_imps_says_so_throughout(room_for):
    room = await room_for(8)
    await room.begin("imp", two_imps=True)
    assert "2 Imps" in room.table.text
    await players.to_the_question(room)
    first, second = await players.imps(room)
    elf = next(p for p in players.answerers(room) if p not in (first, second))
    assert "one of two Imps" in room.told(first)
    assert "one of two Imps" in room.dms(first)[-1].payload["embeds"][0]["description"]
    assert "the two Imps" in (await room.tap(elf, "Answer")).text
    await room.wait(270)
    assert "who is one of the two Imps?" in room.table.text

    await players.accuse(room, lambda names: first.name)
    assert "who is the other Imp?" in room.table.text
    await players.accuse(room, lambda names: second.name)

    assert room.table.find(r"(\w+) was an Imp") == [first.name, second.name]
    assert "2 Imps" in room.table.text


async def test_the_released_buttons_and_menus_still_play_a_round(room, cast):
    async def use(person, action, value="", choice=None, prompt=None):
        custom_id = f"{action}:{room.table_id}:{prompt or ''}:{value}"
        control = {"type": MENU if choice else BUTTON, "custom_id": custom_id}
        return await room.use(person, room.table, control, choice)

    await use(cast[1], "imp.gesture", choice="bow")
    await room.submit(cast[1], await use(cast[1], "imp.remark"), text="Hm")
    await use(room.host, "imp.log", 0)
    assert panel(room, room.host).find("bows|“Hm”") == ["bows", "“Hm”"]
    await everyone_answers(room, cast, "An alpaca")
    santa = players.santa(room)
    seats = (await use(santa, "imp.accuse", prompt=room.table.prompt)).options("seat")
    form = await use(santa, "imp.suspect", choice=seats[cast[1].name], prompt=room.table.prompt)
    await room.submit(santa, form)
    await use(cast[1], "imp.sure", seats[cast[2].name], prompt=room.table.prompt)
    assert await use(cast[1], "imp.dispute", prompt=room.table.prompt)
    for elf in cast[1:]:
        await use(elf, "imp.vote", 0, prompt=room.table.prompt)

    assert "0 obeyed, 2 broke it" in room.table.text


async def test_a_rule_of_judgement_says_so(room, only_rule):
    only_rule(Rule("Sound homesick.", When.ANSWER))
    await room.begin("imp", 4)
    await players.to_the_question(room)

    (imp,) = await players.imps(room)

    assert "rule of judgement" in (await room.tap(imp, "Answer")).text


async def test_last_rounds_role_does_not_linger_under_the_table(room, cast):
    await everyone_answers(room, cast, "A llama")
    await players.accuse(room, lambda names: next(n for n in names if cast[0].name in n))

    await room.tap(santa := players.addressed(room), "Chant")

    panels = {person: room.told(person) for person in room.people[:4]}
    assert "You are Santa" in panels.pop(santa)
    assert sorted("You are the Imp" in text for text in panels.values()) == [False, False, True]
    assert not any("Your answer" in text for text in panels.values())


async def test_the_imp_and_then_the_table_are_given_the_referees_reason(room, only_rule):
    cast = await dealt(room, only_rule, TWO_WORDS)
    await draft(room, cast[0], "One two three")
    assert "❌ This breaks your rule. I count 3 words." in room.told(cast[0])

    await everyone_answers(room, cast, "Tinsel")
    await miss_twice(room, cast)

    assert "❌ Referee: not obeyed. I count 1 word." in room.table.text
    assert "Broke it" in room.table.buttons


async def test_w11_a_miss_on_an_open_list_is_left_to_the_table(room, only_rule):
    cast = await dealt(room, only_rule, decks()[TEXT_RULES]["food"])
    await draft(room, cast[0], "A zorblax")
    assert "the table will judge" in room.told(cast[0])

    await everyone_answers(room, cast, "A zorblax")
    await miss_twice(room, cast)

    assert "Referee: not sure" in room.table.text
    assert "Dispute" in room.table.buttons
    await room.wait(25)
    assert f"{cast[0].name} keeps the card." in room.table.text


async def test_an_imp_who_missed_the_pointing_is_left_to_the_table(room, only_rule):
    only_rule(Rule("Point at Santa.", When.ROUND, Check("point_at", who="santa")))
    await room.begin("imp", 4)
    await players.chant(room)
    (imp,) = await players.imps(room)
    elves = [person for person in players.answerers(room) if person is not imp]
    await players.point(room, elves)
    await room.wait(9)
    await players.ask(room)

    await everyone_answers(room, (imp, *elves), "Tinsel")
    await miss_twice(room, (imp, *elves))

    assert "Referee: not sure" in room.table.text
    assert "Dispute" in room.table.buttons


async def test_an_answer_that_comes_too_late_is_handed_back(room, cast):
    form = await room.tap(cast[0], "Answer")
    for elf in cast[1:]:
        await draft(room, elf, f"From {elf.name}")
    await room.wait(47)

    await room.submit(cast[0], form, text="My *best* joke")

    assert room.told(cast[0]).endswith("did not count:\nMy \\*best\\* joke")
