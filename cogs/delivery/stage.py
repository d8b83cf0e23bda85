"""Showing a table everywhere that it is seen. No game ever waits on this, or fails by it."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any

import discord

from cogs import permissions
from cogs.delivery.attempt import Code, DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.panels import Panels
from cogs.delivery.reminders import Reminders
from cogs.visit import Visit
from data.database import StorageError
from data.store import Store
from play import turns
from play.clock import Clock
from play.refusal import RefusalError, StaleError
from play.tables import Tables
from render.text.refusals import explain
from rules.table import Ending, Table

log = logging.getLogger(__name__)

RETRY_AFTER = (10, 60, 600)
"""Seconds between tries at a board while Discord is unwell. After the last, a tap redraws it."""

Spawn = Callable[[Coroutine[Any, Any, None]], None]


class Stage:
    def __init__(
        self, client: discord.Client, store: Store, tables: Tables, clock: Clock, spawn: Spawn
    ) -> None:
        self._store = store
        self._tables = tables
        self._clock = clock
        self._spawn = spawn
        self._retrying: set[int] = set()
        self.boards = Boards(client, store, tables, clock)
        self.panels = Panels(tables, clock)
        self._reminders = Reminders(store, self.boards)

    async def show(self, table: Table, visit: Visit) -> None:
        """After a change. A tap redraws its own message; a command moves the board down."""
        if not visit.tapped:
            return await self.post(table, visit)
        if visit.tapped_privately:
            with suppress(DeliveryError):
                await self.panels.open(table.id, visit, in_place=True)
            return await self.announce(table)
        return await self._deliver(table, self.boards.redraw(table.id, visit), visit)

    async def post(self, table: Table, visit: Visit, ping: Iterable[int] = ()) -> None:
        await self._deliver(table, self.boards.post(table.id, visit, ping), visit)

    async def refuse(self, table: Table, visit: Visit, refusal: RefusalError) -> None:
        """Say why, and let whoever tapped see how things stand."""
        why = explain(refusal.reason, refusal.facts, visit.words)
        if visit.tapped_privately:
            await self.panels.open(table.id, visit, in_place=True, note=why)
            return await self.announce(table)  # A panel that was behind hints that the board is.
        if visit.tapped:
            with suppress(DeliveryError):
                await self.boards.redraw(table.id, visit, doubt=isinstance(refusal, StaleError))
        await visit.answer.tell(why)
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
        """End the game of a channel that is no more."""
        with suppress(RefusalError):
            table = await self._tables.in_channel(channel)
            ended = await self._tables.change(table.id, lambda t: turns.stop(t, Ending.ABANDONED))
            self._store.postings.note_shown(ended.id, ended.revision)

    async def _deliver(
        self, table: Table, board: Awaitable[None], visit: Visit | None = None
    ) -> None:
        # The change is committed by now, so nothing here may tell the player that it was not.
        with suppress(StorageError):
            try:
                await board
            except DeliveryError as error:
                await self._failed(table, error)
            if visit:
                await visit.answer.finish()
                await self._name_missing_permissions(table, visit)
            await self.panels.refresh(table)
            await self._reminders.clear(table)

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

    async def _name_missing_permissions(self, table: Table, visit: Visit) -> None:
        board, missing = await self.boards.of(table), permissions.missing(visit, table)
        told, board.missing = board.missing, missing
        if missing and missing != told:
            note = visit.words(
                "note-missing-permissions",
                permissions=permissions.named(missing, visit),
                count=len(missing),
                loss="pictures" if missing == ["attach_files"] else "reminders",
            )
            with suppress(DeliveryError):
                await visit.answer.tell(note)
