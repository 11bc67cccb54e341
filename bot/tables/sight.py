"""The one filter between a table and everyone who looks at it."""

from bot.tables.model import Change, Table
from bot.tables.views import AnyView, TableView, Update
from rules.game import Patience


def view(table: Table, user: int | None = None) -> AnyView:
    seat = table.seat_of(user)
    asking = table.asking
    named = asking is not None and not asking.secret
    timed = asking is not None and asking.patience is not Patience.BEAT
    return TableView(
        id=table.id,
        guild=table.guild,
        channel=table.channel,
        game=table.game.name,
        sizes=table.game.players,
        options=table.options,
        status=table.status,
        prompt=table.prompt,
        players=table.players,
        host=table.seat_of(table.host),
        is_rematch=table.rematch_of is not None,
        seats_computers=table.game.seats_computers(table.options),
        volunteers=table.volunteer_seats,
        deadline=int(table.timing.deadline) if timed and table.timing.deadline else None,
        awaited=table.game.awaited(table.state) if named else frozenset(),
        seat=seat,
        in_play=None if table.state is None else table.game.view(table.state, seat),
        version=table.version,
    )


def update(change: Change, user: int | None = None) -> Update:
    table = change.table
    told = [person.user for seat, person in table.people.items() if seat in change.news_for]
    public = view(table)
    return Update(
        public=public,
        own=public if user is None else view(table, user),
        news={user: view(table, user) for user in told} if table.status.is_open else {},
        ping=change.ping,
        has_letters=bool(change.letters),
    )
