"""Every change to a table: lock, load, apply, commit, publish. Only views leave it."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import Any
from weakref import WeakValueDictionary

from bot.clock import Clock
from bot.shards import UNSHARDED, Shards
from bot.storage.errors import Conflict, StorageError
from bot.storage.queries.tables import TableRow, TableStore
from bot.tables import build_view, export, lobby, pausing, series, snapshots, texts, tick
from bot.tables.dealer import Dealer
from bot.tables.game_log import GameLog
from bot.tables.model import Change, Operation, Request, Table
from bot.tables.outages import Outages
from bot.tables.recent import RecentTables
from bot.tables.types import Hold, Pace, Place, TableRefusal
from bot.tables.views import AnyView, Outcome, Refused, Repeated, Text, Update
from bot.tracebacks import frames
from rules.game import AnyGame, Level, Refusal, TurnRefusal

log = logging.getLogger(__name__)

TABLES_A_SERVER = 100
INTERACTIONS_REMEMBERED = 16
TICKS_AT_ONCE, TICKS_IN_TURN = 25, 16
TRIES = 10
RETRY_SECONDS = 10  # given back to a table where a move could not be saved

Attempt = Callable[[Table, float], Change | Refusal | Repeated]
Subscriber = Callable[[Update], object]


def secret_seed() -> int:
    return secrets.randbits(128)


class Tables:
    def __init__(
        self,
        store: TableStore,
        games: Iterable[AnyGame],
        dealer: Dealer,
        historian: GameLog,  # the released name of this argument
        clock: Clock,
        new_seed: Callable[[], int] = secret_seed,
    ) -> None:
        self.store = store
        self.on_due: Callable[[float], None] = lambda _: None
        self.on_set_aside: Callable[[TableRow], object] = lambda _: None
        self.outages = Outages()
        self._games = {game.name: game for game in games}
        self._dealer = dealer
        self._game_log = historian
        self._clock = clock
        self._new_seed = new_seed
        self._recent = RecentTables(clock)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._subscribers: list[Subscriber] = []

    def subscribe(self, subscriber: Subscriber) -> None:
        """It hears of each commit, in order, under the table's lock: slow work needs a task."""
        if subscriber not in self._subscribers:
            self._subscribers.append(subscriber)

    def record_outage(self, since: float, until: float, shards: Shards = UNSHARDED) -> None:
        """Nobody could play in this time, so each table's deadlines are extended by it."""
        self.outages.add(since, until, shards)

    async def open(
        self,
        game: str,
        guild: int,
        channel: int,
        request: Request,
        options: Any,
        pace: Pace = Pace.RELAXED,
        level: Level = Level.NORMAL,
        language: str = "en",
        *,
        then: Operation | None = None,
        place: Place = Place.SERVER,
    ) -> Outcome:
        """`then` is applied to the new lobby in the same commit, so that it is never seen."""
        table = Table(
            id=request.id,
            guild=guild,
            channel=channel,
            game=self._games[game],
            options=options,
            pace=pace,
            level=level,
            language=language,
            seed=self._new_seed(),
            host=request.user,
            players=(request.person,),
            place=place,
        )
        return await self._create(table, request, then)

    async def rematch(
        self,
        table_id: int,
        request: Request,
        language: str | None = None,
        place: Place | None = None,
    ) -> Outcome:
        """Open a table's one rematch, or join it if somebody else was quicker."""
        async with self._lock(table_id):
            if isinstance(old := await self._load(table_id, erased_too=True), Refusal):
                return Refused(old)
            if request.user in old.banned:
                return Refused(TableRefusal.BANNED)
            if (rematch := await self.store.rematch_of(table_id)) is None:
                banned = old.banned - await self._game_log.history.to_forget(table_id)
                old = replace(
                    old, language=language or old.language, banned=banned, place=place or old.place
                )
                new = lobby.rematch(old, request, self._new_seed())
                return await self._create(series.carried_over(old, new, self._clock.now()), request)
        outcome = await self.act(rematch, request, lobby.join)
        if isinstance(outcome, Refused) and outcome.reason is TableRefusal.OVER:
            return Refused(TableRefusal.REMATCH_GONE)
        return outcome

    async def act(self, table_id: int | None, request: Request, operation: Operation) -> Outcome:
        def attempt(table: Table, now: float) -> Change | Refusal | Repeated:
            if request.id in table.handled:
                return Repeated()
            return operation(table, request, now)

        try:
            return await self.change(table_id, attempt, request)
        except StorageError:
            now = self._clock.now()
            self.outages.add_for_table(now - RETRY_SECONDS, now, table_id or 0)
            raise

    async def tick(self, table_id: int, *, after_start: bool = False) -> Outcome:
        """A table whose timer raises an error is paused, and tried again after the next start."""

        def attempt(table: Table, now: float) -> Change:
            return tick.tick(pausing.after_start(table, now) if after_start else table, now)

        try:
            return await self.change(table_id, attempt)
        except StorageError:
            raise
        except Exception as error:
            log.error("Table %d is paused, since its timer failed\n%s", table_id, frames(error))
            return await self._hold_after_fault(table_id)

    async def catch_up(self, table_ids: Sequence[int], *, after_start: bool = False) -> None:
        """Do whatever has fallen due at these tables."""
        async for _ in self.tick_all(table_ids, after_start=after_start):
            pass

    async def tick_all(
        self, table_ids: Sequence[int], *, after_start: bool = False
    ) -> AsyncIterator[Update]:
        """A few go singly, between clicks, and many share commits. Failure is raised at the end."""
        failure, at_once = None, min(TICKS_AT_ONCE, 1 + len(table_ids) // TICKS_IN_TURN)
        for start in range(0, len(table_ids), at_once):
            some = table_ids[start : start + at_once]
            ticks = (self.tick(table_id, after_start=after_start) for table_id in some)
            for outcome in await asyncio.gather(*ticks, return_exceptions=True):
                if isinstance(outcome, Update):
                    yield outcome
                elif isinstance(outcome, BaseException):
                    failure = outcome
        if failure:
            raise failure

    async def look(self, table_id: int | None, user: int | None = None) -> AnyView | None:
        table = await self._load(table_id)
        return None if isinstance(table, Refusal) else build_view.view(table, user)

    async def look_back(
        self, table_id: int, split: Callable[[str, Sequence[Any]], Sequence[Any]]
    ) -> tuple[AnyView, Sequence[Any]] | None:
        """The public view, and the rounds that `split` makes of a game's name and its log.

        The round on the table is left out, since it may hold secrets.
        """
        if isinstance(table := await self._load(table_id), Refusal):
            return None
        facts = [texts.as_shown(table, fact) for fact in await self._game_log.facts(table)]
        rounds = split(table.game.name, facts)
        return build_view.view(table), rounds[:-1] if table.status.is_open else rounds

    async def remains_of(self, table_id: int) -> tuple[str, str] | None:
        """Its game and its language, which are known even once it has been erased."""
        table = await self._load(table_id, erased_too=True)
        return None if isinstance(table, Refusal) else (table.game.name, table.language)

    async def is_full(self, guild: int) -> bool:
        return len(await self.store.open_on(guild)) >= TABLES_A_SERVER

    async def part_played(self, table_id: int, user: int) -> dict[str, Any] | None:
        table = await self._load(table_id)
        if isinstance(table, Refusal):
            return None
        return export.part_played(table, user, await self._game_log.history.log(table_id))

    async def texts(self, table_id: int) -> list[Text]:
        table = await self._load(table_id)
        if isinstance(table, Refusal):
            return []
        return texts.published(table, await self._game_log.history.log(table_id))

    async def change(
        self, table_id: int | None, attempt: Attempt, request: Request | None = None
    ) -> Outcome:
        async with self._lock(table_id or 0):
            for _ in range(TRIES):
                if isinstance(table := await self._load(table_id), Refusal):
                    return Refused(table)
                match attempt(table, self._clock.now()):
                    case Refusal() as reason:
                        seen = build_view.update(Change(table), request.user if request else None)
                        return Refused(reason, seen.public, seen.own if request else None)
                    case Repeated() as repeated:
                        return repeated
                    case Change() as change if change.table is table:
                        return build_view.update(change, request.user if request else None)
                    case Change() as change:
                        with suppress(Conflict):  # another process wrote first
                            return await self._commit(change, request, table)
        raise StorageError("another process keeps writing to the same table")

    async def _create(
        self, table: Table, request: Request, then: Operation | None = None
    ) -> Outcome:
        if await self.is_full(table.guild):
            return Refused(TableRefusal.TOO_MANY_TABLES)
        opened = lobby.opened(table, now := self._clock.now())
        if isinstance(change := then(opened.table, request, now) if then else opened, Refusal):
            return Refused(change)
        try:
            return await self._commit(change, request)
        except Conflict:
            if await self.store.load(table.id):
                return Repeated()
            occupant = await self.look(await self.store.open_in(table.channel))
            return Refused(TableRefusal.CHANNEL_BUSY, occupant)

    async def _commit(
        self, change: Change, request: Request | None, before: Table | None = None
    ) -> Update:
        now = self._clock.now()
        change = await self._game_log.annotate(await self._dealer.deal(change, now))
        table = change.table
        handled = (*table.handled, request.id) if request else table.handled
        change = change.having(
            version=table.version + 1,
            changed_at=now,
            handled=handled[-INTERACTIONS_REMEMBERED:],
            languages=_languages(table, request),
        )
        # Before the commit, so that a state which cannot be viewed is never stored.
        update = build_view.update(change, request.user if request else None)
        commit = snapshots.commit(change, now, before)
        if before and (before.takedowns, before.banned) != (table.takedowns, table.banned):
            update = replace(update, has_takedown=True)
            commit = replace(commit, outdates_records=True)
        if before and not before.status.is_open:  # it has been scored and its end published
            await self.store.amend(commit.table)
            return update
        await self.store.commit(commit)
        self._recent.keep(commit.table, snapshots.stored(change.table))
        if commit.table.due_at:
            self.on_due(commit.table.due_at)
        return self._publish(replace(update, request_id=request.id) if request else update)

    async def _hold_after_fault(self, table_id: int) -> Outcome:
        """Asks nothing of the game until the pause is committed, since the game may be at fault."""
        async with self._lock(table_id):
            if isinstance(table := await self._load(table_id), Refusal):
                return Refused(table)
            if not table.status.is_open:
                return Refused(TableRefusal.OVER)
            now = self._clock.now()
            clock = replace(
                pausing.resumed(table, now).table.timing, paused_at=now, hold=Hold.FAULT
            )
            held = Change(table).having(timing=clock, version=table.version + 1, changed_at=now)
            with suppress(Conflict):  # another process has moved it on
                await self.store.commit(commit := snapshots.commit(held, now, table))
                self.on_due(commit.table.due_at or inf)
                with suppress(Exception):  # logged already, if it is the view that fails
                    return self._publish(build_view.update(held))
        return Refused(TurnRefusal.NOT_NOW)

    def _publish(self, update: Update) -> Update:
        for subscriber in self._subscribers:
            try:
                subscriber(update)
            except Exception as error:  # the move is committed, and the others must hear of it
                log.error("A subscriber failed on table %d\n%s", update.public.id, frames(error))
        return update

    async def _load(self, table_id: int | None, *, erased_too: bool = False) -> Table | Refusal:
        if (row := await self.store.load(table_id) if table_id else None) is None:
            return TableRefusal.NO_TABLE
        try:
            stored = self._recent.get(row) or snapshots.load(row, self._games)
            table = await self._game_log.attach(stored)
        except StorageError:
            raise
        except Exception as error:  # damage can take any shape
            return TableRefusal.SET_ASIDE if row.closed_at else await self._set_aside(row, error)
        if table.erased and not erased_too:
            return TableRefusal.ERASED
        if row.closed_at and table.status.is_open:
            return TableRefusal.SET_ASIDE
        return self.outages.applied_to(table, self._clock.now())

    async def _set_aside(self, row: TableRow, error: Exception) -> Refusal:
        advice = "See elf-bot db tables list."
        log.error(
            "Table %d cannot be read, and is set aside. %s\n%s", row.id, advice, frames(error)
        )
        await self.store.set_aside(row.id, self._clock.now())
        self.on_set_aside(row)
        return TableRefusal.SET_ASIDE

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


def _languages(table: Table, request: Request | None) -> dict[int, str]:
    """A player's is kept for what they are sent between their own clicks."""
    if not (request and request.language) or table.seat_of(request.user) is None:
        return table.languages
    languages = table.languages | {request.user: request.language}
    return {user: said for user, said in languages.items() if said != table.language}
