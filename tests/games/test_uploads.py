"""One upload, a preview, and one tap."""

import re

import pytest

from bot.games.imp.packs.cards import Kind, PackCard
from bot.games.imp.packs.files.reading import LARGEST_FILE
from bot.games.imp.packs.pack_service import HOME, PACKS_A_SERVER, PackService
from bot.screens.text import unescape
from bot.storage import codec
from bot.storage.queries.packs import PackRow, PackStore
from tests.packs.shapes import QUESTIONS, RULES, A, B, C, files
from tests.support import imp_players as players

LIST = "\n".join(QUESTIONS).encode()
CARDS = tuple(PackCard(Kind.QUESTION, text) for text in QUESTIONS)
# One file of each kind of shape. tests/packs reads them all.
SOME_FILES = [
    file
    for file in files()
    if file[:2]
    in {
        *(("plain", "utf-16.txt"), ("markdown", "utf-8.txt"), ("subheading", "excel.csv")),
        *(("sheet form", "sheets.csv"), ("named sheets", "a.xlsx"), ("json objects", "utf-8.json")),
    }
]


@pytest.fixture
def store(room):
    return lambda: PackStore(room.simulation.bot.database)


@pytest.fixture
def stored(room, store):
    async def stored():
        packs = await PackService(store()).packs(room.guild.id)
        return [(pack.name, [card.text for card in pack.cards]) for pack in packs.values()]

    return stored


@pytest.fixture
def tap(room, owner):
    return lambda label, on=None: room.tap(owner, label, on=on or room.private(owner)[-1])


@pytest.fixture
def upload(room, owner):
    async def upload(content=LIST, filename="Office party.txt", **options):
        await room.slash(owner, "elf-admin upload", file=(filename, content), **options)
        return room.private(owner)[-1]

    return upload


@pytest.fixture
def having(room, store):
    async def having(*names):
        for number, name in enumerate(names, 1):
            row = PackRow(room.guild.id, number if name else HOME, name, True, codec.dump(CARDS))
            await store().save(row)

    return having


@pytest.fixture
def export(room, owner, tap):
    async def export(pack_id):
        await room.slash(owner, "elf-admin packs")
        await players.press(room, owner, "packs.open", str(pack_id), on=room.private(owner)[-1])
        await tap("Export")
        return room.downloads(owner)

    return export


@pytest.mark.parametrize("file", SOME_FILES, ids=lambda file: file[0])
async def test_a_list_is_dealt_after_one_upload_and_one_tap(room, owner, upload, tap, file):
    await room.slash(owner, "elf-admin packs")
    await tap("Switch off")

    await upload(file[2], file[1])
    await tap("Import")

    await room.begin("imp", 4)
    await players.to_the_question(room)
    assert unescape(room.table.text.splitlines()[1].strip("*")) in QUESTIONS
    (imp,) = await players.imps(room)
    assert any(rule in room.told(imp) for rule in RULES) == bool(file[3])


async def test_the_preview_tells_all_and_changes_nothing_before_the_tap(
    room, owner, upload, tap, stored
):
    sheet = f"No.,Prompt,@everyone\n1,{A},a\n2,{'x' * 101},a\n3,{A},a\n4,Who?,a"

    told = (await upload(sheet.encode())).text

    assert "Questions: 2 · rules: 0" in told
    assert all(seen in told for seen in (A, "Who?", "“No.”, “@\u200beveryone”", "Left out: 2"))
    assert re.search("Row 3: .* 101 characters.*\n.*Row 4: .* already in row 2", told)
    assert await stored() == []
    await room.simulation.restart()
    await tap("Import")
    assert "Created **Office party**" in room.told(owner)
    assert await stored() == [("Office party", [A, "Who?"])]


async def test_many_rows_that_are_left_out_come_whole_in_a_file(room, owner, upload):
    long = [f"{'Why ' * 30}{number}?" for number in range(40)]

    await upload("\n".join([A, *long]).encode())

    report = room.downloads(owner)["left-out.txt"].decode("utf-8-sig")
    assert re.findall(r"Row (\d+): .*\r\n(.*)\r", report) == [
        *zip(map(str, range(2, 42)), long, strict=True)
    ]


async def test_a_line_taken_for_a_heading_can_be_kept(upload, tap, stored):
    preview = await upload(f"{A}\nPizza toppings\n{B}\n{C}".encode())
    assert "“Pizza toppings” looks like a heading" in preview.text

    await tap("Not a heading: keep it")
    await tap("Import")

    assert await stored() == [("Office party", [*QUESTIONS, "Pizza toppings"])]


@pytest.mark.parametrize("first", ["Import", "Cancel"])
async def test_a_preview_is_answered_once(room, owner, upload, tap, stored, first):
    preview = await upload()
    await tap(first)

    for label in ("Import", "Cancel"):
        await tap(label, on=preview)
        assert "answered already" in room.told(owner)

    assert len(await stored()) == (first == "Import")


async def test_a_preview_expires_after_a_day(room, owner, upload, tap):
    preview = await upload()
    await room.wait(25 * 3600)

    await tap("Import", on=preview)

    assert "has expired" in room.told(owner)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"x" * (LARGEST_FILE + 1), "larger than 256 KiB"),
        (b"\r\n", "no cards"),
        (b"type,text\n<@1>,How?", r"(?s)nothing to import.*Row 2.*\\<@\u200b1"),
    ],
    ids=["large", "empty", "all faulty"],
)
async def test_a_file_without_a_card_offers_nothing(upload, having, content, cause):
    await having("Office party")

    reply = await upload(content, replace=True)

    assert re.search(cause, reply.text)
    assert reply.buttons == []


async def test_a_pasted_list_gets_the_same_preview(room, owner, tap, stored):
    await room.slash(owner, "elf-admin packs")
    pasted = f"1. {A}\n2. {B}\nSecret rules\n- {RULES[0]}"

    await room.submit(owner, await tap("Paste a list"), name="Pasted", text=pasted)

    assert "Questions: 2 · rules: 1" in room.told(owner)
    await tap("Import")
    assert await stored() == [("Pasted", [A, B, RULES[0]])]


async def test_a_pasted_list_that_cannot_be_read_is_handed_back(room, owner, tap):
    await room.slash(owner, "elf-admin packs")

    await room.submit(owner, await tap("Paste a list"), name="Pasted", text='["Why?",')

    assert room.downloads(owner)["list.txt"].decode("utf-8-sig") == '["Why?",'


@pytest.mark.parametrize(
    "name", ["Office party", "", "¡Fiesta de Noël!", "Пятница", "🎄", "v1.5 (2)"]
)
@pytest.mark.parametrize("saved_as", ["{}.csv", "{}.json", "{} (1).csv", "{} - Sheet1.csv"])
async def test_an_edited_export_replaces_its_pack(
    room, owner, upload, tap, stored, having, export, name, saved_as
):
    await having(name, "Суббота")
    exported = await export(1 if name else HOME)
    stem = next(iter(exported)).rpartition(".")[0]
    edited = exported[f"{stem}.{saved_as.rpartition('.')[2]}"].replace(b"sock", b"shoe")

    preview = await upload(edited, saved_as.format(stem), replace=True)

    assert "1 is not in this list" in preview.text
    await tap("Replace")
    assert "Replaced" in room.told(owner)
    assert await stored() == [(name, [A.replace("sock", "shoe"), B, C]), ("Суббота", QUESTIONS)]


@pytest.mark.parametrize("chosen", [True, False])
async def test_with_no_pack_to_replace_the_owner_is_asked(
    room, owner, upload, tap, stored, having, chosen
):
    await having("Quiz")

    preview = await upload(b"Who?", replace=True)

    assert "which pack" in preview.text
    if chosen:
        await room.pick(owner, "Replace a pack…", "Quiz", on=preview)
        assert await stored() == [("Quiz", QUESTIONS)]
    await tap("Replace" if chosen else "Create")
    created = [("Quiz", QUESTIONS), ("Office party", ["Who?"])]
    assert await stored() == ([("Quiz", ["Who?"])] if chosen else created)


@pytest.mark.parametrize("name", ["office_PARTY", "Our cards", "nuestras cartas"])
async def test_two_packs_cannot_share_a_name(upload, tap, stored, having, name):
    await having("Office party")

    await upload(b"Who?", name=name)
    await tap("Keep both")

    assert await stored() == [("Office party", QUESTIONS), (f"{name} 2", ["Who?"])]


@pytest.mark.parametrize("twins", [("Office party", "office-party"), ("", "Our cards")])
async def test_twins_are_both_kept_and_each_export_finds_its_own(
    upload, tap, stored, having, export, twins
):
    await having(*twins)

    for pack_id, text in ((1 if twins[0] else HOME, "First?"), (2, "Second?")):
        await upload(text.encode(), next(iter(await export(pack_id))), replace=True)
        await tap("Replace")

    assert await stored() == [(twins[0], ["First?"]), (twins[1], ["Second?"])]


async def test_a_server_with_no_room_may_only_replace(upload, having):
    await having(*(f"Pack {number}" for number in range(PACKS_A_SERVER)))

    preview = await upload()

    assert preview.buttons == ["Cancel"]
    assert len(preview.options("Replace a pack…")) == PACKS_A_SERVER


async def test_the_preview_owns_up_to_a_check_that_a_plain_list_would_drop(upload, tap):
    await upload(b"rule,check,count\nBe brief.,word_count,2")
    await tap("Import")

    preview = await upload(b"Secret rules\nBe brief.", replace=True)

    assert "1 card gets the season, samples and check" in preview.text
    assert "loses none" not in preview.text


async def test_a_pack_that_changed_since_the_preview_is_not_replaced_unseen(
    room, owner, upload, tap, stored, having
):
    await having("Office party")
    preview = await upload(replace=True)
    await upload(LIST + b"\nWho?", replace=True)
    await tap("Replace")

    await tap("Replace", on=preview)

    assert await stored() == [("Office party", [*QUESTIONS, "Who?"])]
    assert any(
        "has changed" in each.text and "1 is not in" in each.text for each in room.private(owner)
    )
