"""Elf's guided game: the real table and the real hand, under a line of coaching."""

from dataclasses import replace
from functools import partial

from bot.games.elf.screens import cards, ending, hand, table, talk
from bot.games.elf.screens.cards import ElfTable
from bot.games.elf.screens.progress import Progress
from bot.locales import Words
from bot.screens import practice
from bot.screens.custom_id import CustomId
from bot.screens.names import Names
from bot.screens.parts import Screen, lines, small
from rules.elf.cards import Card
from rules.elf.moves import AskAgain, Move, SayNeed, TakeFirst, TakeSecond
from rules.elf.views import Lesson, Stage, Topic

ACTION = "elf.practice"
STEPS = 5  # asking for a card, and then each of the learner's hand-overs


def screen(lesson: Lesson, progress: Progress, view: ElfTable, words: Words) -> Screen:
    game = lesson.view
    coaching, reroute = _coaching(lesson, view, words), partial(_reroute, lesson, view, progress)
    if game.ended:
        closing = practice.closing_buttons(view.game, CustomId(ACTION), words)
        result, footer = ending.ending(view, words), words("practice-for-real")
        return practice.screen(coaching, result, None, reroute, *closing, footer=footer)
    # The second offer comes at once, so a footer lifts its buttons from under the finger.
    is_second = game.stage is Stage.CHOOSING and len(game.claims) == 2
    return practice.screen(
        coaching,
        table.table(view, words),
        _panel(view, progress.page, words),
        reroute,
        footer=words("elf-coach-refused") if is_second else None,
    )


def _coaching(lesson: Lesson, view: ElfTable, words: Words) -> str:
    game, mine, names = lesson.view, lesson.view.secrets, Names.of(view, words)
    left, opposite, right = (names[seat] for seat in game.clockwise_from(mine.seat))
    step = 1 if lesson.topic is Topic.NEED else len(mine.exchanges) + 2
    heading = "elf-practice-over" if game.ended else "elf-practice-step"
    gave = cards.one(mine.last_gave.card, words) if mine.last_gave else ""
    return lines(
        small(words(heading, step=step, steps=STEPS)),
        words(f"elf-coach-{lesson.topic}", left=left, opposite=opposite, right=right, gave=gave),
    )


def _panel(view: ElfTable, page: str, words: Words) -> Screen:
    if page in ("need", "have"):
        return talk.page(view, words, page)
    if page and int(page) < len(view.play.secrets.offerable):
        return hand.claiming(view, words, int(page))
    return hand.panel(view, words)


def _reroute(lesson: Lesson, view: ElfTable, now: Progress, real: CustomId) -> CustomId | None:
    after = _after_tap(lesson, view, now, real)
    return None if after is None else CustomId(ACTION, value=str(after))


def _after_tap(lesson: Lesson, view: ElfTable, now: Progress, real: CustomId) -> Progress | None:
    def making(move: Move) -> Progress:
        return now.after(lesson.choices.index(move))

    match real.action:
        case "elf.card" | "elf.talk":
            return replace(now, page=real.value)
        case "game.panel":
            return replace(now, page="")
        case "elf.take":
            return making(TakeFirst() if real.value == "1" else TakeSecond())
        case "elf.ask":
            return making(AskAgain())
        case "elf.claim":
            return making(hand.given(view, real.value))
        case "elf.have":
            return replace(now, said=replace(now.said, have=_said(real)), page="")
        case "elf.need":
            need = SayNeed(_said(real))
            after = making(need) if need in lesson.choices else now
            return replace(after, said=replace(now.said, need=need.card), page="")
        case _:
            return None


def _said(real: CustomId) -> Card | None:
    return None if real.value == talk.NOTHING else Card(int(real.value))
