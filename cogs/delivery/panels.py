"""Private messages of a table: a hand, a player's copy of the board, or a spectator's.

Only an interaction's token reaches such a message, so it follows the game for 15 minutes after
its owner's last tap, and not across a restart. Its buttons work for good.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from cachetools import LRUCache, TTLCache

from cogs.core.context import Context
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.drawing import Drawing
from cogs.delivery.handle import TOKEN_LIFE, Handle, Token
from cogs.screens.screen import Viewer
from play.app import App
from play.locks import Locks
from play.tables.tables import CACHED_TABLES
from rules.table import Phase, Table

_MOST_PANELS = 12
"""Of one table. Each costs a picture a move, so later spectators have to tap Refresh."""


@dataclass(slots=True)
class Panel:
    viewer: Viewer
    token: Token
    handle: Handle | None = None
    """`None` while its owner waits in the lobby."""
    shown: int | None = None
    pictures_refused: bool = False
    drawing: Drawing | None = None


class Panels:
    """Each person has one panel of a table. Opening another deletes the first."""

    def __init__(self, app: App) -> None:
        self._app = app
        clock = app.clock
        self._panels = TTLCache[int, dict[int, Panel]](4 * CACHED_TABLES, TOKEN_LIFE, clock.now)
        self._being_edited: set[int] = set()
        self._in_doubt = TTLCache[int, bool](CACHED_TABLES, TOKEN_LIFE, clock.now)
        """Messages whose edit got no answer, and may still arrive."""
        self._ticks = LRUCache[tuple[int, int], int](CACHED_TABLES)
        """By table and position: the mover's `Viewer.ticks`, which may be ahead of their panel."""
        self._locks = Locks()

    def __contains__(self, table_id: int) -> bool:
        return table_id in self._panels

    def ticks(self, table: Table, *, default: int = 0) -> int:
        return self._ticks.get((table.id, table.position_id), default)

    def set_ticks(self, table: Table, ticks: int) -> None:
        self._ticks[table.id, table.position_id] = ticks

    async def send_when_dealt(self, table: Table, ctx: Context) -> None:
        """Give a player their hand unasked, as a follow-up to an interaction that is answered."""
        if table.private_hands and ctx.venue.channel == table.venue.channel:
            async with self._locks[table.id, ctx.user]:
                old = self._panels.get(table.id, {}).get(ctx.user)
                if ctx.user in table.people and not (old and old.handle):
                    self._keep(table, ctx.user, Panel(ctx.viewer, ctx.responder.token))

    def is_panel(self, table_id: int, user: int, message: int) -> bool:
        panel = self._panels.get(table_id, {}).get(user)
        return bool(panel and panel.handle and panel.handle.message == message)

    async def open(
        self,
        table_id: int,
        ctx: Context,
        *,
        in_place: bool,
        note: str | None = None,
    ) -> None:
        """Answer with the panel, as a new message or over the tapped one, and remove the old."""
        async with self._locks[table_id, ctx.user]:
            table = await self._app.postings.table(table_id, ctx.user)
            old = self._panels.get(table_id, {}).get(ctx.user)
            refused = bool(old and old.pictures_refused)
            own = ctx.viewer
            viewer = replace(own, attach=own.attach and not refused, ticks=self.ticks(table))
            menus = ctx.interaction.id if ctx.chose else None
            drawing = Drawing(viewer, self._app.time.now(), note, menus)
            screen = drawing.screen(table, self._app.time)
            if in_place and ctx.tapped and self._is_safe(ctx.tapped.id):
                with self._editing(ctx.tapped.id):
                    handle = await ctx.responder.replace(screen)
            else:
                handle = await ctx.responder.tell(screen)
            refused = refused or screen.refusal is not None
            panel = Panel(own, handle.token, handle, table.revision, refused, drawing)
            self._keep(table, ctx.user, panel)
        if old and old.handle and old.handle.message != handle.message:
            await old.handle.delete()

    async def refresh(self, table: Table) -> bool:
        """Returns whether all are current."""
        return all(await asyncio.gather(*(self._refresh(table.id, u) for u in self.owners(table))))

    def owners(self, table: Table) -> list[int]:
        """The next player comes first."""
        users = self._panels.get(table.id, ()) if table.dealt else ()
        return sorted(users, key=lambda user: not table.waits_for(user))

    async def redraw_clock(self, seen: Table, user: int) -> None:
        """Raises `DeliveryError`. Whatever is drawn while the edit is on its way goes anew."""
        async with self._locks[seen.id, user]:
            table, time = await self._app.postings.table(seen.id, user), self._app.time
            panel = self._panels.get(table.id, {}).get(user)
            if not (panel and (handle := panel.handle) and (drawing := panel.drawing)):
                return
            current = table.position_id == seen.position_id and panel.shown == table.revision
            editable = panel.token.alive and self._is_safe(handle.message)
            if not (current and editable) or drawing.is_fresh(time):
                return
            screen = drawing.screen(table, time)
        try:
            with self._editing(handle.message):
                await handle.edit(screen)
        finally:
            if handle.message in self._in_doubt:  # The next `refresh` sends it anew.
                panel.shown = None

    async def restyle(self, table: Table, ctx: Context) -> None:
        """The user's preferences have changed."""
        if panel := self._panels.get(table.id, {}).get(ctx.user):
            panel.viewer, panel.shown = replace(ctx.viewer, attach=panel.viewer.attach), None
            await self.refresh(table)

    def invalidate(self, table_id: int) -> None:
        """Have the next `refresh` redraw them, although the table has not changed."""
        for panel in self._panels.get(table_id, {}).values():
            panel.shown = None

    def _keep(self, table: Table, user: int, panel: Panel) -> None:
        panels = self._panels.get(table.id, {})
        panels = {each: kept for each, kept in panels.items() if kept.token.alive}
        if user in panels or user in table.people or len(panels) < _MOST_PANELS:
            self._panels[table.id] = panels | {user: panel}

    def _drop(self, table_id: int, user: int) -> None:
        self._panels.get(table_id, {}).pop(user, None)

    async def _refresh(self, table_id: int, user: int) -> bool:
        async with self._locks[table_id, user]:
            table = await self._app.postings.table(table_id, user)
            panel = self._panels.get(table_id, {}).get(user)
            if not panel or panel.shown == table.revision:
                return True
            left_the_lobby = not panel.handle and table.seat_of(user) is None
            if left_the_lobby or not panel.token.alive:
                self._drop(table_id, user)
                return True
            try:
                await self._deliver(table, panel)
            except DeliveryError as error:
                if error.passing:
                    return False
                self._drop(table_id, user)
            if table.phase is Phase.OVER:
                self._drop(table_id, user)
        return True

    async def _deliver(self, table: Table, panel: Panel) -> None:
        attach = panel.viewer.attach and not panel.pictures_refused
        viewer = replace(panel.viewer, attach=attach, shown=panel.shown, ticks=self.ticks(table))
        panel.drawing = Drawing(viewer, self._app.time.now())
        screen = panel.drawing.screen(table, self._app.time)
        if (old := panel.handle) and self._is_safe(old.message):
            with self._editing(old.message):
                await old.edit(screen)
        else:
            panel.handle = await panel.token.follow_up(screen)
            if old:
                await old.delete()
        panel.shown = table.revision
        if screen.refusal is not None:
            panel.pictures_refused = True

    def _is_safe(self, message: int) -> bool:
        """No edit is on its way to the message that could overwrite a later one."""
        return message not in self._being_edited and message not in self._in_doubt

    @contextmanager
    def _editing(self, message: int) -> Iterator[None]:
        self._being_edited.add(message)
        try:
            yield
        except DeliveryError as error:
            if error.may_land_late:
                self._in_doubt[message] = True
            raise
        finally:
            self._being_edited.discard(message)
