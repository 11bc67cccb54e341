"""The last screen of Elf: who lost and why, the Joker's journey, and who was honest."""

from collections import defaultdict
from functools import partial

from bot.games.elf.screens import cards, picture
from bot.games.elf.screens.cards import ElfTable
from bot.games.elf.screens.doers import Doers
from bot.locales import Words
from bot.screens.names import Names
from bot.screens.parts import Part, Picture, gap, lines, small
from bot.screens.text import clip
from rules.elf import recap
from rules.elf.cards import Card
from rules.elf.facts import Ended
from rules.elf.recap import Deed, Journey, Recap, Turn
from rules.elf.views import View
from rules.game import Seat

HOPS_SHOWN = 6  # in the text, shared between the Jokers. The picture and the replay have them all
ALT_TEXT_ROOM = 1024


def ending(view: ElfTable, words: Words) -> list[Part | str | None]:
    game, doers, story = view.play, Doers(view, words), recap.read(view.log)
    names = doers.names
    shown = max(1, HOPS_SHOWN // game.jokers)
    awards = (
        words(f"elf-award-{award}", name=names[doer], count=count)
        for award, (doer, count) in story.awards_to(doers.of).items()
    )
    return [
        lines(words("elf-heading-over"), result(game, story.ended, names, words)),
        gap(),
        lines(*(_hand(story, seat, doers, words) for seat in range(game.players))),
        gap(),
        *(_journey(journey, shown, doers, words) for journey in story.journeys),
        _picture(story, names, words),
        lines(*awards),
    ]


def result(game: View, ended: Ended, names: Names, words: Words) -> str:
    losers = (
        words(
            "elf-losers",
            count=len(ended.losers),
            losers=names.all_of(ended.losers),
            ending=ended.ending.value,
        )
        if ended.losers
        else None
    )
    if ended.finisher is None:
        return lines(losers, words(f"elf-ended-{ended.ending}"))
    finisher, rank = names[ended.finisher], cards.several(ended.hands[ended.finisher][0], words)
    no_turn = words("elf-no-last-turn", giver=names[game.giver], finisher=finisher)
    return lines(
        losers,
        words("elf-ended-set", name=finisher, cards=rank),
        small(no_turn if Card.JOKER in ended.hands[game.giver] else None),
    )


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
    labels = [names.label(seat) for seat in range(len(story.deal))]
    routes = " ".join(
        words("elf-picture-route", route=" → ".join(labels[seat] for seat in journey.holders))
        for journey in story.journeys
    )
    legend = (words("elf-picture-lie"), words("elf-picture-other"))
    return Picture(
        "journey.png",
        partial(picture.draw, labels, story.journeys, legend, words("elf-picture-joker")),
        clip(words("elf-picture-alt", routes=routes), ALT_TEXT_ROOM),
    )
