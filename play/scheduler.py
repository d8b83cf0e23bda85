"""Acting on tables whose deadline has come. The bot's own move is a deadline that is due now."""

import logging
import math
from contextlib import suppress

from ai.pool import EnginePool
from data.database import StorageError
from data.games import UnreadableGameError
from data.store import Store
from play import pace, turns
from play.clock import Clock
from play.events import TableChanged
from play.refusal import RefusalError
from play.tables import Tables
from play.tasks import Periodic
from rules.table import Phase, Table

log = logging.getLogger(__name__)

HEARTBEAT = 10
"""Seconds between records of the game clock. A crash gives players at most this much extra."""
MAX_FAILURES = 5


class Scheduler:
    """Commits what is due. Like any other change, that reaches Discord through the events."""

    def __init__(self, tables: Tables, store: Store, clock: Clock, engines: EnginePool) -> None:
        self._tables = tables
        self._store = store
        self._clock = clock
        self._engines = engines
        self._ticks = Periodic(clock, HEARTBEAT, self._tick)
        self._saved_at = -math.inf
        self._attending: set[int] = set()
        self._failures: dict[int, int] = {}
        tables.events.subscribe(self._on_change)

    async def start(self) -> None:
        """Set the game clock to where it last stood, and see to whatever is waiting."""
        if reading := await self._store.recall("game-clock"):
            self._tables.time.set(float(reading))
        self._ticks.start()

    async def stop(self) -> None:
        """What is cut short here is still due, and is done after the next start."""
        if self._ticks.running:
            await self._ticks.stop()
            with suppress(StorageError):
                await self._save_clock()

    def _on_change(self, event: TableChanged) -> None:
        table = event.after
        self._failures.pop(table.id, None)
        if table.due is None:
            return
        wait = table.due - self._tables.time.now()
        if wait <= 0:
            self._attend_soon(table.id)
        else:
            self._ticks.run_within(wait)

    async def _tick(self) -> None:
        now = self._tables.time.now()
        if abs(self._clock.elapsed() - self._saved_at) >= HEARTBEAT / 2:
            await self._save_clock()
        for table_id in await self._store.games.due_by(now):
            self._attend_soon(table_id)
        if (due := await self._store.games.next_due(now)) is not None:
            self._ticks.run_within(max(due - self._tables.time.now(), 0.25))

    async def _save_clock(self) -> None:
        with self._tables.writing():
            await self._store.remember("game-clock", repr(self._tables.time.now()))
        self._saved_at = self._clock.elapsed()

    def _attend_soon(self, table_id: int) -> None:
        given_up = self._failures.get(table_id, 0) >= MAX_FAILURES
        if self._ticks.running and table_id not in self._attending and not given_up:
            self._attending.add(table_id)
            self._ticks.tasks.spawn(self._attend(table_id))

    async def _attend(self, table_id: int) -> None:
        try:
            table = await self._tables.get(table_id)
            while table.due is not None and table.due <= self._tables.time.now():
                table = await (self._move(table) if table.automatic else self._lapse(table))
        except StorageError as error:
            log.warning("Game %d waits for the database: %s", table_id, error)
        except Exception as error:
            log.exception("Game %d could not be attended to", table_id)
            hopeless = isinstance(error, UnreadableGameError | RefusalError)
            tried = self._failures.get(table_id, 0)
            self._failures[table_id] = MAX_FAILURES if hopeless else tried + 1
        finally:
            self._attending.discard(table_id)

    async def _move(self, seen: Table) -> Table:
        view, level = seen.state.view(seen.turn), seen.mover.computer
        move = await self._engines.move(view, level) if level else view.legal_moves()[0]

        def make_unless_late(table: Table) -> Table:
            current = table.phase is Phase.PLAYING and table.moved == seen.moved
            return turns.move(table, move) if current else table

        return await self._tables.change(seen.id, make_unless_late)

    async def _lapse(self, seen: Table) -> Table:
        def lapse(table: Table) -> Table:
            return table if table.automatic else pace.lapse(table, self._tables.time.now())

        return await self._tables.change(seen.id, lapse)
