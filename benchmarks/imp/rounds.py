"""Prints rounds between computers, to be read for answers that do not fit."""

import argparse

from benchmarks.imp import games
from benchmarks.imp.games import Computer
from bot.games.imp.screens.why import why
from bot.locales import catalog
from bot.screens.names import Names
from bot.tables.types import Person
from rules.game import Level, chance
from rules.imp.state import State


def transcript(state: State, language: str) -> list[str]:
    this, words = state.round, catalog(language)
    names = Names([Person(seat, name) for seat, name in enumerate(state.names)], words)
    lines = [this.question.text if this.question else ""]
    for seat, answer in this.answers.items():
        seen = state.conduct(seat)
        asides = "".join(f" [{said}]" for said in (*seen.remarks, *seen.gestures))
        rule = f" <- {this.imps[seat].id}" if seat in this.imps else ""
        lines.append(f"  {names[seat]}: {answer}{asides}{rule}")
    return lines + [f"  > {names[a.accused]}? {why(a, names, words)}" for a in this.accusations]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seats", type=int, default=5)
    parser.add_argument("--level", type=Level, default=Level.NORMAL)
    parser.add_argument("--language", default="en")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    players, cards = [Computer(asked.level)] * asked.seats, games.computers_cards(asked.language)
    for number in range(asked.rounds):
        luck = chance(asked.seed, number)
        game = games.states(games.start(asked.seats, luck), cards, luck, players)
        guessed = next(state for state in game if state.round.accusations)
        print(*transcript(guessed, asked.language), sep="\n")


if __name__ == "__main__":
    main()
