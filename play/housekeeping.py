"""Upkeep of the database, which no player waits for."""

from contextlib import suppress

from data.database import StorageError
from data.store import Store
from play.clock import Clock
from play.pace import DAY
from play.tables import Tables
from play.tasks import Periodic

SERVER_DATA_KEPT = 30 * DAY
_EVERY_SECONDS = 10


class Housekeeping:
    """Records which boards are current, and erases the servers that the bot has left."""

    def __init__(self, tables: Tables, store: Store, clock: Clock) -> None:
        self._tables = tables
        self._store = store
        self._clock = clock
        self._periodic = Periodic(clock, _EVERY_SECONDS, self._run)

    def start(self) -> None:
        self._periodic.start()

    async def stop(self) -> None:
        if self._periodic.running:
            await self._periodic.stop()
            with suppress(StorageError):
                await self._store.postings.flush()

    async def _run(self) -> None:
        await self._store.postings.flush()
        if await self._store.erasure.erase_removed(self._clock.now() - SERVER_DATA_KEPT):
            self._tables.clear_cache()
            self._store.choices.clear_cache()
            self._periodic.run_within(1)
