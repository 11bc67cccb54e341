"""The public table of Weird Little Elf. Buttons keep their places, and light up in turn."""

from discord import ButtonStyle

from bot.games.imp.screens import story
from bot.games.imp.screens.story import ImpTable
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Part, answering, any_time, button, lines, row, small
from bot.screens.text import width
from rules.game import Seat
from rules.imp.cards import Gesture
from rules.imp.views import Stage, View

ROOM = 3450  # of a message's 4,000 characters; the rest is for what any table may add
CHATTER_SHOWN = 6
ANSWER_ROOMS = (170, 120, 84, 60, 40)


def table(view: ImpTable, words: Words) -> list[Part | str | None]:
    game, names = view.play, Names.of(view, words)
    heading = words("imp-heading", round=game.number)
    return [
        *_round(game, heading, _prompt(view, names, words), names, words),
        *_turn_buttons(view, words),
        None if game.options.voice else row(_gesture_menu(view, words)),
        row(*_own_buttons(view, words)),
    ]


def _round(
    game: View, heading: str, foot: str, names: Names, words: Words
) -> list[Part | str | None]:
    """The round so far. To fit, it sheds old talk, and in the worst case clips answers."""
    head = lines(heading, story.question(game, words))
    reckoning = lines(
        *(small(story.accusation(made, names, words)) for made in game.accusations),
        *(story.reveal(imp, names, words) for imp in game.unmasked),
    )
    if game.newcomers:
        head = lines(head, small(words("imp-newcomers", names=names.all_of(game.newcomers))))
    room = ROOM - width(head + reckoning + foot)
    for answer_room in ANSWER_ROOMS:
        seats = lines(*(_seat(game, seat, names, words, answer_room) for seat in game.circle))
        if width(seats) <= room:
            break
    talk = None if game.unmasked else _talk(game, names, words, room - width(seats))
    return [
        head,
        parts.gap(),
        seats,
        talk,
        parts.divider(),
        reckoning,
        parts.gap() if reckoning else None,
        foot,
    ]


def _seat(game: View, seat: Seat, names: Names, words: Words, room: int) -> str:
    facts = [words("imp-santa" if seat == game.santa else "imp-seat", name=names.in_full(seat))]
    if game.cards[seat]:
        facts.append(words("imp-cards-held", count=game.cards[seat]))
    if seat in game.points:
        facts.append(words("imp-points-at", target=names[game.points[seat]]))
    return lines(" ".join(facts), story.answer(game, seat, words, room))


def _talk(game: View, names: Names, words: Words, room: int) -> str:
    shown = [story.deed(done, names, words) for done in game.chatter[-CHATTER_SHOWN:]]
    while True:
        hidden = len(game.chatter) - len(shown)
        earlier = [words("imp-earlier", count=hidden)] if hidden else []
        text = lines(*map(small, [*earlier, *shown]))
        if width(text) <= room or not shown:
            return text
        del shown[0]


def _prompt(view: ImpTable, names: Names, words: Words) -> str:
    game = view.play
    asked = words(
        f"imp-prompt-{game.stage}",
        santa=names[game.santa],
        name="" if game.turn is None else names[game.turn],
        imp="" if game.disputed is None else names[game.disputed],
        round=game.number,
        accusations=len(game.accusations),
        way="voice" if game.options.voice else "text",
    )
    return lines(asked, parts.deadline(view, words))


def _turn_buttons(view: ImpTable, words: Words) -> list[Part]:
    stage = view.play.stage

    def step(name: str, *stages: Stage) -> Part:
        custom_id = answering(view, f"imp.{name}")
        return button(
            words(f"imp-button-{name}"), custom_id, ButtonStyle.primary, live=stage in stages
        )

    answer = "answered" if view.options.voice else "answer"
    return [
        row(
            step("chant", Stage.OPENING), step("point", Stage.POINTING), step("ask", Stage.CHOOSING)
        ),
        row(
            step(answer, Stage.DRAFTING, Stage.REDRAFTING, Stage.SPEAKING),
            step("accuse", Stage.ACCUSING),
            step("dispute", Stage.OBJECTING, Stage.VOTING, Stage.TIED),
        ),
    ]


def _gesture_menu(view: ImpTable, words: Words) -> Part:
    choices = {gesture.value: words("imp-gesture", gesture=gesture.value) for gesture in Gesture}
    return parts.menu(
        any_time(view, "imp.gesture"),
        choices,
        placeholder=words("imp-menu-gesture"),
        live=view.play.chatting,
    )


def _own_buttons(view: ImpTable, words: Words) -> list[Part]:
    role = button(words("imp-button-role"), any_time(view, "game.panel"))
    if view.options.voice:
        return [role, parts.more_button(view, words)]
    return [
        button(words("imp-button-remark"), any_time(view, "imp.remark"), live=view.play.chatting),
        role,
        button(words("imp-button-log"), any_time(view, "imp.log", 0)),
        parts.more_button(view, words),
    ]
