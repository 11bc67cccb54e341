"""The public table of Weird Little Elf: the question, the evidence, and one main button."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.games.imp.screens import controls, story
from bot.games.imp.screens.height import first_to_fit, height
from bot.games.imp.screens.story import ImpTable, dotted
from bot.games.imp.screens.why import why
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Part, answering, any_time, button, lines, row, small
from bot.screens.text import width
from rules.game import Seat
from rules.imp.facts import Fate, Unmasked
from rules.imp.guessing import Tally
from rules.imp.moves import PLAYERS
from rules.imp.views import Stage, View

ROOM = 2400  # for the answers, of a message's 4,000 characters
CHATTER_SHOWN = 3
QUESTION_IN_VIEW = 8  # seats. With more, the answers push it off a phone's screen
ANSWER_ROOMS = (170, 120, 84, 60, 40)

# Pixels of text that leave room on a phone for the tallest panel of that stage.
_PIXELS = {
    Stage.POINTING: 210,
    Stage.CHOOSING: 190,
    Stage.DRAFTING: 160,
    Stage.REDRAFTING: 190,
    Stage.ACCUSING: 240,
}
_USUAL_PIXELS, _REVEAL_PIXELS = 270, 330
_HEADER_PIXELS = 100  # which a table of more than four lets scroll away
_CONTROL_PIXELS = 100  # for a vote or a pause at the foot, with its button

# The label and the action of each stage's main button.
_STEPS = {
    Stage.OPENING: ("chant", "chant"),
    Stage.POINTING: ("point", "pointing"),
    Stage.CHOOSING: ("ask", "ask"),
    Stage.DRAFTING: ("answer", "answer"),
    Stage.REDRAFTING: ("answer", "answer"),
    Stage.SPEAKING: ("answered", "answered"),
    Stage.ACCUSING: ("guess", "guess"),
    Stage.OBJECTING: ("dispute", "dispute"),
}


def table(view: ImpTable, words: Words) -> list[Part | str | None]:
    game, names = view.play, Names.of(view, words)
    head, foot = heading(view, names, words), _prompt(view, names, words)
    pixels = _REVEAL_PIXELS if game.unmasked else _PIXELS.get(game.stage, _USUAL_PIXELS)
    pixels += _HEADER_PIXELS if len(game.circle) > min(PLAYERS) else 0
    pixels -= _CONTROL_PIXELS * _controls(view)
    layouts = (_revealed if game.unmasked else _under_way)(view, names, words)
    body = first_to_fit(layouts, pixels - height(lines(head, foot)))
    menu = controls.accusing(view, words) if game.stage is Stage.ACCUSING else None
    return [lines(head, body), foot, menu, row(*_buttons(view, words))]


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
    accused = story.accusations(game.accusations, names, words)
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
    tally = game.tally or Tally()
    side = lines(
        story.crown(tally, game.answers, names, words),
        story.suspicions(tally, game.unmasked, names, words),
    )
    score = None if game.disputed is not None else small(story.standings(game, names, words))
    reveals = lines(
        side, *(story.reveal(imp, names, words, done, game.imps) for imp in imps), score
    )
    # The reveal tells of a catch, but not of a computer's reason for it.
    told = [made for made in game.accusations if made.reason or not made.right]
    misses = story.accusations(told, names, words)
    asked = story.question(game, words)
    if not game.options.voice:
        yield lines(asked, _answers(view, names, words), misses, reveals)
    yield lines(asked, misses, reveals)
    # A computer's reason for a catch is shown nowhere else.
    catches = lines(*(small(why(made, names, words)) for made in told if made.right))
    yield lines(small(asked), catches, reveals)
    yield lines(catches, reveals)

    def briefly(imp: Unmasked) -> str:
        """The table has weighed the evidence already, unless this Imp was caught."""
        if imp.fate is Fate.AT_LARGE or (imp.fate is Fate.CAUGHT and not _controls(view)):
            return story.reveal(imp, names, words, done, game.imps)
        return story.settled(imp, names, words, game.imps)

    yield lines(None if _controls(view) else catches, side, *map(briefly, imps), score)
    # The side guesses give way only for a while.
    if _controls(view) or (game.disputed is not None and len(game.circle) == min(PLAYERS)):
        yield lines(*map(briefly, imps), score)


def _controls(view: ImpTable) -> int:
    return len(view.polls) + (view.paused or view.deserted)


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
    done, everyone = game.progress or (0, 0)
    is_all_in = game.stage is Stage.DRAFTING and done == everyone
    is_all_in |= game.stage is Stage.REDRAFTING and not view.awaited
    asked = words(
        f"imp-prompt-{'all-in' if is_all_in else game.stage}",
        name="" if game.turn is None else names[game.turn],
        imp="" if game.disputed is None else names[game.disputed],
        round=game.number,
        imps=game.imps,
        caught=story.caught(game),
    )
    joining = words("imp-newcomers", names=names.all_of(game.newcomers)) if game.newcomers else None
    count = words("imp-progress", done=done, everyone=everyone) if 0 < done < everyone else None
    is_far = game.stage is Stage.ACCUSING and len(game.circle) > QUESTION_IN_VIEW
    again = story.question(game, words) if is_far else None
    return lines(small(joining), small(again), dotted([asked, count]) + parts.due(view, words))


def _buttons(view: ImpTable, words: Words) -> list[Part]:
    """Three at most, which is what fits one row on a phone."""
    game, more = view.play, parts.more_button(view, words)
    act = button(words("imp-button-act"), any_time(view, "imp.act"))
    other = act if game.chatting else _role_button(view, words)
    if game.stage in (Stage.VOTING, Stage.TIED):
        return [*controls.voting(view, words), more]
    if game.stage not in _STEPS:
        return [_role_button(view, words), *([act] if game.chatting else []), more]
    label, action = _STEPS[game.stage]
    # A side guess stays open from one accusation to the next.
    custom_id = (any_time if game.stage is Stage.ACCUSING else answering)(view, f"imp.{action}")
    main = button(words(f"imp-button-{label}"), custom_id, ButtonStyle.primary)
    # Dispute brings up the ballot, which must not be under the same finger.
    return [other, more, main] if game.stage is Stage.OBJECTING else [main, other, more]


def _role_button(view: ImpTable, words: Words) -> Part:
    return button(words("imp-button-role"), any_time(view, "game.panel"))
