"""Work that says when it is next to run, by a system clock that may be changed meanwhile."""

from collections.abc import Awaitable, Callable
from functools import partial

from play.tasks import CoalescedRuns, Spawn
from play.time.clock import Clock, Timer

_LOOK_SECONDS = 30
"""Timers follow neither a step of the clock nor a machine's sleep, so it is read this often."""


class Jobs:
    """Runs `work` for an id when woken, and again after the seconds that it returns, if any.

    After an error it runs again in `retry` seconds, and at once if the clock is set back. Nothing
    is stored: `work` does what is due by its own rows, and every id is woken at the start.
    """

    def __init__(
        self, work: Callable[[int], Awaitable[float | None]], retry: int, clock: Clock, spawn: Spawn
    ) -> None:
        self._work = work
        self._retry = retry
        self._clock = clock
        self._timers: dict[int, Timer] = {}
        self.wake = CoalescedRuns(self._run, spawn).request

    async def _run(self, key: int) -> None:
        self._wait(key, self._retry)
        self._wait(key, await self._work(key))

    def _wait(self, key: int, seconds: float | None) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()
        if seconds is not None:
            now = self._clock.now()
            self._look(key, now, now + seconds)

    def _look(self, key: int, last_look: float, due: float) -> None:
        if last_look <= (now := self._clock.now()) < due:
            again = partial(self._look, key, now, due)
            self._timers[key] = self._clock.call_later(min(due - now, _LOOK_SECONDS), again)
        else:
            self.wake(key)
