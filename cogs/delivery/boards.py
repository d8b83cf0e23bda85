"""Keeping each table's board current.

A table's deliveries take turns, and each draws the table as it is by then. So an older board
never replaces a newer one, and a burst of changes costs one edit.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import discord
from cachetools import LRUCache

from cogs.core.context import Context
from cogs.delivery.attempt import Code, DeliveryError
from cogs.delivery.board import Board
from cogs.delivery.handle import Handle
from cogs.screens.screen import Screen, Viewer
from cogs.screens.table import table_screen
from data.database import StorageError
from data.store import Store
from play.clock import Clock
from play.locks import Locks
from play.tables import CACHED_TABLES, Tables
from render.words import words_for
from rules.table import Table

JUST_DRAWN = 3
"""Seconds for which a stale tap is put down to the tapper's lag, and not to the board."""


class Boards:
    """`post` and `redraw` raise `DeliveryError`."""

    def __init__(self, client: discord.Client, store: Store, tables: Tables, clock: Clock) -> None:
        self._client = client
        self._store = store
        self._tables = tables
        self._clock = clock
        self._boards = LRUCache[int, Board](2 * CACHED_TABLES)
        self._locks = Locks()

    async def post(self, table_id: int, ctx: Context, ping: Iterable[int] = ()) -> None:
        async with self.turn_at(table_id, ctx) as (table, board):
            answer = ctx.responder if ctx.venue == table.venue else None
            await self._draw(table, board, lambda screen: board.post(screen, answer, ping))

    async def redraw(
        self, table_id: int, tap: Context | None = None, *, doubt: bool = False
    ) -> None:
        """Bring the board up to date where it is. With `doubt`, even if it seems to be."""
        async with self.turn_at(table_id, tap) as (table, board):
            answer = tap.responder if tap else None
            tapped, current = tap.tapped.id if tap and tap.tapped else 0, board.posting.board or 0
            if answer and tapped < current:  # An old board, which could not be taken away then.
                await answer.hold_on()
                await board.delete(tapped, Handle(answer.token, tapped))
                answer = None
            doubt = doubt and self._clock.now() - board.drawn > JUST_DRAWN
            if board.shown != table.revision or tapped > current or doubt:
                await self._draw(table, board, lambda screen: board.edit(screen, answer))

    @asynccontextmanager
    async def turn_at(
        self, table_id: int, ctx: Context | None = None
    ) -> AsyncIterator[tuple[Table, Board]]:
        """The table as it is now, and its board, to which nobody else delivers meanwhile."""
        async with self._locks[table_id]:
            board = await self.of(await self._tables.get(table_id))
            if ctx:
                board.posting = replace(board.posting, locale=ctx.locale, attach=ctx.can_attach)
            try:
                yield await self._tables.get(table_id), board
            finally:
                with suppress(StorageError):  # The next delivery tries again.
                    if board.posting != board.stored:
                        await self._store.postings.save(table_id, board.posting)
                        board.stored = board.posting

    async def of(self, table: Table) -> Board:
        if board := self._boards.get(table.id):
            return board
        channel = self._client.get_partial_messageable(table.venue.channel)
        board = Board(channel, await self._store.postings.load(table.id), self._clock)
        return self._boards.setdefault(table.id, board)

    async def viewer(self, table: Table, board: Board) -> Viewer:
        settings = await self._store.choices.settings(table.venue.server)
        return Viewer(words_for(settings.language or board.posting.locale), board.posting.attach)

    async def link(self, table: Table) -> str:
        server = "@me" if table.venue.direct else table.venue.server
        place = (server, table.venue.channel, (await self.of(table)).posting.board)
        return "/".join(["https://discord.com/channels", *map(str, filter(None, place))])

    async def _draw(
        self, table: Table, board: Board, deliver: Callable[[Screen], Awaitable[None]]
    ) -> None:
        viewer = replace(await self.viewer(table, board), shown=board.shown)
        screen = table_screen(table, viewer, self._tables.time)
        try:
            await deliver(screen)
        except DeliveryError as error:
            if error.code != Code.MISSING_PERMISSIONS or not screen.has_files:
                raise
            board.posting = replace(board.posting, attach=False)
            await deliver(table_screen(table, replace(viewer, attach=False), self._tables.time))
        board.shown, board.drawn = table.revision, self._clock.now()
        self._store.postings.note_shown(table.id, table.revision)
