"""Everything that happens without a tap: deadlines, and the moves that the bot makes itself."""

import asyncio
import logging
import math
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, Protocol

from ai.pool import EnginePool
from data.database import StorageError
from data.games import UnreadableGameError
from data.store import Store
from play import pace, turns
from play.clock import Clock, Timer
from play.refusal import RefusalError
from play.tables import AT_ONCE, Tables
from rules.table import Phase, Table

log = logging.getLogger(__name__)

HEARTBEAT = 10
"""Seconds between records of the game clock. A crash gives players at most this much extra."""
SERVER_DATA_KEPT = 30 * pace.DAY
MAX_FAILURES = 5


class Herald(Protocol):
    """Tells the players what the scheduler has done."""

    async def announce(self, table: Table) -> None: ...

    async def remind(self, table: Table) -> None: ...


class Scheduler:
    def __init__(
        self, tables: Tables, store: Store, clock: Clock, thinkers: EnginePool, herald: Herald
    ) -> None:
        self._tables = tables
        self._store = store
        self._clock = clock
        self._thinkers = thinkers
        self._herald = herald
        self._running = False
        self._timer: Timer | None = None
        self._wakes_at = math.inf
        self._beat_at = -math.inf
        self._tasks: set[asyncio.Task[None]] = set()
        self._attending: set[int] = set()
        self._failures: dict[int, int] = {}
        tables.on_saved = self._watch

    async def start(self) -> None:
        """Set the game clock to where it last stood, and see to whatever is waiting."""
        if reading := await self._store.recall("game-clock"):
            self._tables.time.set(float(reading))
        self._running = True
        self.spawn(self._tick())

    async def stop(self) -> None:
        """What is cut short here is still due, and is done after the next start."""
        if not self._running:
            return
        self._running = False
        if self._timer:
            self._timer.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StorageError):
            await self._beat()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run work in the background until it ends or the scheduler stops."""
        if not self._running:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _watch(self, table: Table) -> None:
        self._failures.pop(table.id, None)
        if table.due is None:
            return
        wait = table.due - self._tables.time.now()
        if wait <= 0:
            self._attend_soon(table.id)
        else:
            self._wake_in(wait)

    def _wake_in(self, seconds: float) -> None:
        if self._running and self._clock.now() + seconds < self._wakes_at:
            if self._timer:
                self._timer.cancel()
            self._wakes_at = self._clock.now() + seconds
            self._timer = self._clock.call_later(seconds, lambda: self.spawn(self._tick()))

    async def _tick(self) -> None:
        self._wakes_at = math.inf
        self._wake_in(HEARTBEAT)
        try:
            now = self._tables.time.now()
            if abs(self._clock.now() - self._beat_at) >= HEARTBEAT / 2:
                await self._beat()
            for table_id in await self._store.games.due_by(now):
                self._attend_soon(table_id)
            if (due := await self._store.games.next_due(now)) is not None:
                self._wake_in(max(due - self._tables.time.now(), 0.25))
            if await self._store.erasure.erase_removed(self._clock.now() - SERVER_DATA_KEPT):
                self._tables.clear_cache()
                self._store.choices.clear_cache()
                self._wake_in(1)
        except StorageError as error:
            log.warning("The database cannot be written, so the clocks wait: %s", error)
        except Exception:
            log.exception("The scheduler failed, and will try again")

    async def _beat(self) -> None:
        with self._tables.writing():
            await self._store.remember("game-clock", repr(self._tables.time.now()))
        await self._store.postings.flush()
        self._beat_at = self._clock.now()

    def _attend_soon(self, table_id: int) -> None:
        if table_id not in self._attending and self._failures.get(table_id, 0) < MAX_FAILURES:
            self._attending.add(table_id)
            self.spawn(self._attend(table_id))

    async def _attend(self, table_id: int) -> None:
        """Do all that is due, then announce it once: a row of computers costs one edit."""
        before = table = None
        try:
            before = table = await self._tables.get(table_id)
            while table.due is not None and table.due <= self._tables.time.now():
                table = await self._step(table)
        except StorageError as error:
            log.warning("Game %d waits for the database: %s", table_id, error)
        except Exception as error:
            log.exception("Game %d could not be attended to", table_id)
            hopeless = isinstance(error, UnreadableGameError | RefusalError)
            tried = self._failures.get(table_id, 0)
            self._failures[table_id] = MAX_FAILURES if hopeless else tried + 1
        finally:
            self._attending.discard(table_id)
        if before and table and table.revision != before.revision:
            await self._herald.announce(table)
        if before and table and _newly_reminded(before, table):
            await self._herald.remind(table)

    async def _step(self, seen: Table) -> Table:
        if seen.due != AT_ONCE:
            return await self._tables.change(seen.id, self._lapse)
        view = seen.state.view(seen.state.turn)
        level = seen.mover.computer
        move = await self._thinkers.move(view, level) if level else view.legal_moves()[0]

        def make_unless_late(table: Table) -> Table:
            current = table.phase is Phase.PLAYING and table.moved == seen.moved
            return turns.move(table, move) if current else table

        return await self._tables.change(seen.id, make_unless_late)

    def _lapse(self, table: Table) -> Table:
        return table if table.due == AT_ONCE else pace.lapse(table, self._tables.time.now())


def _newly_reminded(before: Table, table: Table) -> bool:
    again = before.reminded and before.moved == table.moved
    return table.phase is Phase.PLAYING and table.reminded and not again
