"""Showing a table everywhere that it is seen. No game ever waits on this, or fails by it."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import discord

from cogs.core import permissions
from cogs.core.context import Context
from cogs.delivery.attempt import Code, DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.panels import Panels
from cogs.delivery.previews import Previews
from cogs.delivery.queue import Priority
from cogs.delivery.reminders import Reminders
from cogs.delivery.retries import Retries
from cogs.delivery.thread_links import ThreadLinks
from data.models.errors import StorageError
from play.app import App
from play.refusal import RefusalError
from play.tables import turns
from play.tables.events import TableChanged
from rules.table import Ending, Phase, Table

log = logging.getLogger(__name__)

_CATCHING_UP_AT_ONCE = 48
"""Enough to fill the queue's pace when each request takes a second."""


class Updater:
    """Subscribes to the tables' changes, and keeps their boards, panels and reminders current."""

    def __init__(self, client: discord.Client, app: App) -> None:
        store, tables, clock, spawn = app.store, app.tables, app.clock, app.tasks.spawn
        self._store = store
        self._tables = tables
        self._time = tables.time
        self._spawn = spawn
        self._retries = Retries(clock, lambda table: spawn(self.announce(table)))
        self._withheld: dict[asyncio.Task[Any] | None, dict[int, Table]] = {}
        self.awaiting_server: dict[int, set[int]] = {}
        """By server: the tables to redraw when it is back."""
        self.boards = Boards(client, app)
        self.panels = Panels(tables, clock)
        self.thread_links = ThreadLinks(self.boards)
        self.previews = Previews(clock)
        self._reminders = Reminders(store, self.boards)

    def on_change(self, event: TableChanged) -> None:
        before, table = event.before, event.after
        self._retries.reset(table.id)
        if before and before.revision == table.revision:
            if table.reminded and not before.reminded:
                self._spawn(self.remind(table))
        elif (withheld := self._withheld.get(asyncio.current_task())) is not None:
            withheld[table.id] = table
        elif not (before and before.automatic and table.automatic):  # Those share one edit.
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

    async def announce(self, table: Table, priority: Priority | None = None) -> None:
        """Show a change for which there is no interaction to answer."""
        await self._deliver(table, self.boards.redraw(table.id, priority=priority))

    async def remind(self, table: Table, actor: int | None = None) -> None:
        with _unless_erased():
            try:
                await self._reminders.send(table.id, actor)
            except DeliveryError as error:
                log.warning("The reminder of game %d could not be sent: %s", table.id, error)
                self._retries.schedule(table)

    async def catch_up(self, table_ids: Iterable[int]) -> None:
        """Redraw tables that may be gone, or unreadable, in the order given."""
        waiting = iter(list(table_ids))

        async def work() -> None:
            for table_id in waiting:
                try:
                    with _unless_erased():
                        await self._redraw_anew(await self._tables.get(table_id))
                except Exception:
                    log.exception("The board of game %d could not be drawn", table_id)
                    self._time.outages.forget(("table", table_id))

        await asyncio.gather(*(work() for _ in range(_CATCHING_UP_AT_ONCE)))

    async def retry_given_up(self) -> None:
        await self.catch_up(self._retries.take_given_up())

    async def abandon(self, channel: int) -> None:
        """End the game of a channel that has been deleted."""
        with suppress(RefusalError), self.withholding():
            table = await self._tables.in_channel(channel)
            ended = await self._tables.change(table.id, lambda t: turns.stop(t, Ending.ABANDONED))
            self._take_over(ended)
            self._store.postings.note_shown(ended.id, ended.revision)

    def _take_over(self, table: Table) -> None:
        """This task shows the table itself, so `withholding` need not announce it."""
        self._withheld.get(asyncio.current_task(), {}).pop(table.id, None)

    async def _redraw_anew(self, table: Table) -> None:
        outages, board = self._time.outages, await self.boards.of(table)
        if outages.is_open(("server", table.venue.server)):  # Discord would refuse.
            self.awaiting_server.setdefault(table.venue.server, set()).add(table.id)
            outages.end(("table", table.id), self._time.now())
            return
        board.shown = None
        counting_down = table.phase is Phase.PLAYING and table.terms.pace.timed
        if table.venue.external and not board.has_token and not counting_down:
            outages.end(("table", table.id), self._time.now())  # Only a tap can redraw it.
            self._store.postings.note_shown(table.id, table.revision)
        self.panels.doubt(table.id)
        timed = table.terms.pace.timed
        await self.announce(table, Priority.TIMED_CATCH_UP if timed else Priority.CATCH_UP)

    async def _deliver(
        self, table: Table, board: Awaitable[None], ctx: Context | None = None
    ) -> None:
        """The board and the panels go side by side, so that the next player waits for one call."""
        self._take_over(table)
        has_private = table.id in self.panels or table.id in self.previews
        # A hand that is first dealt is a follow-up, which has to wait for the first response.
        side_by_side = has_private and (not ctx or bool(table.moves))
        with _unless_erased():
            if side_by_side:
                self._spawn(self._show_private(table))
            await self._show_board(table, board)
            if ctx:
                await ctx.responder.finish()
                if (handle := (await self.boards.of(table)).handle) and handle.private:
                    return
            if not side_by_side and has_private:
                await self._show_private(table)
            if ctx:
                await self._reminders.invite(table, ctx)
                await self._name_missing_permissions(table, ctx)
                await self._reminders.admit_silence(table, ctx)
            if not await self.thread_links.is_current(table):
                self._spawn(self.thread_links.refresh(table.id))
            if not await self._reminders.is_current(table):
                here = ctx and ctx.venue.channel == table.venue.channel and not table.offer
                self._spawn(self.remind(table, ctx.user if ctx and here else None))

    async def _name_missing_permissions(self, table: Table, ctx: Context) -> None:
        board, missing = await self.boards.of(table), permissions.missing(ctx, table)
        told, board.missing = board.missing, missing
        if missing and missing != told:
            with suppress(DeliveryError):
                await ctx.responder.tell(permissions.note(missing, ctx))

    async def _show_private(self, table: Table) -> None:
        with _unless_erased():
            if not await self.panels.refresh(table):
                self._retries.schedule(table)
            await self.previews.clear_outdated(table)

    async def _show_board(self, table: Table, board: Awaitable[None]) -> None:
        with _unless_erased():
            try:
                await board
            except DeliveryError as error:
                again = "still cannot" if self._retries.has_failed(table.id) else "could not"
                log.warning("The board of game %d %s be shown: %s", table.id, again, error)
                await self._failed(table, error)

    async def _failed(self, table: Table, error: DeliveryError) -> None:
        if error.passing:  # Nobody can see whose turn it is, so the clock stops.
            self._time.outages.begin(("table", table.id), table.since)
            return self._retries.schedule(table)
        self._time.outages.end(("table", table.id), self._time.now())  # Only a tap can mend this.
        self._store.postings.note_shown(table.id, table.revision)
        if error.code == Code.UNKNOWN_CHANNEL:
            self._spawn(self.abandon(table.venue.channel))
        return None


@contextmanager
def _unless_erased() -> Iterator[None]:
    """The change is committed by now, so nothing here may tell a player that it was not."""
    with suppress(StorageError, RefusalError):
        yield
