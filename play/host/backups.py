"""Keeping the backups: a new one each day, and none with anything that has been erased."""

import asyncio
import logging
from collections.abc import Callable

from data import backups, tombstones
from data.file import DatabaseFileError
from data.store import Store
from play.tasks import Periodic
from play.time.clock import Clock
from play.time.units import HOUR

log = logging.getLogger(__name__)


class Backups:
    """Looks at the start, and every hour, for what is left to do."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._turn = asyncio.Lock()
        self._periodic = Periodic(clock, HOUR, self._run)
        self._keep = 0
        self.on_daily: Callable[[bool], None] = lambda failed: None
        """Told after each try at the day's backup whether it failed."""

    def start(self) -> None:
        self._periodic.start()

    async def stop(self) -> None:
        """Waits for a copy in progress, since its thread cannot be cancelled."""
        async with self._turn:
            await self._periodic.stop()

    def keep_daily(self, number: int) -> None:
        """From now on. Until this is called, none is made and none is deleted."""
        self._keep = number
        if not number:
            self.on_daily(False)
        self._periodic.tasks.spawn(self._run())

    async def clean(self) -> bool:
        """Returns whether every backup is now without what has been erased."""
        path, erased = self._store.db.path, await self._store.forgetting.tombstones()
        if not erased:
            return True
        try:
            # The list protects a restore, so it does not wait for a copy in progress.
            await asyncio.to_thread(tombstones.merge, path, erased)
            async with self._turn:
                return await asyncio.to_thread(backups.clean, path, erased, self._clock.now())
        except DatabaseFileError as error:
            log.warning("The backups are cleaned in an hour instead: %s", error)
            return False

    async def _run(self) -> None:
        await self.clean()
        if not self._keep:
            return
        path, now = self._store.db.path, self._clock.now()
        try:
            async with self._turn:
                if written := await asyncio.to_thread(backups.keep_daily, path, self._keep, now):
                    log.info("Wrote today's backup, %s", written.name)
        except DatabaseFileError as error:
            log.warning("Today's backup failed, and is tried again in an hour: %s", error)
            self.on_daily(True)
        else:
            self.on_daily(False)
