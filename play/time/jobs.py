"""Work at a time of day, which is stored and so survives a restart."""

import logging
from collections.abc import Awaitable, Callable

from data.jobs import Job, JobStore
from play.tasks import Periodic
from play.time.clock import Clock

log = logging.getLogger(__name__)

_POLL_SECONDS = 30
"""Timers do not follow a step of the system clock, so the rows are also read this often."""
_RETRY_SECONDS = 60
_MAX_FAILURES = 10

Handler = Callable[[Job], Awaitable[None]]


class Jobs:
    """Runs each job when it is due, or at the next start if the bot was down then.

    A job is removed when its handler returns. After a crash or an error the handler runs again,
    so it must check what it has already done. To repeat, a handler schedules its job anew.

    If the clock is set back to before a job was stored, its time cannot be trusted, and it runs at
    once. So a handler reads the clock, does what is due by it, and schedules the rest.
    """

    def __init__(self, store: JobStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._handlers: dict[str, Handler] = {}
        self._running: dict[tuple[str, int], float | None] = {}
        """For each, the time that it has been scheduled for since it began."""
        self._failures: dict[tuple[str, int], int] = {}
        self._poll = Periodic(clock, _POLL_SECONDS, self._run_due)

    def handle(self, kind: str, handler: Handler) -> None:
        self._handlers[kind] = handler

    async def schedule(self, job: Job) -> None:
        """Replaces the job of the same kind and subject."""
        if job.key in self._running:
            self._running[job.key] = job.due
        await self._store.put(job, self._clock.now())
        self._poll.run_within(max(0, job.due - self._clock.now()))

    def start(self) -> None:
        if not self._poll.running:
            self._poll.start()

    async def stop(self) -> None:
        await self._poll.stop()

    async def _run_due(self) -> None:
        now = self._clock.now()
        for job in await self._store.due_by(now):
            if job.kind in self._handlers and job.key not in self._running:
                self._running[job.key] = None
                self._poll.tasks.spawn(self._run(job))
        if (due := await self._store.next_due(now)) is not None:
            self._poll.run_within(max(0.05, due - self._clock.now()))

    async def _run(self, job: Job) -> None:
        failures = self._failures.pop(job.key, 0)
        try:
            try:
                await self._handlers[job.kind](job)
            except Exception:
                log.exception("The job %s of %d failed", job.kind, job.subject)
                if failures + 1 < _MAX_FAILURES:
                    self._failures[job.key] = failures + 1
                    await self.schedule(job._replace(due=self._clock.now() + _RETRY_SECONDS))
            if self._running[job.key] is None:
                await self._store.remove(job)
        finally:
            again = self._running.pop(job.key)
        if again is not None:  # A poll that came meanwhile has passed it over.
            self._poll.run_within(max(0, again - self._clock.now()))
