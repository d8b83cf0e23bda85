"""Time: the world's, which tests replace, and the games', which stops when the bot does."""

import asyncio
import time
from collections.abc import Callable, Hashable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """The source of all time and timers."""

    def now(self) -> float:
        """Unix time."""
        return time.time()

    def elapsed(self) -> float:
        """Seconds from any fixed start, for measuring how long something takes."""
        return self.now()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)


class GameClock:
    """Runs only while players can move, so an outage costs nobody their time.

    Deadlines are stored on this clock. Giving time back therefore touches no row.
    """

    def __init__(self, clock: Clock, reading: float) -> None:
        self._clock = clock
        self._reading = reading
        self._taken = clock.now()
        self._holds: set[Hashable] = set()

    def now(self) -> float:
        return self._reading + (0 if self._holds else self._clock.now() - self._taken)

    def to_unix(self, moment: float) -> float:
        return self._clock.now() + moment - self.now()

    def set(self, reading: float) -> None:
        self._reading, self._taken = reading, self._clock.now()

    def hold(self, cause: Hashable) -> None:
        self.set(self.now())
        self._holds.add(cause)

    def release(self, cause: Hashable) -> None:
        if cause in self._holds:
            self.set(self.now())
            self._holds.remove(cause)
