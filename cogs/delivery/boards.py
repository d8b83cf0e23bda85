"""Keeping each table's board current.

A table's deliveries take turns, and each draws the table as it is by then. So an older board
never replaces a newer one, and a burst of changes costs one edit. No delivery holds a table's
turn while it waits in the queue, so a tap never waits for a rate limit.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

import discord
from cachetools import LRUCache

from cogs.core.context import Context
from cogs.delivery.attempt import Code, DeliveryError
from cogs.delivery.board import Board
from cogs.delivery.drawing import Drawing
from cogs.delivery.handle import Handle
from cogs.delivery.messenger import Messenger
from cogs.delivery.queue import Priority
from cogs.screens.screen import Screen, Viewer
from data.models.errors import StorageError
from play.app import App
from play.locks import Locks
from play.tables.tables import CACHED_TABLES
from render.words import Words, words_for
from rules.table import Ending, Phase, Table
from rules.venue import Venue

JUST_DRAWN = 3
"""Seconds for which a stale tap is put down to the tapper's lag, and not to the board."""


class Boards:
    """`post` and `redraw` raise `DeliveryError` when every route has failed."""

    def __init__(self, client: discord.Client, app: App) -> None:
        self._app = app
        self._postings = app.postings
        self._clock = app.clock
        self._spawn = app.tasks.spawn
        self._boards = LRUCache[int, Board](2 * CACHED_TABLES)
        self._locks = Locks()
        self._queued: dict[int, Priority] = {}
        self.messenger = Messenger(client, app.names, app.clock)

    async def post(self, table_id: int, ctx: Context) -> None:
        """Show the board anew, at the bottom of the channel."""
        async with self.locked(table_id, ctx) as (table, board):
            if ctx.venue.channel == table.venue.channel:
                screen = await self._screen(table, board)
                if await board.post(screen, ctx.responder):
                    return self._note_drawn(table, board, screen)
            board.lost, board.shown = True, None
        return await self._through_channel(table)

    async def redraw(
        self,
        table_id: int,
        tap: Context | None = None,
        *,
        force: bool = False,
        priority: Priority | None = None,
    ) -> None:
        """Bring the board up to date where it is. With `force`, even if it seems to be."""
        async with self.locked(table_id, tap) as (table, board):
            if (
                table.terms.tournament
                and table.ending is Ending.EXPIRED
                and not board.posting.board
            ):
                return self._postings.note_shown(table)  # With no board, nobody forfeits it.
            responder = tap.responder if tap else None
            tapped, current = tap.tapped.id if tap and tap.tapped else 0, board.posting.board or 0
            if responder and tapped < current:  # An old board, which could not be deleted then.
                await responder.hold_on()
                board.replaced.append((tapped, Handle(responder.token, tapped)))
                responder = None
            force = force and self._clock.now() - board.drawn > JUST_DRAWN
            keeps_choice = bool(responder and tap and tap.chose)  # Until the message is edited.
            if board.shown == table.revision and not (tapped > current or force or keeps_choice):
                return None
            if responder or board.has_token:
                menus = tap.interaction.id if tap and board.shown == table.revision else None
                screen = await self._screen(table, board, menus)
                if await board.edit(screen, responder) or (
                    tap and board.needs_posting and await board.post(screen, tap.responder)
                ):
                    return self._note_drawn(table, board, screen)
            if board.shown == table.revision:
                board.shown = None
        return await self._through_channel(table, priority)

    async def redraw_clock(self, seen: Table) -> None:
        """By a token, or else behind every move in the queue. Not once the turn has passed."""
        board = await self.of(seen)
        if board.has_token:
            with suppress(DeliveryError):
                return await self._edit_clock(seen, by_token=True)
        edit = partial(self._edit_clock, seen, by_token=False)
        return await self.messenger.in_turn(seen.venue, "edit", Priority.COUNTDOWN, edit)

    async def _edit_clock(self, seen: Table, *, by_token: bool) -> None:
        async with self.locked(seen.id) as (table, board):
            drawing, message, time = board.drawing, board.editable, self._app.time
            same_turn = table.phase is Phase.PLAYING and table.position_id == seen.position_id
            current = same_turn and board.shown == table.revision
            if not (current and message and drawing) or drawing.is_fresh(time):
                return
            screen, board.clock_edit = drawing.screen(table, time), message
        try:
            if by_token and board.handle:
                await board.handle.edit(screen)
            else:
                await self.messenger.edit_now(table.venue, message, screen)
        except DeliveryError as error:
            gone = error.may_land_late or error.code == Code.UNKNOWN_MESSAGE
            if gone and board.posting.board == message:
                board.lost, board.shown = True, None
            raise
        finally:
            if board.clock_edit == message:
                board.clock_edit = None

    @asynccontextmanager
    async def locked(
        self, table_id: int, ctx: Context | None = None
    ) -> AsyncIterator[tuple[Table, Board]]:
        """The table as it is now, and its board, to which nobody else delivers meanwhile."""
        async with self._locks[table_id]:
            board = await self.of(table := await self._postings.table(table_id))
            if ctx:
                board.learn_from(ctx)
            try:
                yield await self._postings.table(table_id), board
            finally:
                await self.save(table_id, board)
                while board.replaced:
                    self.delete_soon(table.venue, *board.replaced.pop())

    async def of(self, table: Table) -> Board:
        if board := self._boards.get(table.id):
            return board
        board = Board(await self._postings.load(table.id))
        return self._boards.setdefault(table.id, board)

    async def save(self, table_id: int, board: Board) -> None:
        with suppress(StorageError):  # The next delivery tries again.
            if (posting := board.posting) != board.stored:
                await self._postings.save(table_id, posting)
                board.stored = posting

    def delete_soon(self, venue: Venue, message: int, handle: Handle | None) -> None:
        async def delete() -> None:
            if not (handle and await handle.delete()):
                await self.messenger.delete(venue, message)

        self._spawn(delete())

    async def words(self, table: Table) -> Words:
        """The language of a table's public messages."""
        settings = await self._app.choices.settings(table.venue.server)
        return words_for(settings.language or (await self.of(table)).posting.locale)

    async def _viewer(self, table: Table, board: Board) -> Viewer:
        return Viewer(
            await self.words(table),
            board.posting.attach and not board.pictures_refused,
            shown=board.shown,
            ticks=board.ticks[1] if board.ticks[0] == table.position_id else 0,
            waking=self._app.scheduler.waits_for_compiler(table),
        )

    async def link(self, table: Table) -> str:
        venue = table.venue
        server = venue.server if venue.in_server else venue.guild or "@me"
        place = (server, venue.channel, (await self.of(table)).posting.board)
        return "/".join(["https://discord.com/channels", *map(str, filter(None, place))])

    async def _through_channel(self, table: Table, priority: Priority | None = None) -> None:
        """A table has one place in the queue, unless a more urgent change needs a better one."""
        if priority is None:
            priority = Priority.TIMED_BOARD if table.terms.pace.timed else Priority.BOARD
        if table.venue.external or self._queued.get(table.id, Priority.CLEAN_UP) <= priority:
            return
        self._queued[table.id] = priority
        try:
            while (board := await self.of(table)).shown != table.revision:
                draw = partial(self._draw_in_channel, table.id)
                await self.messenger.update(table.venue, priority, draw, new=not board.editable)
                table = await self._postings.table(table.id)
        finally:
            self._queued.pop(table.id, None)

    async def _draw_in_channel(self, table_id: int) -> bool:
        async with self.locked(table_id) as (table, board):
            if board.shown == table.revision:
                return True
            screen = await self._screen(table, board)
            message = await self.messenger.put_now(table.venue, board.editable, screen)
            if message:
                board.now_in(message, board.handle if board.editable else None)
                self._note_drawn(table, board, screen)
            board.lost = not message
            return not board.lost

    async def _screen(self, table: Table, board: Board, menus: int | None = None) -> Screen:
        time = self._app.time
        board.drawing = Drawing(await self._viewer(table, board), time.now(), menus=menus)
        return board.drawing.screen(table, time)

    def _note_drawn(self, table: Table, board: Board, screen: Screen) -> None:
        if screen.refusal == Code.MISSING_PERMISSIONS:
            board.posting = replace(board.posting, attach=False)
        elif screen.refusal not in (None, Code.UPLOADS_LIMITED):  # That is the server's, and ends.
            board.pictures_refused = True
        board.shown, board.drawn = table.revision, self._clock.now()
        self._postings.note_shown(table)
