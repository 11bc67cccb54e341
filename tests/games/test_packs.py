import re
from types import SimpleNamespace

from bot.games.imp.decks import decks
from bot.games.imp.game import GAME
from bot.games.imp.packs.cards import Kind, PackCard
from bot.games.imp.packs.files.reading import read_pack
from bot.games.imp.packs.pack_service import PackService
from bot.screens.text import unescape
from bot.storage.queries import packs
from bot.storage.queries.packs import PackStore
from bot.tables.types import Place
from rules.imp.cards import TEXT_RULES
from rules.imp.moves import Options, Subtlety
from tests.support import imp_players as players

SHEET = """Type;Text;Check;Count
question;=Who ate @everyone's *pie*?;;
question;What is in the shed?;;
rule;Use three words;word_count;3
rule;Use two words;word_count;2
""".encode("utf-16")


async def tap(room, owner, label):
    return await room.tap(owner, label, on=room.private(owner)[-1])


async def upload(room, owner, content=SHEET, filename="Office party.csv", **options):
    await room.slash(owner, "elf-admin upload", file=(filename, content), **options)
    await tap(room, owner, "Import")
    await tap(room, owner, "See its cards")


async def stored(room):
    return await PackService(PackStore(room.simulation.bot.database)).packs(room.guild.id)


async def only_our_cards(room, owner):
    await upload(room, owner)
    await tap(room, owner, "All packs")
    await tap(room, owner, "Switch off")


async def test_an_uploaded_pack_is_dealt_refereed_and_its_catches_counted(room, owner):
    await only_our_cards(room, owner)
    await room.begin("imp", people=4)
    await players.to_the_question(room)
    assert "**=Who ate @\u200beveryone's \\*pie\\*?**" in room.table.text
    (imp,) = await players.imps(room)
    form = await room.tap(imp, "Answer")
    assert re.search("Use t\\w+ words.*The referee checks it", form.text, re.DOTALL)

    await players.play_out(room)

    await room.slash(owner, "elf-admin packs")
    await room.pick(owner, "Open a pack…", "Office party", on=room.private(owner)[-1])
    records = [
        [*map(int, found)] for found in re.findall(r"caught (\d+) of (\d+)", room.told(owner))
    ]
    await room.tap(room.host, "Details")
    assert [*map(sum, zip(*records, strict=True))] == [
        room.told(room.host).count(words) for words in ("Caught!", "was the Imp")
    ]


async def test_a_pack_that_is_off_or_on_another_server_is_not_dealt(room, owner, room_for):
    await only_our_cards(room, owner)
    await room.pick(owner, "Open a pack…", "Office party", on=room.private(owner)[-1])
    other = await room_for(4)
    await other.begin("imp")
    await players.to_the_question(other)
    await tap(room, owner, "Switch off")
    await room.begin("imp", people=4)
    await players.to_the_question(room)

    ours = {card.red.text for card in decks()["questions"].values()}
    assert {unescape(each.table.text.splitlines()[1].strip("*")) for each in (room, other)} <= ours


async def test_erasing_a_pack_in_mid_game_leaves_computers_to_finish_it(room_for):
    room = await room_for(1)
    await only_our_cards(room, owner := await room.add_owner())
    await room.begin("imp")
    await room.wait(130)
    await room.pick(owner, "Open a pack…", "Office party", on=room.private(owner)[-1])
    await tap(room, owner, "Erase…")
    await tap(room, owner, "Yes, erase")

    await room.wait(3600)

    assert (await stored(room), room.is_over) == ({}, True)


async def test_an_export_imports_back_unchanged(room, owner):
    await upload(room, owner)
    await tap(room, owner, "Export")
    files = room.downloads(owner)

    for filename, content in files.items():
        await upload(room, owner, content, filename, name=filename)

    assert sorted(files) == ["office-party.csv", "office-party.json"]
    assert [pack.cards for pack in (await stored(room)).values()] == [read_pack("", SHEET)] * 3


async def test_a_refused_card_comes_back_with_all_that_was_typed(room, owner, simulation):
    await room.slash(owner, "elf-admin packs")
    typed = {"text": "Mention a *pet*", "check": "smuggle", "detail": "cat, dog", "count": "many"}
    await room.submit(owner, await tap(room, owner, "New rule"), **typed)
    await simulation.restart()

    form = await tap(room, owner, "Edit")
    assert form.defaults() == typed | {"kind": "text-rule-answer"}
    await room.submit(owner, form, count="1")

    (card,) = (await stored(room))[0].cards
    assert (card.text, card.check.words) == ("Mention a *pet*", ("cat", "dog"))
    await room.pick(owner, "Remove a card…", card.text, on=room.private(owner)[-1])
    assert (await stored(room))[0].cards == ()


async def test_suggestions_wait_for_approval_and_are_limited(room, owner):
    for number in range(6):
        await room.slash(room.host, "imp suggest")
        form = await tap(room, room.host, "New question")
        await room.submit(room.host, form, text=f"Why {number}?", kind="christmas")
    assert "You have 5 cards waiting" in room.told(room.host)
    assert await stored(room) == {}

    await room.slash(owner, "elf-admin suggestions")
    first = room.private(owner)[-1]
    for _ in range(2):
        await room.tap(owner, "Approve", on=first)
    await tap(room, owner, "Reject")

    assert (await stored(room))[0].cards == (PackCard(Kind.QUESTION, "Why 0?", seasonal=True),)
    assert "3 waiting\n**Why 2?" in room.told(owner)


async def test_the_fullest_page_fits(room, owner):
    words = "|".join(f"word{letter * 12}" for letter in "abcdefghijklmnopqrstuvwxyz")
    rows = (f"rule,{'*' * 137}{n:03},smuggle,{words}" for n in range(300))
    await upload(room, owner, "\n".join(["type,text,check,words", *rows]).encode())

    await tap(room, owner, "Next")

    assert room.told(owner).count("The referee's check") == 6
    assert "Page 2 of 50" in room.told(owner)


async def test_a_table_can_ask_for_subtle_or_obvious_rules(room, simulation):
    services, ids = simulation.bot.services, list(decks()[TEXT_RULES])
    rounds = [(f"en/{key}", place % 2 == 0) for place, key in enumerate(ids[:100])]
    await services.database.write(packs.counting(1, rounds * 5))
    await room.slash(room.host, "imp start", rules="subtle")
    assert "Subtle rules" in room.table.text

    async def dealt(wanted):
        table = SimpleNamespace(
            guild=room.guild.id,
            language="en",
            options=Options(rules=wanted),
            state=None,
            place=Place.SERVER,
        )
        return set(
            (await GAME.server_decks(services.servers, services.database)(table, TEXT_RULES))[1]
        )

    assert await dealt(Subtlety.SUBTLE) == set(ids) - set(ids[:100:2])
    assert await dealt(Subtlety.OBVIOUS) == set(ids) - set(ids[1:100:2])
    assert await dealt(Subtlety.ANY) == set(ids)
