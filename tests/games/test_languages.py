"""Each language of the catalog, played. The fixture holds every request to Discord's limits."""

from random import Random

import pytest

from bot.games.imp.decks import decks
from bot.locales import catalog, languages, spoken
from bot.screens.text import unescape
from tests.support.shown import LABEL, MENU

OTHERS = [language for language in languages() if language != "en"]
LEAVING = ("table.", "lobby.leave", "game.rules", "game.replay")


async def speak(room, person, language):
    await room.slash(person, "elf-me language")
    name = catalog(language)("language")
    await room.pick(person, "me.language:0::", name, on=room.private(person)[-1])


async def press_something(room, person, chance):
    """Any button or menu that does not leave the game, with any form filled in."""
    on = chance.choice([room.table, room.table, *room.private(person)[-1:]])
    live = [p for p in on.parts if "custom_id" in p and not p.get("disabled")]
    if not (live := [part for part in live if not part["custom_id"].startswith(LEAVING)]):
        return
    part = chance.choice(live)
    if part["type"] == MENU:
        await room.pick(person, part["custom_id"], chance.choice(part["options"])["label"], on=on)
    elif form := await room.tap(person, part["custom_id"], on=on):
        fields = [each["component"] for each in form.parts if each["type"] == LABEL]
        values = {
            f["custom_id"]: chance.choice(f["options"])["value"]
            if "options" in f
            else f"Dos {chance.random()}"
            for f in fields
        }
        await room.submit(person, form, **values)


def test_discords_locales_find_their_folder():
    assert [spoken("es-419"), spoken("es-ES"), spoken("fr", None, "en-GB"), spoken("fr")] == [
        "es",
        "es",
        "en",
        None,
    ]


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("game", ["elf", "imp"])
async def test_a_whole_game_uses_no_english(room_for, monkeypatch, language, game):
    room, words, chance = await room_for(1), catalog(language), Random(0)
    await room.change_settings(await room.add_owner(), "speech", language=language)
    await speak(room, room.host, language)
    monkeypatch.setattr(catalog("en"), "_remembered", None)  # any English now raises

    for command in ("practice", "rules", "start"):
        await room.slash(room.host, f"{game} {command}")
    for label in ("add-computers", "start"):
        await room.tap(room.host, words(f"button-{label}"))
    for _ in range(1500):
        if words("button-rematch") in room.table.buttons:
            break
        await press_something(room, room.host, chance)
        await room.wait(4)
    await room.tap(room.host, words("button-replay"))
    await room.tap(room.host, words("button-last"), on=room.private(room.host)[-1])
    await room.slash(room.host, "elf-me stats")
    await room.slash(room.host, f"{game} scores")

    assert "ElfA" in room.told(room.host)
    rules = [rule.text for rule in decks(language)["text-rules"].values()]
    assert game == "elf" or any(rule in unescape(room.table.text) for rule in rules)


async def test_the_table_speaks_the_servers_language_and_a_panel_its_readers(room, owner):
    spanish, english = room.people[:2]
    await room.change_settings(owner, "speech", language="es")
    await speak(room, spanish, "es")
    es = catalog("es")
    await room.slash(english, "imp start")
    await room.tap(spanish, es("button-join"))
    for label in ("add-computers", "start"):
        await room.tap(english, es(f"button-{label}"))
    await room.change_settings(owner, "speech", language="en")

    for person in (spanish, english):
        await room.tap(person, es("imp-button-role"))

    assert es("imp-title") in room.table.text
    assert room.told(spanish).startswith(es("imp-you-between"))
    assert room.told(english).startswith("Your role comes")
    await room.wait(130)
    for person, word in ((spanish, es("imp-title")), (english, "Weird Little Elf")):
        assert all(word in dm.text for dm in room.dms(person))
    assert room.dms(spanish) or room.dms(english)


@pytest.mark.parametrize(
    ("locale", "server", "expected"),
    [("es-419", "en", "es"), ("fr", "es", "es"), ("fr", "en", "en"), ("en-GB", "es", "en")],
)
async def test_private_screens_follow_discord_or_else_the_server(
    room, owner, monkeypatch, locale, server, expected
):
    await room.change_settings(owner, "speech", language=server)
    parsers = room.simulation.bot._connection.parsers
    parse = parsers["INTERACTION_CREATE"]
    monkeypatch.setitem(
        parsers, "INTERACTION_CREATE", lambda data: parse(data | {"locale": locale})
    )

    await room.slash(room.host, "elf rules")

    assert room.told(room.host) == catalog(expected)("elf-rules")


async def test_every_command_option_and_choice_is_localised(simulation):
    def nodes(node):
        yield node
        for child in (*node.get("options", ()), *node.get("choices", ())):
            yield from nodes(child)

    (groups,) = [r.json for r in simulation.env.http_requests if r.method == "PUT"]

    for group in groups:
        for node in nodes(group):
            localised = ["description"] * ("description" in node)
            localised += ["name"] * (node is not group and not node["name"].isdigit())
            for what in localised:
                assert {"es-ES", "es-419"} <= set(node[f"{what}_localizations"]), node
    assert len(groups) == 7
