"""One person's record on a server."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.locales import Words
from bot.screens import parts
from bot.screens.custom_id import CustomId
from bot.screens.game import GameScreens
from bot.screens.parts import Screen, button, lines, small
from bot.storage.queries.history import Result
from rules.game import FEAT, PLAYED, WON

Results = Mapping[str, Sequence[Result]]


def stats(results: Results, screens: Mapping[str, GameScreens], words: Words) -> Screen:
    games = [
        lines(
            words("record-game", title=words(f"{game}-title")),
            *_career(game, played, screens[game], words)
            or [_no_record(game, screens[game], words)],
        )
        for game, played in results.items()
    ]
    earned = sum(len(_earned(played)) for played in results.values())
    possible = sum(len(game.feats) for game in screens.values())
    label = words("button-feats", earned=earned, possible=possible)
    return parts.screen(
        words("record-heading"), *games, parts.row(button(label, CustomId("me.feats")))
    )


def feats(results: Results, screens: Mapping[str, GameScreens], words: Words) -> Screen:
    def listed(game: str) -> str:
        earned = _earned(results[game])
        won = [
            words("feat-earned", feat=words(f"feat-{f}"))
            for f in screens[game].feats
            if f in earned
        ]
        ahead = [small(words(f"feat-{f}")) for f in screens[game].feats if f not in earned]
        heading = words("record-game", title=words(f"{game}-title"))
        return lines(heading, *won, small(words("feats-ahead")) if ahead else None, *ahead)

    return parts.screen(
        *(listed(game) for game in results if screens[game].feats),
        parts.row(button(words("button-back"), CustomId("me.stats"))),
    )


def _no_record(game: str, screens: GameScreens, words: Words) -> str:
    return words("record-none" if screens.has_practice else "record-none-start", game=game)


def _career(game: str, results: Sequence[Result], screens: GameScreens, words: Words) -> list[str]:
    careers = []
    for computers in (False, True):
        here = [result.amounts for result in results if result.with_computers == computers]
        if wins := [WON in amounts for amounts in here if PLAYED in amounts]:
            totals = sum(map(Counter, here), Counter[str]())
            runs = [len(list(run)) * won for won, run in groupby(wins)]
            highlights = screens.highlights(totals)
            careers += [
                words(
                    "record-line",
                    computers=int(computers),
                    played=len(wins),
                    won=sum(wins),
                    streak=runs[-1],
                    best=max(runs),
                ),
                words(f"{game}-record", **highlights) if highlights else "",
            ]
    return careers


def _earned(results: Sequence[Result]) -> set[str]:
    statistics = {statistic for result in results for statistic in result.amounts}
    return {name.removeprefix(FEAT) for name in statistics if name.startswith(FEAT)}
