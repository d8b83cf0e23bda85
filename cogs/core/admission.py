"""Letting a crowd in a few at a time, so that a move never queues behind it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, nullcontext
from typing import TypeVar

log = logging.getLogger(__name__)

AT_ONCE = 8
"""Answers that are being prepared. A move waits behind at most these, for the CPU or the disk."""
LONGEST_TURN = 0.25
"""Seconds after which a handler is taken to be waiting for something else, and the next begins."""
WAITING = 500
"""Newcomers in line. As many again may wait who are in the middle of something."""
REFUSING_AT_ONCE = 50
TO_REFUSE = 1000
"""Those who wait to be told that the bot is busy. No more could be told in time."""
_REFUSE_WITHIN = 2.5
"""Seconds. Discord takes no first response after three."""

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


def urgent(handler: Handler) -> Handler:
    """Mark a handler that a player needs in order to play in time. It waits in no line."""
    vars(handler)["urgent"] = True
    return handler


def is_urgent(handler: object) -> bool:
    return hasattr(handler, "urgent")


class Admission:
    """The line for every interaction that is not urgent."""

    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._next_newcomer = asyncio.Lock()
        self._waiting = 0
        self._refusing = asyncio.Semaphore(REFUSING_AT_ONCE)
        self._to_refuse = 0

    def has_room(self, *, newcomer: bool) -> bool:
        return self._waiting < (WAITING if newcomer else 2 * WAITING)

    async def enter(self, *, newcomer: bool) -> Callable[[], None]:
        """Wait for a turn, newcomers last. Returns what ends it, which may be called twice."""
        self._waiting += 1
        try:
            async with self._next_newcomer if newcomer else nullcontext():
                await self._turns.acquire()
        finally:
            self._waiting -= 1
        turn = ExitStack()
        turn.callback(self._turns.release)
        turn.callback(asyncio.get_running_loop().call_later(LONGEST_TURN, turn.close).cancel)
        return turn.close

    async def turn_away(self, refuse: Callable[[], Awaitable[None]]) -> bool:
        """Run `refuse` for one who found no room. Returns `False` if it would come too late."""
        if self._to_refuse >= TO_REFUSE:
            return False
        if not self._to_refuse:
            log.warning("%d people are waiting, so newcomers are told to try again", self._waiting)
        now = asyncio.get_running_loop().time
        deadline = now() + _REFUSE_WITHIN
        self._to_refuse += 1
        try:
            async with self._refusing:
                if in_time := now() < deadline:
                    await refuse()
                return in_time
        finally:
            self._to_refuse -= 1
