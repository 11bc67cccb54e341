"""How Elf ended: the result and its picture, and under Details who was honest."""

from collections import defaultdict
from functools import partial

from bot.games.elf.screens import cards, picture
from bot.games.elf.screens.cards import ElfTable
from bot.games.elf.screens.doers import Doers
from bot.locales import Words
from bot.screens import emoji
from bot.screens.names import Names
from bot.screens.parts import Part, Picture, lines, small
from bot.screens.pictures.painting import ALT_TEXT_ROOM
from bot.screens.text import clip
from rules.elf import recap
from rules.elf.cards import Card
from rules.elf.facts import Ended
from rules.elf.recap import Deed, Journey, Recap, Turn
from rules.elf.views import View
from rules.game import Seat

HOPS_SHOWN = 6  # in the text, shared between the Jokers. The picture and the replay have them all
HEADING_ROOM = 24  # letters that fit one line of a heading on a phone


def ending(view: ElfTable, words: Words) -> list[Part | str | None]:
    names, story = Doers(view, words).names, recap.read(view.log)
    return [outcome(story.ended, names, words), _picture(story, names, words)]


def details(view: ElfTable, words: Words) -> list[Part | str | None]:
    game, doers, story = view.play, Doers(view, words), recap.read(view.log)
    names = doers.names
    shown = max(1, HOPS_SHOWN // game.jokers)
    awards = (
        words(f"elf-award-{award}", name=names[doer], count=count)
        for award, (doer, count) in story.awards_to(doers.of).items()
    )
    return [
        result(game, story.ended, names, words),
        lines(*(_hand(story, seat, doers, words) for seat in range(game.players))),
        *(_journey(journey, shown, doers, words) for journey in story.journeys),
        lines(*awards),
    ]


def outcome(ended: Ended, names: Names, words: Words) -> str:
    """Who lost, and in a line why the game ended."""
    if ended.finisher is None:
        why = words(f"elf-ended-{ended.ending}")
    else:
        rank = cards.several(ended.hands[ended.finisher][0], words)
        why = words("elf-ended-set", name=names[ended.finisher], cards=rank)
    if not ended.losers:
        return lines(f"### {words('elf-no-losers')}", why)
    joker = emoji.text("joker", "\N{PLAYING CARD BLACK JOKER}")
    losers = words("elf-losers", count=len(ended.losers), losers=names.all_of(ended.losers))
    return lines(
        f"### {joker} {losers}" if len(losers) <= HEADING_ROOM else f"{joker} **{losers}**",
        small(f"{words('elf-winners', ending=ended.ending.value)} {why}"),
    )


def result(game: View, ended: Ended, names: Names, words: Words) -> str:
    """The outcome, with why a set ended the game just then."""
    if ended.finisher is None:
        return outcome(ended, names, words)
    key = "elf-no-last-turn" if Card.JOKER in ended.hands[game.giver] else "elf-came-round"
    when = words(key, giver=names[game.giver], finisher=names[ended.finisher])
    return lines(outcome(ended, names, words), small(when))


def shown_hand(ended: Ended, seat: Seat, names: Names, words: Words) -> str:
    mark = "loser" if seat in ended.losers else "set" if seat == ended.finisher else "other"
    return words(
        f"elf-shown-{mark}", name=names[seat], cards=cards.spread(ended.hands[seat], words)
    )


def _hand(story: Recap, seat: Seat, doers: Doers, words: Words) -> str:
    truths: defaultdict[int, list[bool]] = defaultdict(list)
    for place, offer in story.offers.items():
        is_a_claim = offer.giver == seat and offer.claim is not None
        if is_a_claim and (doer := doers.of(Deed(seat, (place,)))) is not None:
            truths[doer].append(not offer.is_a_lie)
    own = truths.pop(seat, [])
    honesty = [words("elf-honesty", seat=seat + 1, true=sum(own), claims=len(own))]
    honesty += [
        words("elf-honesty-earlier", name=doers.names[doer], true=sum(told), claims=len(told))
        for doer, told in truths.items()
    ]
    return lines(shown_hand(story.ended, seat, doers.names, words), small(" · ".join(honesty)))


def _journey(journey: Journey, shown: int, doers: Doers, words: Words) -> str:
    names, hidden = doers.names, len(journey.hops) - shown
    return lines(
        words("elf-journey", name=names[journey.dealt_to], hops=len(journey.hops)),
        small(words("elf-hops-hidden", count=hidden) if hidden > 0 else None),
        *(small(_hop(hop, doers, words)) for hop in journey.hops[-shown:]),
    )


def _hop(hop: Turn, doers: Doers, words: Words) -> str:
    giver = doers.giver(hop.offers[hop.taken_offer], hop.taken_offer)
    receiver = doers.names[hop.passed.receiver]
    if hop.passed.claim is None:
        return words("elf-hop-third", giver=giver, receiver=receiver)
    return words(
        "elf-hop", giver=giver, receiver=receiver, claim=cards.one(hop.passed.claim, words)
    )


def _picture(story: Recap, names: Names, words: Words) -> Part:
    labels, journeys = [names.label(seat) for seat in range(len(story.deal))], story.journeys
    routes = " ".join(
        words("elf-picture-route", route=" → ".join(labels[seat] for seat in journey.holders))
        for journey in journeys
    )
    hands = " ".join(
        words("elf-picture-hand", name=label, cards=", ".join(cards.name(c, words) for c in hand))
        for label, hand in zip(labels, story.ended.hands, strict=True)
    )
    return Picture(
        "ending.png",
        partial(picture.draw, labels, story.ended, journeys, words),
        clip(words("elf-picture-alt", routes=routes, hands=hands), ALT_TEXT_ROOM),
    )
