"""The one queue for every request that counts against Discord's rate limits."""

import asyncio
import heapq
import itertools
import math
from collections import deque
from collections.abc import Awaitable, Callable
from enum import IntEnum
from http import HTTPStatus
from typing import TypeVar

from cachetools import TTLCache

from cogs.delivery.attempt import DeliveryError

_PER_SECOND = 43
"""Discord allows 50. Requests take different times to arrive, and so arrive in bunches."""
_PER_ROUTE, _ROUTE_SECONDS = 5, 5.6
_MESSAGE_ROUTES = ("send", "edit", "delete")
"""These have that limit. The others' are not known before a 429 tells them."""
_MOST_TRIES = 20

T = TypeVar("T")
Route = tuple[str, int]
"""A kind of request, and the channel or server whose limit it counts against."""


class Priority(IntEnum):
    TIMED_BOARD = 0
    BOARD = 1
    TIMED_CATCH_UP = 2
    COUNTDOWN = 3
    MESSAGE = 4
    CATCH_UP = 5
    REMINDER = 6
    CLEAN_UP = 7


_Waiter = tuple[Priority, int, Route, float, asyncio.Future[None]]


class ChannelQueue:
    """Lets requests go by priority, at a pace that stays under the global and the routes' limits.

    A request is made only when its turn comes, so it can send what is newest by then.
    """

    def __init__(self) -> None:
        self.paced = False
        """Set when the bot is served. A simulator has no limits."""
        self._waiting: list[_Waiter] = []
        self._order = itertools.count()
        self._next_at = 0.0
        self._recent: TTLCache[Route, deque[float]] = TTLCache(10_000, 2 * _ROUTE_SECONDS)
        self._paused: dict[Route, float] = {}
        self._timer: asyncio.TimerHandle | None = None

    async def call(
        self,
        route: Route,
        priority: Priority,
        request: Callable[[], Awaitable[T]],
        patience: float = math.inf,
    ) -> T:
        """Make the request in its turn, and again after a 429. Raises `DeliveryError`.

        A limit that lasts beyond `patience` seconds is raised as soon as it is known.
        """
        loop = asyncio.get_running_loop()
        place, tries, latest = next(self._order), 0, loop.time() + patience
        while True:
            tries += 1
            if self.paced:
                turn = loop.create_future()
                self._enqueue((priority, place, route, latest, turn))
                await turn
            try:
                return await request()
            except DeliveryError as error:
                if not (self.paced and error.limited) or tries == _MOST_TRIES:
                    raise
                self._pause(route, error)

    def _pause(self, route: Route, limit: DeliveryError) -> None:
        now = asyncio.get_running_loop().time()
        if limit.everywhere:
            self._next_at = max(self._next_at, now + limit.retry_after)
        else:
            self._paused = {each: until for each, until in self._paused.items() if until > now}
            self._paused[route] = now + limit.retry_after

    def _enqueue(self, waiter: _Waiter) -> None:
        *_, route, latest, turn = waiter
        now = asyncio.get_running_loop().time()
        if (free_at := max(self._next_at, self._free_at(route))) > max(latest, now):
            limit = DeliveryError(HTTPStatus.TOO_MANY_REQUESTS, retry_after=free_at - now)
            if not turn.cancelled():
                turn.set_exception(limit)
            return
        heapq.heappush(self._waiting, waiter)
        if not self._timer:
            self._release()

    def _release(self) -> None:
        loop, self._timer = asyncio.get_running_loop(), None
        while self._waiting:
            if (now := loop.time()) < self._next_at:
                self._timer = loop.call_later(self._next_at - now + 0.001, self._release)
                return
            *_, route, latest, turn = waiter = heapq.heappop(self._waiting)
            if turn.cancelled():
                continue
            if (free_at := self._free_at(route)) > now:
                too_late = free_at > latest  # Then it is refused at once.
                loop.call_later(0 if too_late else free_at - now + 0.001, self._enqueue, waiter)
                continue
            self._recent[route] = deque([*self._recent.get(route, ()), now], _PER_ROUTE)
            # A timer that fired late is made up for, but an idle time gives no burst.
            self._next_at = max(self._next_at, now - 2 / _PER_SECOND) + 1 / _PER_SECOND
            turn.set_result(None)

    def _free_at(self, route: Route) -> float:
        recent = self._recent.get(route, deque())
        full = route[0] in _MESSAGE_ROUTES and len(recent) == _PER_ROUTE
        full_until = recent[0] + _ROUTE_SECONDS if full else 0
        return max(full_until, self._paused.get(route, 0))
