"""Showing a table everywhere that it is seen. No game ever waits on this, or fails by it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import discord
from cachetools import LRUCache

from cogs.core import permissions
from cogs.core.context import Context
from cogs.delivery.asides import Asides
from cogs.delivery.attempt import Code, DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.handle import Handle
from cogs.delivery.panels import Panels
from cogs.delivery.pointers import Pointers
from cogs.delivery.queue import Priority
from cogs.delivery.reminders import Reminders
from data.database import StorageError
from data.games import UnreadableGameError
from data.store import Store
from play import turns
from play.clock import Clock
from play.events import TableChanged
from play.refusal import RefusalError, StaleError
from play.tables import CACHED_TABLES, Tables
from play.tasks import Spawn
from render.text.refusals import explain
from rules.table import Ending, Phase, Table

log = logging.getLogger(__name__)

RETRY_AFTER = (10, 60, 600)
"""Seconds between the first tries at a table's messages, while Discord fails."""
_CATCHING_UP_AT_ONCE = 48
"""Enough to fill the queue's pace when each request takes a second."""


class Presenter:
    """Subscribes to the tables' changes, and keeps their boards, panels and reminders current."""

    def __init__(
        self, client: discord.Client, store: Store, tables: Tables, clock: Clock, spawn: Spawn
    ) -> None:
        self._store = store
        self._tables = tables
        self._time = tables.time
        self._clock = clock
        self._spawn = spawn
        self._retrying: set[int] = set()
        self._failures = LRUCache[int, int](CACHED_TABLES)
        self._withheld: dict[asyncio.Task[Any] | None, dict[int, Table]] = {}
        self._given_up: set[int] = set()
        self.awaiting_server: dict[int, set[int]] = {}
        """By server: the tables to redraw when it is back."""
        self.boards = Boards(client, store, tables, clock, spawn)
        self.panels = Panels(tables, clock)
        self.pointers = Pointers(self.boards)
        self.asides = Asides(clock)
        self._reminders = Reminders(store, self.boards)

    def on_change(self, event: TableChanged) -> None:
        before, table = event.before, event.after
        self._failures.pop(table.id, None)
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
                if not ctx.tapped_screen or refusal.reason == "no-such-game":
                    raise
                await self.refuse(await self._tables.get(table_id), ctx, refusal)
            else:
                await self.show(await self._tables.get(table_id), ctx)

    @asynccontextmanager
    async def answering_aside(self, ctx: Context, table_id: int) -> AsyncIterator[None]:
        """For a block that answers by itself, on a message that does not show the table."""
        ctx.table_id = table_id
        yield
        table = await self._tables.get(table_id)
        if table.venue.external:
            await self._show_board(table, self._redraw_or_post(table, ctx))

    async def show(self, table: Table, ctx: Context) -> None:
        """After a change. A tap redraws its own message, and a command moves the board down.

        In a game with hands, a command brings the player's hand down instead, and so buries none.
        """
        by_hand = table.game.hidden_cards and table.dealt and ctx.user in table.people
        if ctx.tapped_privately or (by_hand and not ctx.tapped):
            opening = self.panels.open(table.id, ctx, in_place=ctx.tapped_privately)
            await self._deliver(table, self._redraw_beside(table, ctx, opening), ctx)
        elif ctx.tapped_screen:
            await self._deliver(table, self.boards.redraw(table.id, ctx), ctx)
        else:
            await self.post(table, ctx)

    async def post(self, table: Table, ctx: Context, ping: Iterable[int] = ()) -> None:
        await self._deliver(table, self.boards.post(table.id, ctx, ping), ctx)

    async def refuse(self, table: Table, ctx: Context, refusal: RefusalError) -> None:
        """Say why, and let whoever tapped see how things stand."""
        why = explain(refusal.reason, refusal.facts, ctx.words)
        if ctx.tapped_privately:
            await self.panels.open(table.id, ctx, in_place=True, note=why)
            return self._spawn(self.announce(table))  # The board may be as stale as the panel was.
        if ctx.tapped:
            with suppress(DeliveryError):
                await self.boards.redraw(table.id, ctx, doubt=isinstance(refusal, StaleError))
        await ctx.responder.tell(why)
        return None

    async def redraw_tapped(self, table: Table, ctx: Context, mode: str | None = None) -> None:
        """Redraw the tapped message of an unchanged table: afresh, or with other controls."""
        if ctx.tapped_privately:
            return await self.panels.open(table.id, ctx, in_place=True, mode=mode)
        board = await self.boards.of(table)
        if mode:
            board.mode, board.shown = (table.moved, mode), None
        return await self._show_board(table, self.boards.redraw(table.id, ctx))

    async def keep_aside(self, table: Table, handle: Handle) -> None:
        """Have a private message deleted when the table leaves this position."""
        await self.asides.keep(table, handle)
        await self.asides.clear_outdated(await self._tables.get(table.id))

    async def reset_menu(self, ctx: Context) -> None:
        """After a choice that came to nothing. A table's message is redrawn in its turn."""
        with suppress(RefusalError, StorageError, DeliveryError, UnreadableGameError):
            table, tapped = await self._tables.in_channel(ctx.venue.channel), ctx.tapped
            if tapped and tapped.id == (await self.boards.of(table)).posting.board:
                return await self.boards.redraw(table.id, ctx)
            if tapped and self.panels.is_panel(table.id, ctx.user, tapped.id):
                return await self.panels.open(table.id, ctx, in_place=True)
        return await ctx.responder.reset_menu()

    async def announce(self, table: Table, priority: Priority | None = None) -> None:
        await self._deliver(table, self.boards.redraw(table.id, priority=priority))

    async def remind(self, table: Table, actor: int | None = None) -> None:
        with _unless_erased():
            try:
                await self._reminders.send(table.id, actor)
            except DeliveryError as error:
                log.warning("The reminder of game %d could not be sent: %s", table.id, error)
                self._retry_later(table)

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
        table_ids, self._given_up = self._given_up, set()
        await self.catch_up(table_ids)

    async def abandon(self, channel: int) -> None:
        """End the game of a channel that has been deleted."""
        with suppress(RefusalError), self.withholding():
            table = await self._tables.in_channel(channel)
            ended = await self._tables.change(table.id, lambda t: turns.stop(t, Ending.ABANDONED))
            self._take_over(ended)
            self._store.postings.note_shown(ended.id, ended.revision)

    async def _redraw_or_post(self, table: Table, ctx: Context) -> None:
        """Where the bot is absent and no earlier token works, only this one can show the board."""
        await self.boards.redraw(table.id)
        if ((await self.boards.of(table)).shown or 0) < table.revision:
            await self.boards.post(table.id, ctx)

    def _take_over(self, table: Table) -> None:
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

    async def _redraw_beside(self, table: Table, ctx: Context, answer: Awaitable[None]) -> None:
        """Send the user's own answer, with the board on its way at the same time."""
        if ctx.venue.channel == table.venue.channel:
            (await self.boards.of(table)).learn_from(ctx)
        self._spawn(self._show_board(table, self.boards.redraw(table.id)))
        with suppress(DeliveryError):
            await answer
        if table.venue.external:
            await self._redraw_or_post(table, ctx)

    async def _deliver(
        self, table: Table, board: Awaitable[None], ctx: Context | None = None
    ) -> None:
        """The board and the panels go side by side, so that the next player waits for one call."""
        self._take_over(table)
        has_private = table.id in self.panels or table.id in self.asides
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
            if not await self.pointers.is_current(table):
                self._spawn(self.pointers.refresh(table.id))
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
                self._retry_later(table)
            await self.asides.clear_outdated(table)

    async def _show_board(self, table: Table, board: Awaitable[None]) -> None:
        with _unless_erased():
            try:
                await board
            except DeliveryError as error:
                again = "still cannot" if table.id in self._failures else "could not"
                log.warning("The board of game %d %s be shown: %s", table.id, again, error)
                await self._failed(table, error)

    async def _failed(self, table: Table, error: DeliveryError) -> None:
        if error.passing:  # Nobody can see whose turn it is, so the clock stops.
            self._time.outages.begin(("table", table.id), table.since)
            return self._retry_later(table)
        self._time.outages.end(("table", table.id), self._time.now())  # Only a tap can mend this.
        self._store.postings.note_shown(table.id, table.revision)
        if error.code == Code.UNKNOWN_CHANNEL:
            self._spawn(self.abandon(table.venue.channel))
        return None

    def _retry_later(self, table: Table) -> None:
        def retry() -> None:
            self._retrying.discard(table.id)
            self._spawn(self.announce(table))

        failures = self._failures.get(table.id, 0)
        if failures >= len(RETRY_AFTER) and table.id not in self._retrying:
            self._given_up.add(table.id)
        elif table.id not in self._retrying:
            self._retrying.add(table.id)
            self._failures[table.id] = failures + 1
            self._clock.call_later(RETRY_AFTER[failures], retry)


@contextmanager
def _unless_erased() -> Iterator[None]:
    """The change is committed by now, so nothing here may tell a player that it was not."""
    with suppress(StorageError, RefusalError):
        yield
