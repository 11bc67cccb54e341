from bot.screens import parts


async def test_a_screen_that_is_too_long_loses_lines_of_its_longest_text_and_nothing_else():
    screen = parts.screen("Heading", "\n".join(["🎁" * 50] * 60), "What to do next")

    heading, cut, foot = (item.content for item in screen.children[0].children)

    assert (heading, foot) == ("Heading", "What to do next")
    assert cut.splitlines() == ["🎁" * 50] * 39
