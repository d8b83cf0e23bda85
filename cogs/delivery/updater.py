"""Showing a table everywhere that it is seen. No game ever waits on this, or fails by it."""

import logging
from collections.abc import Awaitable
from contextlib import AbstractContextManager, suppress

import discord

from cogs.core import permissions
from cogs.core.context import Context
from cogs.delivery.attempt import Code, DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.countdowns import Countdowns
from cogs.delivery.panels import Panels
from cogs.delivery.previews import Previews
from cogs.delivery.queue import Priority
from cogs.delivery.reminders import Reminders
from cogs.delivery.retries import Retries
from cogs.delivery.thread_links import ThreadLinks
from data.models.errors import StorageError
from play.app import App
from play.refusal import RefusalError
from play.tables.events import TableChanged
from rules.table import Table

log = logging.getLogger(__name__)


class Updater:
    """Keeps a table's board, panels, reminder and line in the parent channel current."""

    def __init__(self, client: discord.Client, app: App) -> None:
        self._app = app
        self._spawn = app.tasks.spawn
        self.retries = Retries(app.clock, lambda table: self._spawn(self.announce(table)))
        self.boards = Boards(client, app)
        self.panels = Panels(app)
        self.countdowns = Countdowns(app, self.boards, self.panels, self.announce)
        self.previews = Previews(app.clock)
        self.thread_links = ThreadLinks(app, self.boards)
        self.reminders = Reminders(app, self.boards, self.retries.schedule)

    def on_change(self, event: TableChanged) -> None:
        before, table = event.before, event.after
        if before and before.revision == table.revision:
            if table.reminded and not before.reminded:
                self.reminders.request(table.id)
        elif not (before and before.automatic and table.automatic):  # Those share one edit.
            self._spawn(self.announce(table))

    async def announce(self, table: Table, priority: Priority | None = None) -> None:
        """Show a change for which there is no interaction to answer."""
        await self.deliver(table, self.boards.redraw(table.id, priority=priority))

    async def deliver(
        self, table: Table, board: Awaitable[None], ctx: Context | None = None
    ) -> None:
        """The board and the panels go side by side, so that the next player waits for one call."""
        self.countdowns.watch(table)
        with unless_erased():
            if table.id in self.panels or table.id in self.previews:
                self._spawn(self.show_private(table))
            await self.show_board(table, board)
            if ctx:
                await ctx.responder.finish()
                if (await self.boards.of(table)).is_private:
                    return
                await self.reminders.invite(table, ctx)
                await self._name_missing_permissions(table, ctx)
                await self.reminders.warn_if_silent(table, ctx)
            self.thread_links.refresh(table)
            if not await self.reminders.is_current(table):
                here = ctx and ctx.venue.channel == table.venue.channel and not table.offer
                self.reminders.request(table.id, ctx.user if ctx and here else None)

    async def show_private(self, table: Table) -> None:
        with unless_erased():
            if not await self.panels.refresh(table):
                self.retries.schedule(table)
            await self.previews.clear_outdated(table)

    async def show_board(self, table: Table, board: Awaitable[None]) -> None:
        with unless_erased():
            try:
                await board
            except DeliveryError as error:
                again = "still cannot" if self.retries.has_failed(table.id) else "could not"
                log.warning("The board of game %d %s be shown: %s", table.id, again, error)
                self._failed(table, error)

    async def _name_missing_permissions(self, table: Table, ctx: Context) -> None:
        board, missing = await self.boards.of(table), permissions.missing(ctx, table)
        told, board.missing = board.missing, missing
        if missing and missing != told:
            with suppress(DeliveryError):
                await ctx.responder.tell(permissions.note(missing, ctx))

    def _failed(self, table: Table, error: DeliveryError) -> None:
        if error.passing:  # Nobody can see whose turn it is.
            self._app.postings.stop_clock(table.id, table.since)
            self.retries.schedule(table)
            return
        self._app.postings.note_shown(table)
        if error.code == Code.UNKNOWN_CHANNEL:
            self._spawn(self._app.games.abandon(table.venue.channel))


def unless_erased() -> AbstractContextManager[None]:
    """The change is committed by now, so nothing may tell a player that it was not."""
    return suppress(StorageError, RefusalError)
