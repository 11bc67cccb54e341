"""Looking back: a finished game with all hands open, and one player's notebook during it."""

from collections.abc import Iterator, Sequence

from bot.games.elf.screens import cards, ending
from bot.games.elf.screens.cards import ElfTable
from bot.games.elf.screens.doers import Doers
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import Screen, lines, small
from rules.elf import recap
from rules.elf.cards import Hand
from rules.elf.facts import Moved, SkipSettled
from rules.elf.recap import Turn
from rules.game import Seat

NOTES_SHOWN = 24


def steps(view: ElfTable) -> int:
    """The deal, each turn, and the result."""
    return recap.count_turns(view.log) + 2


def replay(view: ElfTable, step: int, words: Words) -> str:
    story, doers = recap.read(view.log), Doers(view, words)
    names = doers.names
    if step == 0:
        return lines(words("elf-replay-deal"), _hands(story.deal, (), names, words))
    skips = [_skip(skip, names, words) for skip in _skips_after(step - 1, view.log)]
    if step > len(story.turns):
        hands = (ending.shown_hand(story.ended, s, names, words) for s in range(len(story.deal)))
        return lines(*skips, *hands, ending.outcome(story.ended, names, words))
    turn = story.turns[step - 1]
    changed = turn.passed.giver, turn.passed.receiver
    return lines(*skips, _turn(turn, doers, words), _hands(turn.hands, changed, names, words))


def notebook(view: ElfTable, words: Words) -> Screen:
    mine, names = view.play.secrets, Names.of(view, words)
    entries = [_note(moved, mine.seat, names, words) for moved in mine.exchanges.values()]
    return parts.screen(
        lines(
            words("elf-notebook-heading"),
            small(words("elf-notebook-cut") if len(entries) > NOTES_SHOWN else None),
            *entries[-NOTES_SHOWN:] or [words("elf-notebook-empty")],
        )
    )


def _skips_after(turns: int, log: Sequence[object]) -> Iterator[SkipSettled]:
    """Those asked for when this many cards had changed hands."""
    for fact in log:
        turns -= isinstance(fact, Moved)
        if turns == 0 and isinstance(fact, SkipSettled):
            yield fact


def _skip(skip: SkipSettled, names: Names, words: Words) -> str:
    key = "elf-replay-skipped" if skip.agreed else "elf-replay-not-skipped"
    return words(key, giver=names[skip.giver], receiver=names[skip.receiver])


def _turn(turn: Turn, doers: Doers, words: Words) -> str:
    offers = [
        words(
            "elf-replay-third"
            if o.claim is None
            else "elf-replay-lie"
            if o.is_a_lie
            else "elf-replay-true",
            card=cards.face(o.card, words),
            claim=cards.face(o.card if o.claim is None else o.claim, words),
            taken=int(number == turn.passed.taken),
        )
        for number, o in enumerate(turn.offers.values(), start=1)
    ]
    tellers = [doers.giver(offer, place) for place, offer in turn.offers.items()]
    giver, receiver = tellers[turn.passed.taken - 1], doers.names[turn.passed.receiver]
    return lines(
        words("elf-replay-turn", giver=giver, receiver=receiver),
        *(
            offer if teller == giver else words("elf-replay-teller", name=teller, offer=offer)
            for teller, offer in zip(tellers, offers, strict=True)
        ),
    )


def _hands(hands: tuple[Hand, ...], changed: Sequence[Seat], names: Names, words: Words) -> str:
    return lines(
        *(
            words(
                "elf-replay-changed" if seat in changed else "elf-shown-other",
                name=names[seat],
                cards=cards.spread(hand, words),
            )
            for seat, hand in enumerate(hands)
        )
    )


def _note(moved: Moved, seat: int, names: Names, words: Words) -> str:
    passed = moved.passed
    gave = passed.giver == seat
    claim = moved.card if passed.claim is None else passed.claim
    return words(
        f"elf-note-{'gave' if gave else 'got'}",
        card=cards.one(moved.card, words),
        name=names[passed.receiver if gave else passed.giver],
        claim=cards.one(claim, words),
        lie=int(claim is not moved.card),
    )
