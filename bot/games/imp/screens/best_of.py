"""Chooses and words what the ending's picture shows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from zlib import crc32

from bot.games.imp.screens import picture
from bot.games.imp.screens.picture import Card, Poster
from bot.games.imp.screens.story import ImpTable, dotted
from bot.locales import Words, catalog
from bot.screens.names import Names
from bot.screens.parts import Picture
from bot.screens.pictures.lettering import drawable, quotable
from bot.screens.pictures.painting import ALT_TEXT_ROOM
from bot.screens.text import clip
from bot.tables.types import Computer
from rules.game import Seat
from rules.imp.cards import When
from rules.imp.facts import Fate, Unmasked
from rules.imp.recap import PastRound
from rules.imp.titles import titles

MOMENTS = 3


@dataclass(frozen=True, slots=True)
class Moment:
    """A crowned answer, or an Imp's part in a round."""

    round: int
    question: str
    seat: Seat
    answer: str  # empty if it was spoken, or if it is not what the Imp's rule was about
    votes: int = 0
    imp: Unmasked | None = None


def best_of(view: ImpTable, rounds: Sequence[PastRound], words: Words) -> Picture | None:
    """None for a game that ended before anything worth showing."""
    if not (best := moments(view, rounds)):
        return None
    names = Names.of(view, words)
    labels = [names.label(seat) for seat in range(len(view.players))]
    drawn = _poster(view, rounds, best, drawable(labels), quotable, words)
    whole = _poster(view, rounds, best, labels, str, words)
    # A message is edited only if its payload changes, so the name changes with the picture.
    filename = f"best-of-{crc32(ascii(drawn).encode()):08x}.png"
    return Picture(filename, partial(picture.draw, drawn), _alt_text(whole))


def moments(view: ImpTable, rounds: Sequence[PastRound]) -> list[Moment]:
    """Crowns before Imps, and no round or player twice while there is another as good."""
    taken_down = catalog(view.language)("moderation-mark")
    left = [moment for played in rounds for moment in _candidates(played, taken_down)]
    readable = {moment for moment in left if quotable(moment.answer)}
    chosen: list[Moment] = []

    def merit(moment: Moment) -> tuple[int, ...]:
        imp = moment.imp
        return (
            imp is None,
            moment in readable,
            all(moment.round != other.round for other in chosen),
            moment.votes,
            not isinstance(view.players[moment.seat], Computer),
            imp is not None and imp.fate is Fate.KEPT,
            all(moment.seat != other.seat for other in chosen),
            imp is not None and imp.rule.check is None,  # a performance
            moment.round,
        )

    while left and len(chosen) < MOMENTS:
        chosen.append(best := max(left, key=merit))
        left = [other for other in left if (other.round, other.seat) != (best.round, best.seat)]
    return chosen


def _candidates(played: PastRound, taken_down: str) -> Iterator[Moment]:
    if played.asked is None:
        return
    moment = partial(Moment, played.number, played.asked.question)
    answers = {a.seat: a.text or "" for a in played.answers if a.text != taken_down}
    tally = played.tally
    for seat in tally.crowned:
        if seat in answers:
            yield moment(seat, answers[seat], votes=tally.laughs[0][1])
    for imp in played.imps:
        if imp.seat in answers and imp.fate is not Fate.AT_LARGE:
            yield moment(
                imp.seat, answers[imp.seat] if imp.rule.when is When.ANSWER else "", imp=imp
            )


def _poster(
    view: ImpTable,
    rounds: Sequence[PastRound],
    best: Sequence[Moment],
    names: Sequence[str],
    spell: Callable[[str], str],
    words: Words,
) -> Poster:
    """A name is empty, and `spell` gives nothing, for what cannot be shown."""

    def all_of(seats: Sequence[Seat]) -> str:
        named = [names[seat] for seat in seats]
        return words.all_of(named) if all(named) else ""

    heading = words("imp-picture-over")
    if view.play.ended and (winners := view.play.ended.winners):
        named = all_of(winners)
        heading = words("imp-picture-winners", winners=named, count=len(winners) if named else 0)
    held = ((words(f"imp-picture-{t.name}"), all_of(t.holders)) for t in titles(rounds))
    return Poster(
        heading,
        words("imp-picture-rounds", rounds=len(rounds)),
        [_card(moment, names[moment.seat], spell, words) for moment in best],
        [(title, holders) for title, holders in held if holders],
    )


def _card(moment: Moment, name: str, spell: Callable[[str], str], words: Words) -> Card:
    question = spell(moment.question) or words("imp-round", round=moment.round)
    answer = spell(moment.answer)
    quoted = answer and words("imp-quoted", text=answer)
    if moment.imp is None:
        votes = words("imp-picture-votes", votes=moment.votes)
        if quoted:
            return Card(True, question, quoted, dotted([name, votes]))
        return Card(True, "", question, dotted([name, words("imp-picture-unquoted"), votes]))
    rule = spell(moment.imp.rule.text)
    if quoted and rule:
        return Card(
            False, question, quoted, dotted([name, words("imp-picture-obeying", rule=rule)])
        )
    fate = words(f"imp-picture-{moment.imp.fate}")
    above = words("imp-picture-rule", round=moment.round) if rule else question
    return Card(False, above, rule or quoted, dotted([name, fate]))


def _alt_text(poster: Poster) -> str:
    cards = (" ".join(filter(None, [card.above, card.main, card.credit])) for card in poster.cards)
    held = (f"{title}: {holders}" for title, holders in poster.titles)
    sentences = (text.rstrip(".") + "." for text in (poster.subheading, *cards, *held))
    return clip(" ".join([poster.heading, *sentences]), ALT_TEXT_ROOM)
