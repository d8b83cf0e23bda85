"""Discord's speed and rate limits."""

import math
from collections import Counter
from dataclasses import dataclass
from random import Random
from time import monotonic, time
from typing import NamedTuple

from tests.loopback.channels import Channel
from tests.loopback.payloads import ApiError
from tests.loopback.routes import Route


class Limit(NamedTuple):
    requests: int
    seconds: float


@dataclass
class _Window:
    """It opens with a request, and admits so many until it ends."""

    remaining: int = 0
    ends: float = 0

    def admit(self, limit: Limit, scale: float) -> bool:
        if (now := monotonic()) >= self.ends:
            self.remaining, self.ends = limit.requests, now + limit.seconds * scale
        admitted = self.remaining > 0
        self.remaining -= admitted
        return admitted

    @property
    def seconds_left(self) -> float:
        return max(1, math.ceil(1000 * (self.ends - monotonic()))) / 1000


class Realism:
    """While it is off, every request is admitted and answered at once."""

    def __init__(self, on: bool, scale: float) -> None:
        self.on = on
        self.scale = scale
        """Multiplies each call's time and each limit's window: 0.1 is ten times as fast."""
        self.call_seconds = (0.15, 0.6)
        self.overall = Limit(50, 1)
        self.per_channel = dict.fromkeys((Route.SEND, Route.EDIT, Route.DELETE), Limit(5, 5))
        self.refused = Counter[str]()
        """The 429s by scope: `global`, or `user` for a route's own limit."""
        self._overall = _Window()
        self._windows: dict[tuple[Route, int], _Window] = {}
        self._rng = Random(0)

    def one_way(self) -> float:
        """Seconds for half of a call."""
        return self._rng.uniform(*self.call_seconds) * self.scale / 2 if self.on else 0

    def exhaust(self, channel: Channel, *routes: Route, seconds: float = 5) -> None:
        """Put these routes of a channel, or all of them, over their limit for a while."""
        for route in routes or self.per_channel:
            self._windows[route, channel.id] = _Window(0, monotonic() + seconds * self.scale)

    def admit(self, route: Route, channel: int, headers: dict[str, str]) -> None:
        """Count a request, and add to the `headers` of its answer. Raises a 429."""
        if not self.on or route.by_token:
            return
        if not self._overall.admit(self.overall, self.scale):
            headers["X-RateLimit-Global"] = "true"
            raise self._refusal("global", self._overall, headers)
        if limit := self.per_channel.get(route):
            window = self._windows.setdefault((route, channel), _Window())
            admitted = window.admit(limit, self.scale)
            headers |= {
                "X-RateLimit-Bucket": route.name.encode().hex(),
                "X-RateLimit-Limit": str(limit.requests),
                "X-RateLimit-Remaining": str(window.remaining),
                "X-RateLimit-Reset": f"{time() + window.seconds_left:.3f}",
                "X-RateLimit-Reset-After": f"{window.seconds_left:.3f}",
            }
            if not admitted:
                raise self._refusal("user", window, headers)

    def _refusal(self, scope: str, window: _Window, headers: dict[str, str]) -> ApiError:
        self.refused[scope] += 1
        headers |= {"Retry-After": str(math.ceil(window.seconds_left)), "X-RateLimit-Scope": scope}
        body = {"retry_after": window.seconds_left, "global": scope == "global"}
        return ApiError(429, 0, message="You are being rate limited.", **body)
