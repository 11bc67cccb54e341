"""Nothing in a snapshot grows with the length of a game."""

from dataclasses import replace
from random import Random

from bot.tables import build_view, guesses, lobby, play, snapshots, timing
from bot.tables.model import Change, Guess, Request, Table
from bot.tables.types import Person
from rules.elf.game import ELF
from rules.elf.moves import Aside, Options


def begun():
    people = tuple(Person(n, f"Elf{n}") for n in range(1, 5))
    table = Table(1, 1, 1, ELF, Options(), 7, 1, players=people)
    return lobby.start(table, Request(1, 1, "Elf1"), 1).table


def guess_in_lap(table, lap, right):
    table = replace(table, state=replace(table.state, travelled=4 * (lap - 1)))
    seat = next(s for s in range(4) if (s in ELF.culprits(table.state)) == right)
    return guesses.guess(table, Request(2, 9, "Watcher"), 1, seat).table


def score(table):
    (guesser,) = build_view.view(play.stop(Change(table), 2).table).guessers
    return guesser.right, guesser.guesses


def test_a_spectator_takes_one_entry_and_keeps_the_last_guess_of_each_lap():
    table = begun()
    for lap in range(1, 31):
        table = guess_in_lap(guess_in_lap(table, lap, right=True), lap, right=lap % 3 == 0)

    assert len(table.guesses) == 1
    assert score(table) == (10, 30)


def test_the_guesses_in_a_released_snapshot_are_counted():
    old = tuple(Guess(Person(9, "Watcher"), lap, right=lap != 2) for lap in (1, 2, 3))
    table = replace(begun(), guesses=old)

    assert score(table) == (2, 3)
    assert score(guess_in_lap(table, 3, right=False)) == (1, 3)


def test_a_game_of_elf_that_never_ends_stops_growing():
    tables, chance = [begun()], Random(1)
    while len(tables) < 1500:
        state = tables[-1].state
        (seat,) = ELF.awaited(state)
        moves = [m for m in ELF.legal_moves(ELF.view(state, seat)) if not isinstance(m, Aside)]
        step = ELF.apply(state, seat, chance.choice(moves))
        if ELF.prompt(step.state):
            tables.append(play.advance(Change(tables[-1]), step, 1).table)
        else:  # take back the moves that led to an end
            del tables[max(1, len(tables) - 10) :]
    sizes = [len(snapshots.commit(Change(table), 1).table.snapshot) for table in tables[::10]]

    assert max(sizes[75:]) < 1.1 * max(sizes[:75])


def test_outages_that_overlap_count_once_and_only_after_the_last_commit():
    table = replace(begun(), changed_at=10)

    later = timing.shift(
        table, timing.time_lost([(15, 30), (0, 12), (20, 25), (28, 40)], table.changed_at)
    )

    assert later.timing.deadline - table.timing.deadline == 2 + 25
