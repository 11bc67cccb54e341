"""A night's public message: its sign-up, then its standings, and at last its podium."""

from functools import partial
from typing import assert_never

from discord import ButtonStyle

from bot.locales import Words
from bot.nights import standings
from bot.nights.model import FINALISTS, PLAYERS, Ending, Night, Stage
from bot.nights.screens import wording
from bot.nights.screens.wording import button, countdown
from bot.nights.standings import Standing
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.lobby import GAP, LISTED
from bot.screens.parts import Part, Screen, lines, row, small
from bot.screens.pictures import podium

NAMES_ROOM = 150  # characters of the sign-up's list, which is five lines on a phone
NAMES_SHOWN = 24
LEADERS_SHOWN = 8
GOLD = 0xFFC42E

Items = list[Part | str | None]


def board(night: Night, estimate: float, words: Words, *, sends_dms: bool) -> Screen:
    match night.stage:
        case Stage.SIGN_UP:
            items = _sign_up(night, estimate, words, sends_dms=sends_dms)
        case Stage.PLAYING | Stage.BREAK:
            items = _standings(night, words)
        case Stage.OVER:
            items = _ending(night, words)
        case _:
            assert_never(night.stage)
    return parts.screen(*items, accent=GOLD)


def status(night: Night, words: Words) -> str:
    """What is on, or what comes next."""
    when = countdown(night.deadline)
    if night.paused_at:
        return words("night-barred" if night.is_barred else "night-paused", when=when)
    if night.is_short:
        return words("night-short", when=when)
    if night.stage is Stage.SIGN_UP:
        return _readiness(night, words)
    if night.stage is Stage.BREAK:
        game = wording.game_name(night, len(night.rounds), words)
        return words("night-next", game=game, when=when)
    game, left = wording.game_name(night, len(night.rounds) - 1, words), night.round.unfinished
    if not left:
        return words("night-game-over", game=game)
    if night.round.matches[1:]:
        return words(
            "night-tables-playing", game=game, count=len(left), tables=len(night.round.matches)
        )
    if left[0].channel in (None, night.channel):
        return words("night-playing-here", game=game)
    return words("night-table-playing", game=game, channel=f"<#{left[0].channel}>")


def _sign_up(night: Night, estimate: float, words: Words, *, sends_dms: bool) -> Items:
    minutes = max(5, 5 * round(estimate / 60 / 5))
    length = words("night-length", count=night.plan.count, final=int(night.has_final))
    is_idling = not (night.is_scheduled or night.paused_at)
    return [
        lines(
            words("night-heading"),
            wording.games(night.plan, words),
            small(f"{length} · {words('lobby-minutes', minutes=minutes)}"),
        ),
        small(words("night-pitch")) if len(night.playing) <= LISTED else None,
        _signed_up(night, words),
        lines(
            status(night, words),
            small(words("lobby-closes", when=countdown(night.due_at))) if is_idling else None,
            small(words("lobby-dms")) if sends_dms else None,
        ),
        _buttons(night, words),
    ]


def _signed_up(night: Night, words: Words) -> str:
    """The latest to join, since each looks for their own name."""
    latest = night.playing[-NAMES_SHOWN:]
    names = wording.names_of(latest, words)
    seats = list(range(len(latest)))
    while sum(len(names.label(seat)) + 3 for seat in seats) > NAMES_ROOM:
        del seats[0]
    shown = [words("lobby-seat", name=names[seat]) for seat in seats]
    if hidden := len(night.playing) - len(seats):
        shown.append(words("night-and-more", count=hidden))
    return GAP.join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in shown)


def _readiness(night: Night, words: Words) -> str:
    count = len(night.playing)
    organiser = [entrant for entrant in night.entrants if entrant.number == night.organiser]
    if night.is_scheduled:
        step = words("night-starts-itself", when=countdown(night.due_at))
    elif not night.has_enough:
        step = words("night-needs", missing=min(PLAYERS) - count)
    elif organiser:
        step = words("night-organiser-starts", name=wording.names_of(organiser, words)[0])
    else:
        step = words("night-moderator-starts")
    return f"{words('night-signed-up', count=count)} {step}"


def _standings(night: Night, words: Words) -> Items:
    ranked = standings.ranked(night)
    has_points = any(match.points for each in night.rounds for match in each.matches)
    is_final_next = night.stage is Stage.BREAK and not night.games_left
    shown = ranked[:LEADERS_SHOWN] if has_points else []
    if is_final_next:
        shown = [each for each in ranked if each.entrant.number not in night.out]
    if is_final_next or night.round.is_final:
        shown, note = shown[:FINALISTS], "night-final-decides"
    else:
        note = "night-best-go-on" if night.has_final else "night-most-points-win"
    return [
        lines(
            words("night-heading"), small(words(note, count=FINALISTS, players=len(night.playing)))
        ),
        wording.standing_lines(night, shown, words),
        parts.divider() if shown else None,
        status(night, words),
        _buttons(night, words, has_more=has_points and len(ranked) > len(shown)),
    ]


def _buttons(night: Night, words: Words, *, has_more: bool = False) -> Part:
    buttons = []
    if night.can_be_joined and len(night.playing) < max(PLAYERS):
        buttons.append(button(night, "join", words, ButtonStyle.success))
    if night.paused_at:
        buttons.append(button(night, "resume", words, ButtonStyle.primary))
    elif night.stage is Stage.SIGN_UP and night.has_enough:
        buttons.append(button(night, "start", words, ButtonStyle.primary))
    elif has_more:
        buttons.append(button(night, "standings", words))
    return row(*buttons, button(night, "mine", words))


def _ending(night: Night, words: Words) -> Items:
    ranked, again = standings.ranked(night), button(night, "again", words, ButtonStyle.success)
    if night.is_scheduled:
        upcoming = CustomId("schedule.next")
        again = parts.button(words("night-button-next"), upcoming, ButtonStyle.success)
    buttons = row(again, button(night, "standings", words)) if ranked else row(again)
    if standings.champion(night) is None:
        why = "unscored" if night.rounds else "idle"
        return [lines(words("night-heading"), words(f"night-closed-{why}")), buttons]
    played = standings.counted(night)
    length = words(
        "night-length",
        count=sum(not each.is_final for each in played),
        final=int(played[-1].is_final),
    )
    summary = words("night-summary", players=len(ranked), length=length)
    best = ranked[: len(wording.MEDALS)]
    names = wording.names_of([standing.entrant for standing in best], words)
    return [
        lines(
            words("night-champion", name=names[0]),
            small(words("night-ended-early")) if night.ending is not Ending.FINISHED else None,
        ),
        _podium(best, summary, words),
        lines(small(summary), wording.standing_lines(night, best, words), small(_tie(best, words))),
        buttons,
    ]


def _tie(best: list[Standing], words: Words) -> str | None:
    scores = [each.points if each.in_final is None else each.in_final for each in best]
    if len(set(scores)) == len(scores):
        return None
    return words("night-ties" if best[0].in_final is None else "night-ties-in-final")


def _podium(best: list[Standing], summary: str, words: Words) -> Part:
    names = wording.names_of([standing.entrant for standing in best], words)
    places = [
        (
            names.label(n),
            words("night-picture-points", points=standing.points)
            if standing.in_final is None
            else words("night-picture-final", points=standing.in_final),
        )
        for n, standing in enumerate(best)
    ]
    alt_text = words("night-picture-alt", names=words.all_of([name for name, _ in places]))
    draw = partial(podium.draw, words("night-picture-title"), summary, places)
    return parts.Picture("podium.png", draw, alt_text)
