"""Showing a table everywhere that it is seen. No game ever waits on this, or fails by it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import discord

from cogs.core import permissions
from cogs.core.context import Context
from cogs.delivery.attempt import Code, DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.panels import Panels
from cogs.delivery.reminders import Reminders
from data.database import StorageError
from data.store import Store
from play import turns
from play.clock import Clock
from play.events import TableChanged
from play.refusal import RefusalError, StaleError
from play.tables import Tables
from render.text.refusals import explain
from rules.table import Ending, Phase, Table

log = logging.getLogger(__name__)

RETRY_AFTER = (10, 60, 600)
"""Seconds between tries at a board while Discord fails. After the last, a tap redraws it."""

Spawn = Callable[[Coroutine[Any, Any, None]], None]


class Presenter:
    """Subscribes to the tables' changes, and keeps their boards, panels and reminders current."""

    def __init__(
        self, client: discord.Client, store: Store, tables: Tables, clock: Clock, spawn: Spawn
    ) -> None:
        self._store = store
        self._tables = tables
        self._clock = clock
        self._spawn = spawn
        self._retrying: set[int] = set()
        self._withheld: dict[asyncio.Task[Any] | None, dict[int, Table]] = {}
        self.boards = Boards(client, store, tables, clock)
        self.panels = Panels(tables, clock)
        self._reminders = Reminders(store, self.boards)

    def on_change(self, event: TableChanged) -> None:
        before, table = event.before, event.after
        if before and before.revision == table.revision:
            if table.reminded and not before.reminded:
                self._spawn(self.remind(table))
        elif (withheld := self._withheld.get(asyncio.current_task())) is not None:
            withheld[table.id] = table
        elif not (before and before.automatic and table.automatic):  # A run of them is one edit.
            self._spawn(self.announce(table))

    @contextmanager
    def withholding(self) -> Iterator[None]:
        """What this task commits inside is left for it to show through its own interaction.

        That answers a tap and redraws its board in one call. What it does not show is announced.
        """
        task = asyncio.current_task()
        self._withheld[task] = {}
        try:
            yield
        finally:
            for table in self._withheld.pop(task).values():
                self._spawn(self.announce(table))

    @asynccontextmanager
    async def answering(self, ctx: Context, table_id: int) -> AsyncIterator[None]:
        """Answer the interaction with the table as the block leaves it, or with its refusal."""
        ctx.table_id = table_id
        with self.withholding():
            try:
                yield
            except RefusalError as refusal:
                if not ctx.tapped or refusal.reason == "no-such-game":
                    raise
                await self.refuse(await self._tables.get(table_id), ctx, refusal)
            else:
                await self.show(await self._tables.get(table_id), ctx)

    async def show(self, table: Table, ctx: Context) -> None:
        """After a change. A tap redraws its own message; a command moves the board down."""
        if not ctx.tapped:
            return await self.post(table, ctx)
        if ctx.tapped_privately:
            with suppress(DeliveryError):
                await self.panels.open(table.id, ctx, in_place=True)
            return await self.announce(table)
        return await self._deliver(table, self.boards.redraw(table.id, ctx), ctx)

    async def post(self, table: Table, ctx: Context, ping: Iterable[int] = ()) -> None:
        await self._deliver(table, self.boards.post(table.id, ctx, ping), ctx)

    async def refuse(self, table: Table, ctx: Context, refusal: RefusalError) -> None:
        """Say why, and let whoever tapped see how things stand."""
        why = explain(refusal.reason, refusal.facts, ctx.words)
        if ctx.tapped_privately:
            await self.panels.open(table.id, ctx, in_place=True, note=why)
            return await self.announce(table)  # The board may be as stale as the panel was.
        if ctx.tapped:
            with suppress(DeliveryError):
                await self.boards.redraw(table.id, ctx, doubt=isinstance(refusal, StaleError))
        await ctx.responder.tell(why)
        return None

    async def announce(self, table: Table) -> None:
        await self._deliver(table, self.boards.redraw(table.id))

    async def remind(self, table: Table) -> None:
        await self._reminders.send(table.id)

    async def catch_up(self, table_ids: Iterable[int]) -> None:
        """Announce tables that may be gone, or unreadable."""
        for table_id in table_ids:
            try:
                with suppress(RefusalError):
                    await self.announce(await self._tables.get(table_id))
            except Exception:
                log.exception("The board of game %d could not be drawn", table_id)

    async def abandon(self, channel: int) -> None:
        """End the game of a channel that has been deleted."""
        with suppress(RefusalError):
            table = await self._tables.in_channel(channel)
            await self._tables.change(table.id, lambda t: turns.stop(t, Ending.ABANDONED))

    async def _deliver(
        self, table: Table, board: Awaitable[None], ctx: Context | None = None
    ) -> None:
        self._withheld.get(asyncio.current_task(), {}).pop(table.id, None)
        # The change is committed by now, so nothing here may tell the player that it was not.
        with suppress(StorageError):
            try:
                await board
            except DeliveryError as error:
                await self._failed(table, error)
            if ctx:
                await ctx.responder.finish()
                await self._name_missing_permissions(table, ctx)
            await self.panels.refresh(table)
            await self._reminders.clear(table)
            if table.phase is Phase.PLAYING and table.reminded:
                await self.remind(table)

    async def _failed(self, table: Table, error: DeliveryError) -> None:
        log.warning("The board of game %d could not be shown: %s", table.id, error)
        if error.code == Code.UNKNOWN_CHANNEL:
            await self.abandon(table.venue.channel)
        if not error.passing:
            self._store.postings.note_shown(table.id, table.revision)
        elif table.id not in self._retrying:
            self._retry_later(table.id, RETRY_AFTER)

    def _retry_later(self, table_id: int, waits: tuple[int, ...]) -> None:
        async def retry() -> None:
            self._retrying.discard(table_id)
            try:
                await self.boards.redraw(table_id)
            except (DeliveryError, StorageError, RefusalError) as error:
                log.warning("The board of game %d still cannot be shown: %s", table_id, error)
                if waits[1:] and table_id not in self._retrying:
                    self._retry_later(table_id, waits[1:])

        self._retrying.add(table_id)
        self._clock.call_later(waits[0], lambda: self._spawn(retry()))

    async def _name_missing_permissions(self, table: Table, ctx: Context) -> None:
        board, missing = await self.boards.of(table), permissions.missing(ctx, table)
        told, board.missing = board.missing, missing
        if missing and missing != told:
            note = ctx.words(
                "note-missing-permissions",
                permissions=permissions.named(missing, ctx),
                count=len(missing),
                loss="pictures" if missing == ["attach_files"] else "reminders",
            )
            with suppress(DeliveryError):
                await ctx.responder.tell(note)
