"""Each player's private message of a table: a farm hand, or a copy of the boop board.

Only an interaction's token reaches such a message, so it follows the game for 15 minutes after
its owner's last tap, and not across a restart. Its buttons work for good.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from cachetools import TTLCache

from cogs.core.context import Context
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import TOKEN_LIFE, Handle, Token
from cogs.screens.screen import Screen, Viewer
from cogs.screens.table import table_screen
from play.clock import Clock
from play.locks import Locks
from play.tables import CACHED_TABLES, Tables
from rules.table import Phase, Table


@dataclass(slots=True)
class Panel:
    viewer: Viewer
    token: Token
    handle: Handle | None = None
    """`None` while its owner waits in the lobby."""
    shown: int | None = None


class Panels:
    def __init__(self, tables: Tables, clock: Clock) -> None:
        self._tables = tables
        self._clock = clock
        self._panels = TTLCache[tuple[int, int], Panel](4 * CACHED_TABLES, TOKEN_LIFE, clock.now)
        self._unsafe = TTLCache[int, bool](CACHED_TABLES, TOKEN_LIFE, clock.now)
        """Messages with an edit on its way that could overwrite any later one."""
        self._locks = Locks()

    def promise(self, table: Table, ctx: Context) -> None:
        """Hand the user their cards unasked, when they are dealt."""
        if table.game.hidden_cards and ctx.venue == table.venue:
            self._panels[table.id, ctx.user] = Panel(ctx.viewer, ctx.responder.token)

    async def open(
        self, table_id: int, ctx: Context, *, in_place: bool, note: str | None = None
    ) -> None:
        """Answer with the panel, as a new message or over the tapped one, and remove the old."""
        key = table_id, ctx.user
        async with self._locks[key]:
            table = await self._tables.get(table_id)
            screen = table_screen(table, ctx.viewer, self._tables.time, note)
            if in_place and ctx.tapped and ctx.tapped.id not in self._unsafe:
                with self._editing(ctx.tapped.id):
                    handle = await ctx.responder.replace(screen)
            else:
                handle = await ctx.responder.tell(screen)
            old = self._panels.get(key)
            self._panels[key] = Panel(ctx.viewer, handle.token, handle, table.revision)
        if old and old.handle and old.handle.message != handle.message:
            await _delete(old.handle)

    async def refresh(self, table: Table) -> None:
        keys = [(table.id, seat.user) for seat in table.seats if seat.user]
        if table.dealt and (live := [key for key in keys if key in self._panels]):
            await asyncio.gather(*map(self._refresh, live))

    async def _refresh(self, key: tuple[int, int]) -> None:
        async with self._locks[key]:
            table, panel = await self._tables.get(key[0]), self._panels.get(key)
            if not panel or panel.shown == table.revision:
                return
            screen = table_screen(
                table, replace(panel.viewer, shown=panel.shown), self._tables.time
            )
            try:
                await self._deliver(panel, screen)
                panel.shown = table.revision
            except DeliveryError as error:
                if not error.passing:
                    self._panels.pop(key, None)
            if table.phase is Phase.OVER:
                self._panels.pop(key, None)

    async def _deliver(self, panel: Panel, screen: Screen) -> None:
        if (old := panel.handle) and old.message not in self._unsafe:
            with self._editing(old.message):
                await old.edit(screen)
            return
        panel.handle = await panel.token.follow_up(screen)
        if old:
            await _delete(old)

    @contextmanager
    def _editing(self, message: int) -> Iterator[None]:
        try:
            yield
        except DeliveryError as error:
            if error.may_land_late:
                self._unsafe[message] = True
            raise


async def _delete(handle: Handle) -> None:
    with suppress(DeliveryError):
        await handle.delete()
