"""The last screen of Elf: who lost and why, the Joker's journey, and who was honest."""

from functools import partial

from bot.games.elf.screens import cards, picture
from bot.games.elf.screens.cards import ElfTable
from bot.locales import Words
from bot.screens.names import Names
from bot.screens.parts import Part, Picture, gap, lines, small
from bot.screens.text import clip
from rules.elf import recap
from rules.elf.cards import Card
from rules.elf.facts import Ended
from rules.elf.recap import Journey, Recap, Turn
from rules.elf.views import View
from rules.game import Seat

HOPS_SHOWN = 6  # in the text, shared between the Jokers. The picture and the replay have them all
ALT_TEXT_ROOM = 1024


def ending(view: ElfTable, words: Words) -> list[Part | str | None]:
    game, names, story = view.play, Names.of(view, words), recap.read(view.log)
    shown = max(1, HOPS_SHOWN // game.jokers)
    awards = (
        words(f"elf-award-{award}", name=names[seat], count=count)
        for award, (seat, count) in story.awards.items()
    )
    return [
        lines(words("elf-heading-over"), result(game, story.ended, names, words)),
        gap(),
        lines(*(_hand(story, seat, names, words) for seat in range(game.players))),
        gap(),
        *(_journey(journey, shown, names, words) for journey in story.journeys),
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


def _hand(story: Recap, seat: Seat, names: Names, words: Words) -> str:
    claims = story.claims[seat]
    honesty = words("elf-honesty", seat=seat + 1, true=claims - story.lies[seat], claims=claims)
    return lines(shown_hand(story.ended, seat, names, words), small(honesty))


def _journey(journey: Journey, shown: int, names: Names, words: Words) -> str:
    hidden = len(journey.hops) - shown
    return lines(
        words("elf-journey", name=names[journey.dealt_to], hops=len(journey.hops)),
        small(words("elf-hops-hidden", count=hidden) if hidden > 0 else None),
        *(
            small(_hop(hop, names[hop.passed.giver], names[hop.passed.receiver], words))
            for hop in journey.hops[-shown:]
        ),
    )


def _hop(hop: Turn, giver: str, receiver: str, words: Words) -> str:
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
