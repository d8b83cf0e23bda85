"""Acting on tables whose deadline has come. The bot's own move is a deadline that is due now."""

import logging
import math
from contextlib import suppress
from typing import Protocol

from ai.pool import EnginePool
from data.models.errors import StorageError, UnreadableGameError
from data.store import Store
from play.refusal import RefusalError
from play.tables import pace, turns
from play.tables.events import TableChanged
from play.tables.tables import Tables
from play.tasks import CoalescedRuns, Periodic
from play.time.clock import Clock
from play.time.outages import Scope
from rules.level import Level
from rules.table import Phase, Table
from rules.venue import Venue

log = logging.getLogger(__name__)

HEARTBEAT = 10
"""Seconds between records of the game clock. A crash gives players at most this much extra."""
MAX_FAILURES = 5
REPLY_PAUSE = 1.6
"""The least seconds before a computer replies, so that a player sees what their own move did."""


class Link(Protocol):
    """The connection on which players are heard."""

    async def is_up(self, venue: Venue) -> bool:
        """Whether Discord answers now, and has therefore passed on every earlier move."""


class Scheduler:
    """Commits what is due. Like any other change, that reaches Discord through the events."""

    def __init__(self, tables: Tables, store: Store, clock: Clock, engines: EnginePool) -> None:
        self._tables = tables
        self._time = tables.time
        self._store = store
        self._clock = clock
        self._engines = engines
        self._ticks = Periodic(clock, HEARTBEAT, self._tick)
        self._saved_at = -math.inf
        self._saved_outages = "[]"
        self._runs = CoalescedRuns(self._attend, lambda work: self._ticks.tasks.spawn(work))
        self._failures: dict[int, int] = {}
        self._stopped: dict[int, list[Scope]] = {}
        """The tables that are due, but in an outage."""
        self.link: Link | None = None
        """Asked before a turn is timed out. A simulator has none."""
        tables.events.subscribe(self._on_change)

    async def start(self) -> None:
        """Set the game clock to where it last stood, and see to whatever is waiting."""
        if reading := await self._store.recall("game-clock"):
            self._time.set(float(reading))
        self._saved_outages = await self._store.recall("outages") or "[]"
        self._time.outages.restore(self._saved_outages, self._time.now())
        self._ticks.start()

    async def stop(self) -> None:
        """What is cut short here is still due, and is done after the next start."""
        if self._ticks.running:
            await self._ticks.stop()
            with suppress(StorageError):
                await self._save_clock()

    def any_timed(self) -> bool:
        return self._tables.any_timed()

    async def countdowns(self) -> list[tuple[int, Venue]]:
        """The live tables whose boards show a countdown, the nearest deadline first."""
        return await self._store.games.timed_places()

    def waits_for_compiler(self, table: Table) -> bool:
        """Whether a computer is to move there, and cannot until it has been compiled."""
        if self._engines.is_ready(table.game.name) or table.phase is not Phase.PLAYING:
            return False
        skill = _skill(table)
        return skill is not None and self._engines.must_wait(table.state.view(None), skill)

    def wake(self) -> None:
        """An outage has ended."""
        if self._stopped:
            self._ticks.run_within(0)

    def _on_change(self, event: TableChanged) -> None:
        table = event.after
        self._failures.pop(table.id, None)
        self._stopped.pop(table.id, None)
        if table.due is None:
            return
        wait = table.due - self._time.now()
        if wait <= 0:
            self._attend_soon(table.id)
        else:
            self._ticks.run_within(wait)

    async def _tick(self) -> None:
        now = self._time.now()
        if abs(self._clock.elapsed() - self._saved_at) >= HEARTBEAT / 2:
            await self._save_clock()
        self._stopped = {
            table_id: scopes
            for table_id, scopes in self._stopped.items()
            if self._time.outages.any_open(scopes)
        }
        for table_id in await self._store.games.due_by(now):
            if table_id not in self._stopped:
                self._attend_soon(table_id)
        if (due := await self._store.games.next_due(now)) is not None:
            self._ticks.run_within(max(due - self._time.now(), 0.25))

    async def _save_clock(self) -> None:
        """Outages go first, so that a crash between the two writes cannot cost anybody time."""
        reading, outages = self._time.now(), self._time.outages.dump()
        with self._tables.writing():
            if outages != self._saved_outages:
                await self._store.remember("outages", outages)
                self._saved_outages = outages
            await self._store.remember("game-clock", repr(reading))
        self._saved_at = self._clock.elapsed()

    def _attend_soon(self, table_id: int) -> None:
        if self._ticks.running and self._failures.get(table_id, 0) < MAX_FAILURES:
            self._runs.request(table_id)

    async def _attend(self, table_id: int) -> None:
        try:
            await self._catch_up(table_id)
        except StorageError as error:
            log.warning("Game %d waits for the database: %s", table_id, error)
        except Exception as error:
            if isinstance(error, RefusalError) and error.reason == "no-such-game":
                return  # It was erased meanwhile.
            log.exception("Game %d could not be attended to", table_id)
            hopeless = isinstance(error, UnreadableGameError | RefusalError)
            tried = self._failures.get(table_id, 0)
            self._failures[table_id] = MAX_FAILURES if hopeless else tried + 1

    async def _catch_up(self, table_id: int) -> None:
        table, pause = await self._tables.get(table_id), REPLY_PAUSE
        while table.due is not None and table.due <= self._time.now():
            if table.automatic:
                await self._move(table, pause if table.mover.computer and table.moves else 0)
                pause = 0
            elif not await self._lapse(table) and not (await self._tables.get(table_id)).automatic:
                return
            table = await self._tables.get(table_id)

    async def _move(self, seen: Table, pause: float) -> None:
        began, view, skill = self._clock.elapsed(), seen.state.view(seen.turn), _skill(seen)
        if skill is None:
            move = view.legal_moves()[0]
        elif isinstance(skill, Level):
            move = await self._engines.move(view, skill)
        else:
            move = await self._engines.move_at(view, skill)
        if (rest := began + pause - self._clock.elapsed()) > 0:
            await self._clock.sleep(rest)

        def make_unless_late(table: Table) -> Table:
            current = table.phase is Phase.PLAYING and table.position_id == seen.position_id
            return turns.move(table, move) if current else table

        await self._tables.change(seen.id, make_unless_late)

    async def _lapse(self, seen: Table) -> bool:
        """Returns whether time has changed anything."""
        outages = self._time.outages
        # A turn is timed out only once it is known that no move is still on its way to the bot.
        runs_out = self._time.now_at(seen) >= pace.limit(seen)
        heard = (
            runs_out
            and not self._time.held
            and (not self.link or await self.link.is_up(seen.venue))
        )
        if outages.any_open(scopes := outages.scopes_of(seen)):
            self._stopped[seen.id] = scopes
            return False

        def lapse(table: Table) -> Table:
            now = self._time.now_at(table)
            unconfirmed = now >= pace.limit(table) and not heard
            return table if table.automatic or unconfirmed else pace.lapse(table, now)

        if await self._tables.change(seen.id, lapse) != seen:
            return True
        self._ticks.run_within(1)
        return False


def _skill(table: Table) -> Level | float | None:
    """The mover's level, or its strength if it adapts. `None` for a person."""
    level, strength = table.mover.computer, table.terms.strength
    return strength if level is Level.ADAPTIVE and strength is not None else level
