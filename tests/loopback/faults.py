"""What can go wrong with a request."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus

from aiohttp import web

from tests.loopback.channels import Channel, Message
from tests.loopback.payloads import ApiError
from tests.loopback.routes import Call, Route

__all__ = ["Fault", "Route"]


@dataclass(eq=False)
class Fault:
    """Befalls the next requests that match. With no `status` they are held until `release`."""

    routes: tuple[Route, ...]
    channel: Channel | None
    message: Message | None = None
    with_files: bool = False
    """Only requests that upload something match."""
    times: float = 1
    status: int | None = None
    code: int = 0
    retry_after: float = 0.05
    everywhere: bool = False
    """A 429 is for the bot's global limit."""
    seconds: float | None = None
    """A request is held for no longer than this."""
    hang_up: bool = False
    """The bot loses the connection while the request is held."""
    hits: int = 0
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def matches(self, call: Call) -> bool:
        return (
            self.hits < self.times
            and (call.route in self.routes or not self.routes)
            and self.channel in (None, call.channel)
            and self.message in (None, call.message)
            and (call.has_files or not self.with_files)
        )

    async def befall(self, request: web.Request) -> None:
        self.hits += 1
        if self.status == HTTPStatus.TOO_MANY_REQUESTS:
            limit = {"retry_after": self.retry_after, "global": self.everywhere}
            raise ApiError(self.status, self.code, **limit)
        if self.status:
            raise ApiError(self.status, self.code)
        if self.hang_up and request.transport:
            request.transport.abort()
        with suppress(TimeoutError):
            async with asyncio.timeout(self.seconds):
                await self._released.wait()

    async def release(self) -> None:
        """End the fault. What it held now lands, whether or not the bot still waits."""
        self.times = 0
        self._released.set()
        await asyncio.sleep(0)
