"""What is known of each table's message, kept small: a view only until it is up."""

from collections.abc import Iterable
from dataclasses import dataclass

from cachetools import LRUCache

from bot.clock import Clock
from bot.delivery.tokens import EditHandle, Token
from bot.screens.parts import Screen
from bot.storage.queries.messages import MessageStore
from bot.tables.views import AnyView

HANDLES_REMEMBERED = 2000
TOKENS_A_TABLE = 4


@dataclass(slots=True)
class MessageState:
    table: int
    channel: int
    message_id: int | None
    version: int = 0  # of the latest view, like the prompt
    prompt: int | None = None
    is_open: bool = True
    unshown: AnyView | None = None  # the latest view, until it is known to be up
    shown: int | None = None  # a hash of the screen that is known to be up
    writes: int = 0
    in_doubt: bool = False  # whether the writes under way will prove anything
    chat: int = 0  # messages under it
    move_down: bool = False
    failures: int = 0
    backing_off: bool = False
    may_attach: bool = True
    blocked: bool = False  # nothing more is tried until somebody clicks
    may_send: bool = True  # through the channel
    editable: bool = True
    is_deleted: bool = False
    posting: bool = False
    rejections: int = 0  # of the screen's content, in a row
    failing_since: float | None = None  # when the first write since the last success began
    deletions: int = 0  # by somebody else, each soon after the last
    deleted_at: float = 0
    rounds_above: int | None = None  # how many were over when it was posted
    record_due: int = 0  # the round whose record it is about to become, if any
    left_behind: tuple[tuple[int, EditHandle | None], ...] = ()  # records not yet written
    drawn: tuple[AnyView, Screen] | None = None  # ahead of time, if that takes long

    # Where the bot is not a member.
    tokens_only: bool = False
    only_handle: EditHandle | None = None  # which no other table's may push out
    tokens: tuple[Token, ...] = ()  # of the latest clicks, to post with
    clock_runs: bool = False  # as of the latest view, like the next
    is_quiet: bool = False  # held until somebody taps

    @property
    def must_move(self) -> bool:
        return self.move_down or bool(self.record_due)


class MessageStates:
    """One for each table on screen. Only the latest few keep an edit handle, which is large."""

    def __init__(self, store: MessageStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._by_table: dict[int, MessageState] = {}
        self._by_channel: dict[int, MessageState] = {}
        self._handles: LRUCache[int, EditHandle] = LRUCache(HANDLES_REMEMBERED)
        # The database learns of a retirement a moment later, and may have been read before.
        self._retired: LRUCache[int, None] = LRUCache(1000)

    def get(self, table_id: int) -> MessageState | None:
        return self._by_table.get(table_id)

    def in_channel(self, channel_id: int) -> MessageState | None:
        return self._by_channel.get(channel_id)

    async def of(self, view: AnyView) -> MessageState | None:
        """None for a late update, which must not replace a table's last screen."""
        if (message := self.get(view.id)) is None:
            placement = await self._store.placement(view.id)
            if placement.retired or view.id in self._retired:
                return None
            message = MessageState(
                view.id,
                view.channel,
                placement.message_id,
                rounds_above=placement.rounds_above,
                tokens_only=view.place.tokens_only,
            )
            message = self._by_table.setdefault(message.table, message)
            if view.status.is_open:
                self._by_channel[message.channel] = message
        return message

    def handle(self, table_id: int) -> EditHandle | None:
        """Reaches the table's message outside the global rate limit."""
        message = self.get(table_id)
        handle = (message and message.only_handle) or self._handles.get(table_id)
        return handle if handle and handle.token.is_live(self._clock) else None

    def set_handle(self, message: MessageState, handle: EditHandle | None) -> None:
        if message.tokens_only:
            if handle and not handle.token.is_live(self._clock):  # the one before may still be
                return
            if message.only_handle:  # it may yet post the table again
                self.add_token(message, message.only_handle.token)
            message.only_handle = handle
        elif handle:
            self._handles[message.table] = handle
        else:
            self._handles.pop(message.table, None)

    def add_token(self, message: MessageState, token: Token) -> None:
        """One whose click has been answered."""
        known = {each.interaction_id: each for each in (*message.tokens, token)}
        message.tokens = tuple(self._able_to_post(known.values())[:TOKENS_A_TABLE])

    def posting_token(self, message: MessageState) -> Token | None:
        own = [message.only_handle.token] if message.only_handle else []
        return next(iter(self._able_to_post([*message.tokens, *own])), None)

    def drop_if_out_of_reach(self, message: MessageState) -> bool:
        """It may wait for days, and the next tap finds all that it needs in the database."""
        is_busy = message.writes or message.posting or message.backing_off
        in_reach = self.handle(message.table) or self.posting_token(message)
        return not (is_busy or in_reach) and self._drop(message)

    async def mark_retired(self, message: MessageState) -> None:
        if self._drop(message):
            self._retired[message.table] = None
            self.set_handle(message, None)
            await self._store.retire(message.table)

    def _drop(self, message: MessageState) -> bool:
        if self._by_channel.get(message.channel) is message:
            del self._by_channel[message.channel]
        return self._by_table.pop(message.table, None) is not None

    def _able_to_post(self, tokens: Iterable[Token]) -> list[Token]:
        """The youngest first."""
        able = (token for token in tokens if token.may_post and token.can_follow_up(self._clock))
        return sorted(able, key=lambda token: token.age(self._clock))
