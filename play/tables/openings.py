"""Making one game of two taps that ask for the same one."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress

from play.refusal import RefusalError
from rules.table import Table

_LONGEST_WAIT = 3
"""Seconds. The first tap may be waiting for its thread."""


class Openings:
    """The games that have been asked for, and may not be stored yet."""

    def __init__(self) -> None:
        self._under_way: dict[Hashable, asyncio.Event] = {}

    @asynccontextmanager
    async def find_or_claim(
        self, key: Hashable, find: Callable[[], Awaitable[Table | None]]
    ) -> AsyncIterator[Table | None]:
        """Yield the table that `find` finds, or `None` if the block is to open it.

        While another block does that, wait a little for its table, and then refuse.
        """
        if key in self._under_way and not await find():
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_WAIT):
                    while first := self._under_way.get(key):
                        await first.wait()
        if key not in self._under_way:
            done = self._under_way[key] = asyncio.Event()
            try:
                if not (found := await find()):
                    yield None
                    return
            finally:
                del self._under_way[key]
                done.set()
        elif not (found := await find()):
            raise RefusalError("too-busy")
        yield found
