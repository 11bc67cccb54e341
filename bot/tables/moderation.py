"""Taking down a player's text, and going on without a player who may not write."""

from dataclasses import replace

from bot.tables import play, texts
from bot.tables.model import Change, Request, Table, Takedown
from bot.tables.types import TableRefusal
from bot.tables.views import Text
from rules.game import Refusal

TAKEDOWNS_A_SEAT = 20  # one more takes down all of that seat's texts, which bounds the snapshot


def take_down(table: Table, request: Request, now: float, text: Text) -> Change | Refusal:
    """Also once the game is over."""
    if not request.moderator:
        return TableRefusal.NOT_MODERATOR
    if texts.is_taken_down(table, text.seat, text.key):
        return TableRefusal.TEXT_GONE
    others = [takedown for takedown in table.takedowns if takedown.seat != text.seat]
    if len(table.takedowns) - len(others) >= TAKEDOWNS_A_SEAT:
        return Change(replace(table, takedowns=(*others, Takedown(text.seat, ""))))
    return Change(replace(table, takedowns=(*table.takedowns, Takedown(text.seat, text.key))))


def keep_silent(table: Table, request: Request, now: float, kind: type) -> Change | Refusal:
    """In place of a written move of this kind. It does not count as a missed deadline."""
    if isinstance(refusal := play.may(table, replace(request, may_write=True), now, kind), Refusal):
        return refusal
    seat = table.seat_of(request.user)
    assert seat is not None
    change = Change(
        replace(table, missed_once=table.missed_once - {seat}, idle=table.idle - {seat})
    )
    return play.advance(change, table.game.withdraw(table.state, seat), now, request.user)
