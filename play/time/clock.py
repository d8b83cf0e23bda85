"""Time: the world's, which tests replace, and the games', which runs only while people can move."""

import asyncio
import time
from collections.abc import Callable, Hashable
from typing import Protocol

from play.time.outages import Outages
from rules.table import Table

_PULSE_SECONDS = 0.5
_LONGEST_STEP = 1.0


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """The source of all time and timers. A subclass that replaces `now` moves `elapsed` too."""

    def now(self) -> float:
        """Unix time."""
        return time.time()

    def elapsed(self) -> float:
        """Seconds from any fixed start, for measuring how long something takes."""
        return self.now()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class SystemClock(Clock):
    """Its `elapsed` ignores steps of the system clock and, while it watches for them, stalls."""

    def __init__(self) -> None:
        self._elapsed, self._read_at = 0.0, time.monotonic()
        self._pulse: Timer | None = None

    def elapsed(self) -> float:
        now = time.monotonic()
        step, self._read_at = now - self._read_at, now
        self._elapsed += min(step, _LONGEST_STEP) if self._pulse else step
        return self._elapsed

    def watch_for_stalls(self) -> None:
        """Read the time at every pulse. A longer gap is a stopped process or a sleeping machine."""
        self.elapsed()
        self._pulse = self.call_later(_PULSE_SECONDS, self.watch_for_stalls)

    def stop_watching(self) -> None:
        if self._pulse:
            self._pulse.cancel()
        self._pulse = None


class GameClock:
    """Deadlines are stored on this clock, so that giving time back touches no row.

    It stands still while nobody at all can move. `outages` has the times when only some could not.
    """

    def __init__(self, clock: Clock, reading: float) -> None:
        self._clock = clock
        self._reading = reading
        self._taken = clock.elapsed()
        self._holds: set[Hashable] = set()
        self.outages = Outages()

    def now(self) -> float:
        return self._reading + (0 if self._holds else self._clock.elapsed() - self._taken)

    def now_at(self, table: Table) -> float:
        """The time as this table's turn counts it: less its outages."""
        now = self.now()
        return now - self.outages.lost(table, now)

    def to_unix(self, moment: float, table: Table | None = None) -> float:
        """When `now`, or with a table `now_at`, will reach that moment."""
        return self._clock.now() + moment - (self.now_at(table) if table else self.now())

    def set(self, reading: float) -> None:
        self._reading, self._taken = reading, self._clock.elapsed()

    @property
    def held(self) -> bool:
        return bool(self._holds)

    def hold(self, cause: Hashable) -> None:
        self.set(self.now())
        self._holds.add(cause)

    def release(self, cause: Hashable) -> None:
        if cause in self._holds:
            self.set(self.now())
            self._holds.remove(cause)
