"""What is known of each table's message, kept small: a view only until it is up."""

from dataclasses import dataclass

from cachetools import LRUCache

from bot.clock import Clock
from bot.delivery.tokens import Handle
from bot.storage.messages import MessageStore
from bot.tables.views import AnyView

PENS_REMEMBERED = 2000


@dataclass(slots=True)
class Canvas:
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
    resting: bool = False
    may_attach: bool = True
    shut_out: bool = False  # nothing more is tried until somebody clicks


class Canvases:
    """One for each table on screen. Only the latest few have a pen, which is most of their size."""

    def __init__(self, store: MessageStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._by_table: dict[int, Canvas] = {}
        self._by_channel: dict[int, Canvas] = {}
        self._pens: LRUCache[int, Handle] = LRUCache(PENS_REMEMBERED)
        # The database learns of a retirement a moment later, and may have been read before.
        self._retired: LRUCache[int, None] = LRUCache(1000)

    def get(self, table_id: int) -> Canvas | None:
        return self._by_table.get(table_id)

    def in_channel(self, channel_id: int) -> Canvas | None:
        return self._by_channel.get(channel_id)

    async def of(self, view: AnyView) -> Canvas | None:
        """None for a straggler, which must not paint over a table's last screen."""
        if (canvas := self.get(view.id)) is None:
            placement = await self._store.placement(view.id)
            if placement.retired or view.id in self._retired:
                return None
            canvas = Canvas(view.id, view.channel, placement.message_id)
            canvas = self._by_table.setdefault(canvas.table, canvas)
            if view.status.is_open:
                self._by_channel[canvas.channel] = canvas
        return canvas

    def pen(self, table_id: int) -> Handle | None:
        """Reaches the table's message outside the global rate limit."""
        pen = self._pens.get(table_id)
        return pen if pen and pen.token.is_live(self._clock) else None

    def set_pen(self, canvas: Canvas, pen: Handle | None) -> None:
        if pen:
            self._pens[canvas.table] = pen
        else:
            self._pens.pop(canvas.table, None)

    async def retire(self, canvas: Canvas) -> None:
        if self._by_channel.get(canvas.channel) is canvas:
            del self._by_channel[canvas.channel]
        if self._by_table.pop(canvas.table, None):
            self._retired[canvas.table] = None
            self.set_pen(canvas, None)
            await self._store.retire(canvas.table)
