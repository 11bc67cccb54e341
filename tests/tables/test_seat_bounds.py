"""What people can add to a table again and again stops growing."""

from bot.tables import lobby, moderation, seats, texts, votes
from bot.tables.model import Table
from bot.tables.types import Person, TableRefusal
from bot.tables.views import Text
from rules.elf.game import ELF
from tests.tables.conftest import by

HOST = 1


def new_lobby():
    players = tuple(Person(user, f"Elf{user}") for user in range(HOST, HOST + 4))
    return Table(1, 1, 1, ELF, ELF.options_type(), 1, HOST, players)


def test_a_full_list_of_the_removed_keeps_the_latest_and_everyone_in_the_game():
    table = new_lobby()
    for user in range(1000 + seats.MOST_BANNED + 20, 1000, -1):
        table = lobby.join(table, by(user), 0).table
        table = votes.propose(table, by(HOST), 0, user).table
        assert user in table.banned
    table = lobby.start(table, by(HOST), 0).table

    for user in (2, 3):
        table = votes.propose(table, by(9, moderator=True), 0, user).table

    assert len(table.banned) == seats.MOST_BANNED
    assert {2, 3} <= table.banned


def test_a_seat_is_taken_over_only_so_often_but_its_old_holders_may_return():
    table = seats.leave(lobby.start(new_lobby(), by(HOST), 0).table, by(2), 0).table
    for user in range(100, 100 + seats.MOST_FORMERS):
        table = seats.leave(seats.sit(table, by(user), 0).table, by(user), 0).table

    assert seats.sit(table, by(999), 0) is TableRefusal.NO_SEAT
    assert len(seats.sit(table, by(2), 0).table.formers) == seats.MOST_FORMERS


def test_many_takedowns_of_one_seat_become_one():
    table, moderator = new_lobby(), by(9, moderator=True)
    for number in range(moderation.TAKEDOWNS_A_SEAT + 1):
        table = moderation.take_down(table, moderator, 0, Text(str(number), 0, "")).table

    assert len(table.takedowns) == 1
    assert texts.is_taken_down(table, 0, "0")
    assert not texts.is_taken_down(table, 1, "0")
