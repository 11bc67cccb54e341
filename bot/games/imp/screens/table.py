"""The public table of Weird Little Elf: the question, the evidence, and one main button."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.games.imp.screens import story
from bot.games.imp.screens.height import first_to_fit, height
from bot.games.imp.screens.story import ImpTable, dotted
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Part, answering, any_time, button, lines, row, small
from bot.screens.text import width
from rules.game import Seat
from rules.imp.moves import PLAYERS
from rules.imp.views import Stage, View

ROOM = 2400  # for the answers, of a message's 4,000 characters
CHATTER_SHOWN = 3
ANSWER_ROOMS = (170, 120, 84, 60, 40)

# Pixels of text that leave room on a phone for the tallest panel of that stage.
_PIXELS = {
    Stage.POINTING: 210,
    Stage.CHOOSING: 190,
    Stage.DRAFTING: 160,
    Stage.REDRAFTING: 190,
}
_USUAL_PIXELS, _REVEAL_PIXELS = 270, 330
_HEADER_PIXELS = 100  # which a table of more than four lets scroll away
_CONTROL_PIXELS = 100  # for a vote or a pause at the foot, with its button

# The label and the action of each stage's main button.
_STEPS = {
    Stage.OPENING: ("chant", "chant"),
    Stage.POINTING: ("point", "point"),
    Stage.CHOOSING: ("ask", "ask"),
    Stage.DRAFTING: ("answer", "answer"),
    Stage.REDRAFTING: ("answer", "answer"),
    Stage.SPEAKING: ("answered", "answered"),
    Stage.ACCUSING: ("accuse", "accuse"),
    Stage.OBJECTING: ("dispute", "dispute"),
    Stage.VOTING: ("vote", "ballot"),
    Stage.TIED: ("vote", "ballot"),
}


def table(view: ImpTable, words: Words) -> list[Part | str | None]:
    game, names = view.play, Names.of(view, words)
    head, foot = heading(view, names, words), _prompt(view, names, words)
    pixels = _REVEAL_PIXELS if game.unmasked else _PIXELS.get(game.stage, _USUAL_PIXELS)
    pixels += _HEADER_PIXELS if len(game.circle) > min(PLAYERS) else 0
    pixels -= _CONTROL_PIXELS * (len(view.polls) + (view.paused or view.deserted))
    layouts = (_revealed if game.unmasked else _under_way)(view, names, words)
    body = first_to_fit(layouts, pixels - height(lines(head, foot)))
    return [lines(head, body), foot, row(*_buttons(view, words))]


def record(view: ImpTable, words: Words) -> str:
    """A round that is over, with no question and no buttons."""
    names = Names.of(view, words)
    head = heading(view, names, words)
    return lines(head, first_to_fit(_revealed(view, names, words), _REVEAL_PIXELS))


def more_buttons(view: ImpTable, words: Words) -> list[Part]:
    role = [] if view.seat is None or view.seat in view.away else [_role_button(view, words)]
    return [*role, button(words("imp-button-log"), any_time(view, "imp.log", 0))]


def heading(view: ImpTable, names: Names, words: Words) -> str:
    game = view.play
    title = words("imp-heading", round=game.number)
    santa = story.with_icon("santa", _name(view, game.santa, names))
    two = story.with_icon("imp", words("imp-two")) if game.imps > 1 else None
    return dotted([title, santa if game.number else None, two])


def _under_way(view: ImpTable, names: Names, words: Words) -> Iterator[str]:
    """From the fullest layout to the barest. Old talk goes first, and then the pointing."""
    game = view.play
    asked = story.question(game, words)
    accused = lines(*(small(story.accusation(made, names, words)) for made in game.accusations))
    pointing = small(dotted(_seat(view, seat, names, words) for seat in game.circle[1:]))
    if game.stage is Stage.DRAFTING:
        unpointed = (words("imp-seat", name=_name(view, seat, names)) for seat in game.circle[1:])
        seatings = [pointing, small(dotted(unpointed))]
    elif not asked:
        seatings = [_roster(view, names, words)]
    elif game.options.voice:
        seatings = [_roster(view, names, words), _answers(view, names, words)]
    else:
        answers = _answers(view, names, words)
        seatings = [lines(answers, pointing if game.points else None), answers]
    for seats in seatings:
        for latest in range(CHATTER_SHOWN, 0, -1):
            yield lines(asked, seats, _talk(game, names, words, latest), accused)


def _revealed(view: ImpTable, names: Names, words: Words) -> Iterator[str]:
    """The Imp in dispute comes last, next to the question about them."""
    game = view.play
    done = story.deeds(game.points, game.chatter)
    imps = sorted(game.unmasked, key=lambda imp: imp.seat == game.disputed)
    reveals = lines(
        *(story.reveal(imp, names, words, done, game.imps) for imp in imps),
        None if game.disputed is not None else small(story.standings(game, names, words)),
    )
    missed = [made for made in game.accusations if not made.right]
    misses = lines(*(small(story.accusation(made, names, words)) for made in missed))
    asked = story.question(game, words)
    if not game.options.voice:
        yield lines(asked, _answers(view, names, words), misses, reveals)
    yield lines(asked, misses, reveals)
    yield lines(small(asked), reveals)
    yield reveals


def _roster(view: ImpTable, names: Names, words: Words) -> str:
    """In the order of play. Until the pointing shows, it is also the score."""
    game = view.play
    if game.points or game.question:
        return lines(*(_seat(view, seat, names, words) for seat in game.circle[1:]))

    def scored(seat: Seat) -> str:
        held = words("imp-cards-held", count=game.cards[seat]) if game.cards[seat] else ""
        line = f"{words('imp-seat', name=names.in_full(seat))} {held}".rstrip()
        return story.with_icon("santa" if seat == game.santa else "elf", line)

    with_santa = not game.number or game.cards[game.santa]
    return lines(*map(scored, game.circle if with_santa else game.circle[1:]))


def _seat(view: ImpTable, seat: Seat, names: Names, words: Words) -> str:
    game = view.play
    facts = [words("imp-seat", name=_name(view, seat, names))]
    if seat in game.points:
        facts.append(words("imp-points-at", target=names[game.points[seat]]))
    return dotted(
        [" ".join(facts), story.answer(game, seat, words, 0) if game.options.voice else None]
    )


def _answers(view: ImpTable, names: Names, words: Words) -> str:
    """They are clipped only if Discord would refuse the message."""
    game = view.play
    for answer_room in ANSWER_ROOMS:
        text = lines(
            *(
                words(
                    "imp-answered",
                    name=_name(view, seat, names),
                    answer=story.answer(game, seat, words, answer_room) or "…",
                )
                for seat in game.circle[1:]
            )
        )
        if width(text) <= ROOM:
            break
    return text


def _name(view: ImpTable, seat: Seat, names: Names) -> str:
    return names.in_full(seat) if seat in view.away else names[seat]


def _talk(game: View, names: Names, words: Words, latest: int) -> str | None:
    shown = [story.deed(done, names, words) for done in game.chatter[-latest:]]
    hidden = len(game.chatter) - len(shown)
    return small(dotted([*shown, words("imp-earlier", count=hidden) if hidden else None]))


def _prompt(view: ImpTable, names: Names, words: Words) -> str:
    game = view.play
    asked = words(
        f"imp-prompt-{game.stage}",
        name="" if game.turn is None else names[game.turn],
        imp="" if game.disputed is None else names[game.disputed],
        round=game.number,
        imps=game.imps,
        caught=story.caught(game),
    )
    joining = words("imp-newcomers", names=names.all_of(game.newcomers)) if game.newcomers else None
    return lines(small(joining), asked + parts.due(view, words))


def _buttons(view: ImpTable, words: Words) -> list[Part]:
    """Three at most, which is what fits one row on a phone."""
    game, more = view.play, parts.more_button(view, words)
    act = button(words("imp-button-act"), any_time(view, "imp.act"))
    other = act if game.chatting else _role_button(view, words)
    if game.stage not in _STEPS:
        return [_role_button(view, words), *([act] if game.chatting else []), more]
    label, action = _STEPS[game.stage]
    main = button(
        words(f"imp-button-{label}"), answering(view, f"imp.{action}"), ButtonStyle.primary
    )
    # Dispute brings up Vote, which must not be under the same finger.
    return [other, main, more] if game.stage is Stage.OBJECTING else [main, other, more]


def _role_button(view: ImpTable, words: Words) -> Part:
    return button(words("imp-button-role"), any_time(view, "game.panel"))
