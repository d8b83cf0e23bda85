"""Work in the background, and the timers that start it."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from data.models.errors import StorageError
from play.time.clock import Clock, Timer

log = logging.getLogger(__name__)

Work = Coroutine[Any, Any, None]
Spawn = Callable[[Work], None]


class BackgroundTasks:
    """Owns tasks that nobody awaits: keeps them alive, logs their failures and cancels them."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def spawn(self, work: Work) -> None:
        """After `close`, the work is dropped."""
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StorageError):
            log.warning("The database cannot be written, so some work waits: %s", error)
        elif error:
            log.error("A background task failed", exc_info=error)


class Periodic:
    """Runs `work` every so many seconds, and sooner when asked to."""

    def __init__(self, clock: Clock, seconds: float, work: Callable[[], Work]) -> None:
        self._clock = clock
        self._seconds = seconds
        self._work = work
        self._timer: Timer | None = None
        self._runs_at = math.inf
        self.running = False
        self.tasks = BackgroundTasks()
        """The runs, and whatever they start. `stop` cancels them all."""

    def start(self) -> None:
        self.running, self.tasks = True, BackgroundTasks()
        self._run()

    def run_within(self, seconds: float) -> None:
        if self.running and self._clock.elapsed() + seconds < self._runs_at:
            if self._timer:
                self._timer.cancel()
            self._runs_at = self._clock.elapsed() + seconds
            self._timer = self._clock.call_later(seconds, self._run)

    async def stop(self) -> None:
        self.running = False
        if self._timer:
            self._timer.cancel()
        await self.tasks.close()

    def _run(self) -> None:
        self._runs_at = math.inf
        self.run_within(self._seconds)
        self.tasks.spawn(self._work())


class CoalescedRuns:
    """Runs `work` for an id in the background, one run at a time.

    However many requests come during a run, one further run follows it.
    """

    def __init__(self, work: Callable[[int], Awaitable[object]], spawn: Spawn) -> None:
        self._work = work
        self._spawn = spawn
        self._wanted: dict[int, bool] = {}

    def request(self, key: int) -> None:
        if key not in self._wanted:
            self._spawn(self._run(key))
        self._wanted[key] = True

    async def _run(self, key: int) -> None:
        try:
            while self._wanted[key]:
                self._wanted[key] = False
                await self._work(key)
        finally:
            del self._wanted[key]
