"""One player's hand, from which they give: a tap on a card, then a tap on what they say it is.

Only the giver's panel shows what others need, so that a move redraws at most two panels.
"""

from discord import ButtonStyle

from bot.games.elf.screens import cards
from bot.games.elf.screens.cards import ElfTable
from bot.locales import Words
from bot.screens import parts
from bot.screens.names import Names
from bot.screens.parts import ROW_ROOM, Part, Screen, answering, any_time, button, lines, row, small
from rules.elf.cards import Card, claims
from rules.elf.facts import Moved
from rules.elf.moves import Give
from rules.elf.views import View

TRUTH = "truth"


def panel(view: ElfTable, words: Words) -> Screen:
    game, mine = view.play, view.play.secrets
    buttons = [
        button(words(f"elf-button-{verb}"), any_time(view, "elf.talk", verb))
        for verb in ("need", "have")
    ]
    if mine.offerable and game.may_skip:
        buttons.append(button(words("elf-button-skip"), answering(view, "elf.skip")))
    if mine.calling:
        buttons.append(button(words("elf-button-play-on"), any_time(view, "elf.call", 0)))
    if mine.offerable:
        top = lines(_joker_alarm(game, words), _to_give(view, words))
        return parts.screen(top, _cards(view, words), row(*buttons), accent=None)
    held = lines(
        last_exchange(game, Names.of(view, words), words),
        words("elf-hand", cards=cards.spread(mine.hand, words)),
        words("elf-advice-ready") if mine.ready else small(_advice(view, words)),
        small(words("elf-calling") if mine.calling else None),
    )
    return parts.screen(held, row(*buttons), accent=None)


def claiming(view: ElfTable, words: Words, place: int, *, every_claim: bool = False) -> Screen:
    """The panel once the card in this place has been tapped."""
    game, top = view.play, (_to_give(view, words), _cards(view, words, chosen=place))
    truth = answering(view, "elf.claim", f"{place}.{TRUTH}")
    if game.giving_third:
        give = button(words("elf-button-give"), truth, ButtonStyle.success)
        return parts.screen(*top, words("elf-pick-third"), row(give), accent=None)
    buttons = [button(words("elf-button-truth"), truth, ButtonStyle.success)]
    buttons += [
        cards.button(lie, answering(view, "elf.claim", f"{place}.{lie.value}"), words)
        for lie in _lies(game, game.secrets.offerable[place])
    ]
    if every_claim:
        # Back takes the place of the button that led here, so that a double tap claims nothing.
        back = button(words("button-back"), answering(view, "elf.card", f"{place}."))
        rows = [*parts.rows(buttons), row(back)]
    elif len(buttons) > ROW_ROOM:
        more = button(words("elf-button-other"), answering(view, "elf.card", f"{place}.all"))
        rows = [row(*buttons[: ROW_ROOM - 1], more)]
    else:
        rows = [row(*buttons)]
    return parts.screen(*top, words("elf-pick-claim"), *rows, accent=None)


def given(view: ElfTable, value: str) -> Give:
    """The move of the claim button with this value."""
    place, _, said = value.partition(".")
    card = view.play.secrets.offerable[int(place)]
    if view.play.giving_third:
        return Give(card, None)
    return Give(card, card if said == TRUTH else Card(int(said)))


def last_exchange(game: View, names: Names, words: Words) -> str | None:
    mine = game.secrets
    if mine.offered:
        offers = [
            words("elf-offered-as", card=cards.face(card, words), claim=cards.face(claim, words))
            for card, claim in zip(mine.offered, game.claims, strict=True)
        ]
        return words("elf-you-offered", offers=words.all_of(offers))
    if mine.seat == game.giver and mine.last_got:
        return _got(mine.last_got, names, words)
    if gave := mine.last_gave:
        receiver = names[gave.passed.receiver]
        return words("elf-you-gave", card=cards.face(gave.card, words), receiver=receiver)
    if _was_dealt_joker(game):
        return words("elf-dealt-joker", card=cards.face(Card.JOKER, words))
    return words("elf-you-start") if mine.seat == game.giver else None


def _cards(view: ElfTable, words: Words, chosen: int | None = None) -> Part:
    return row(
        *(
            cards.button(
                card,
                answering(view, "elf.card", place),
                words,
                ButtonStyle.primary if place == chosen else ButtonStyle.secondary,
            )
            for place, card in enumerate(view.play.secrets.offerable)
        )
    )


def _to_give(view: ElfTable, words: Words) -> str:
    game, names = view.play, Names.of(view, words)
    receiver, need = names[game.receiver], game.talk[game.receiver].need
    others = tuple(card for card in _needs(game) if card is not need)
    needs = [
        need is not None
        and words("elf-they-need", receiver=receiver, card=cards.face(need, words)),
        others and words("elf-others-need", cards=cards.spread(others, words)),
    ]
    return lines(
        last_exchange(game, names, words),
        words("elf-pick-card", offered=len(game.claims), receiver=receiver),
        " ".join(text for text in needs if text),
    )


def _needs(game: View) -> list[Card]:
    """What the others ask for, starting with the receiver."""
    seats = [game.receiver, *game.clockwise_from(game.giver)]
    return list(dict.fromkeys(need for s in seats if (need := game.talk[s].need) is not None))


def _lies(game: View, card: Card) -> list[Card]:
    """The likeliest first."""
    sayable = dict.fromkeys([*_needs(game), *claims(game.players)])
    return [claim for claim in sayable if claim is not card]


def _got(moved: Moved, names: Names, words: Words) -> str:
    passed = moved.passed
    facts = {"card": cards.face(moved.card, words), "giver": names[passed.giver]}
    if passed.claim is None:
        return words("elf-you-got-third", **facts)
    if passed.claim is moved.card:
        return words("elf-you-got", **facts)
    return words("elf-you-got-a-lie", **facts, claim=cards.face(passed.claim, words))


def _joker_alarm(game: View, words: Words) -> str | None:
    """For the giver, until they offer a card."""
    got = game.secrets.last_got
    if got and got.card is Card.JOKER and not game.claims:
        return words("elf-got-joker", card=cards.face(got.card, words))
    return None


def _was_dealt_joker(game: View) -> bool:
    mine = game.secrets
    return not mine.exchanges and Card.JOKER in mine.hand


def _advice(view: ElfTable, words: Words) -> str | None:
    game, mine = view.play, view.play.secrets
    if not view.first_game or mine.offered:
        return None
    if Card.JOKER in mine.hand:
        return words("elf-advice-joker")
    return words("elf-advice-collect" if game.talk[mine.seat].need else "elf-advice-talk")
