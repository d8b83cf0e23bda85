"""Rate limits, set well above real play, so that one script cannot crowd the others out."""

from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from play.refusal import RefusalError
from play.time.clock import Clock

BURST = 100
PER_SECOND = 2
EARNED_BY_A_MOVE = 6
"""Tokens given back for each legal move, so that fast play is never refused."""


class CommandRate:
    """A token bucket for each user."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._buckets = LRUCache[int, tuple[float, float]](10_000)

    def spend(self, user: int) -> None:
        if self._tokens(user) < 1:
            raise RefusalError("too-fast")
        self._add(user, -1)

    def reward_move(self, user: int) -> None:
        self._add(user, EARNED_BY_A_MOVE)

    def _tokens(self, user: int) -> float:
        tokens, then = self._buckets.get(user, (BURST, 0))
        return min(BURST, tokens + max(0, self._clock.now() - then) * PER_SECOND)

    def _add(self, user: int, tokens: float) -> None:
        self._buckets[user] = (self._tokens(user) + tokens, self._clock.now())


class Slots:
    """Room for a few slow jobs at once, one for each user."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._users: set[int] = set()

    @contextmanager
    def taken_by(self, user: int) -> Iterator[None]:
        if user in self._users:
            raise RefusalError("one-at-a-time")
        if len(self._users) >= self._size:
            raise RefusalError("too-busy")
        self._users.add(user)
        try:
            yield
        finally:
            self._users.remove(user)
