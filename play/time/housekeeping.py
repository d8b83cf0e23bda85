"""Upkeep of the database, which no player waits for."""

from contextlib import suppress

from data.models.errors import StorageError
from data.store import Store
from play.tables.tables import Tables
from play.tasks import Periodic
from play.time.clock import Clock
from play.time.retention import Retention

_EVERY_SECONDS = 10


class Housekeeping:
    """Records which boards are current, checkpoints, and erases what is no longer to be kept."""

    def __init__(self, tables: Tables, store: Store, clock: Clock, retention: Retention) -> None:
        self._retention = retention
        self._tables = tables
        self._store = store
        self._periodic = Periodic(clock, _EVERY_SECONDS, self._run)

    def start(self) -> None:
        self._periodic.start()

    async def stop(self) -> None:
        if self._periodic.running:
            await self._periodic.stop()
            with suppress(StorageError):
                await self._store.postings.flush()
                await self._retention.save()

    async def _run(self) -> None:
        await self._store.postings.flush()
        await self._store.db.tidy()
        if await self._retention.run():
            self._periodic.run_within(1)
        await self._tables.scorer.resume()
