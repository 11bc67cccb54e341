"""The two buttons that change a fuse: the host's Move on, and More time."""

from dataclasses import replace

from bot.tables import fuses, play, tick
from bot.tables.model import Change, Request, Table
from bot.tables.types import TableRefusal
from rules.game import Refusal, TurnRefusal


def move_on(table: Table, request: Request, now: float) -> Change | Refusal:
    if isinstance(refusal := play.as_player(table, request, now), Refusal):
        return refusal
    if request.user != table.host:
        return TableRefusal.NOT_HOST
    if not fuses.may_cut_short(table, table.seat_of(request.user)):
        return TurnRefusal.NOT_NOW
    return tick.go_on_if_cut_short(Change(fuses.cut_short(table, now)), now)


def more_time(table: Table, request: Request, now: float) -> Change | Refusal:
    """The usual deadline applies again, and missing that counts."""
    if isinstance(refusal := play.as_player(table, request, now), Refusal):
        return refusal
    if not fuses.may_put_out(table, seat := table.seat_of(request.user)):
        return TurnRefusal.NOT_NOW
    clock = replace(table.timing, fuse=None, more_time=True, nudges=())
    return Change(replace(table, timing=clock, idle=table.idle - {seat}))
