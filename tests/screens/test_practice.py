import pytest
from discord import ui

from bot.screens import parts, practice
from bot.screens.custom_id import CustomId


def control(action):
    return parts.button(action, CustomId(action, 7, 3, "x"))


def only_moves(real):
    return CustomId("dip.practice", value=f"ab.{real.value}") if real.action == "dip.move" else None


def outline(item):
    match item:
        case ui.TextDisplay():
            return item.content
        case ui.Button():
            return item.custom_id
        case ui.Section():
            return (*map(outline, item.children), outline(item.accessory))
        case _:
            return [outline(child) for child in item.children]


def test_the_table_and_the_panel_keep_their_frames_and_only_the_controls_that_are_rerouted():
    table = ["Table", None, parts.row(control("dip.move"), control("table.more"))]
    panel = parts.screen("Hand", parts.row(control("dip.notebook")), accent=parts.RED)

    shown = practice.screen("Tap it.", table, panel, only_moves, control("dip.next"))

    assert outline(shown) == [
        "Tap it.",
        ["Table", ["dip.practice:0::ab.x"]],
        ["Hand"],
        ["dip.next:7:3:x"],
    ]
    assert shown.children[2].accent_colour == parts.RED


def test_the_way_to_the_panel_goes_from_the_table_and_stays_on_a_page_of_the_panel():
    table, page = (
        ["Table", parts.row(control("game.panel"))],
        parts.note("Page", control("game.panel")),
    )

    shown = practice.screen("Tap it.", table, page, lambda _: CustomId("back"), footer="Note")

    assert outline(shown) == ["Tap it.", ["Table"], "Page", ["back:0::"], "-# Note"]


def test_text_stays_when_the_button_beside_it_goes():
    table = [parts.beside("Kept", control("dip.move")), parts.beside("Alone", control("dip.other"))]

    shown = practice.screen("Tap it.", table, None, only_moves)

    assert outline(shown) == ["Tap it.", [("Kept", "dip.practice:0::ab.x"), "Alone"]]


def test_a_picture_on_the_table_is_uploaded():
    table = [parts.Picture("end.png", lambda: b"picture", "The end")]

    shown = practice.screen("Done.", table, None, only_moves)

    assert [file.filename for file in shown.files()] == ["end.png"]


def test_choices_that_outgrow_a_custom_id_are_an_error_before_discord_sees_them():
    with pytest.raises(ValueError, match="too many choices"):
        practice.screen(
            "Tap it.", [parts.row(control("a"))], None, lambda _: CustomId("a", value="x" * 96)
        )
