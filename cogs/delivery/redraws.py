"""Keeping the redraws of a private message in the order of the taps that asked for them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

from cachetools import LRUCache

from play.locks import Locks

_REMEMBERED = 2_000


class Redraws:
    """Remembers for each message the latest interaction that has drawn it."""

    def __init__(self) -> None:
        self.arrivals = count(1)
        """Numbers the interactions."""
        self._latest = LRUCache[int, int](_REMEMBERED)
        self._locks = Locks()

    @asynccontextmanager
    async def turn(self, message: int, arrival: int) -> AsyncIterator[bool]:
        """Yield whether that interaction may still draw the message. No other does meanwhile."""
        async with self._locks[message]:
            latest = self._latest.get(message, 0)
            yield arrival >= latest
            self._latest[message] = max(arrival, latest)
