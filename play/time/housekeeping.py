"""Upkeep of the database, which no player waits for."""

from contextlib import suppress

from data.models.errors import StorageError
from data.store import Store
from play.tables.tables import Tables
from play.tasks import Periodic
from play.time.clock import Clock
from play.time.units import DAY

SERVER_DATA_KEPT = 30 * DAY
_IDLE_CONVERSATION_KEPT = 365 * DAY
_EVERY_SECONDS = 10
_PRUNE_SECONDS = 600


class Housekeeping:
    """Records which boards are current, checkpoints, and erases what is no longer to be kept."""

    def __init__(self, tables: Tables, store: Store, clock: Clock) -> None:
        self._tables = tables
        self._store = store
        self._clock = clock
        self._pruned_at = 0.0
        self._periodic = Periodic(clock, _EVERY_SECONDS, self._run)

    def start(self) -> None:
        self._periodic.start()

    async def stop(self) -> None:
        if self._periodic.running:
            await self._periodic.stop()
            with suppress(StorageError):
                await self._store.postings.flush()

    async def _run(self) -> None:
        store, now = self._store, self._clock.now()
        await store.postings.flush()
        await store.db.tidy()
        if abs(now - self._pruned_at) >= _PRUNE_SECONDS:
            self._pruned_at = now
            self._tables.time.outages.prune(await store.games.live_servers())
            await store.erasure.mark_idle(now - _IDLE_CONVERSATION_KEPT)
        if await store.erasure.erase_removed(now - SERVER_DATA_KEPT):
            self._tables.clear_cache()
            store.clear_caches()
            self._periodic.run_within(1)
        await self._tables.scorer.resume()
