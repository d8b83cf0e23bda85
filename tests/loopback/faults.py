"""What can go wrong with a request."""

import asyncio
from dataclasses import dataclass, field
from enum import Enum
from http import HTTPStatus

from aiohttp import web

from tests.loopback.channels import Channel, Message
from tests.loopback.payloads import ApiError


class Route(Enum):
    ME = "GET /users/@me"
    APPLICATION = "GET /oauth2/applications/@me"
    GATEWAY = "GET /gateway/bot"
    COMMANDS = "PUT /applications/{application}/commands"
    RESPOND = "POST /interactions/{interaction}/{token}/callback"
    FOLLOW_UP = "POST /webhooks/{application}/{token}"
    EDIT_BY_TOKEN = "PATCH /webhooks/{application}/{token}/messages/{message}"
    DELETE_BY_TOKEN = "DELETE /webhooks/{application}/{token}/messages/{message}"
    SEND = "POST /channels/{channel}/messages"
    EDIT = "PATCH /channels/{channel}/messages/{message}"
    DELETE = "DELETE /channels/{channel}/messages/{message}"


@dataclass(eq=False)
class Fault:
    """Befalls the next requests that match. With no `status` they are held until `release`."""

    routes: tuple[Route, ...]
    channel: Channel | None
    message: Message | None = None
    times: float = 1
    status: int | None = None
    retry_after: float = 0.05
    everywhere: bool = False
    """A 429 is for the bot's global limit."""
    hang_up: bool = False
    """The bot loses the connection while the request is held."""
    hits: int = 0
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def matches(self, route: Route, channel: Channel | None, message: Message | None) -> bool:
        here = self.channel in (None, channel) and self.message in (None, message)
        return here and self.hits < self.times and (route in self.routes or not self.routes)

    async def befall(self, request: web.Request) -> None:
        self.hits += 1
        if self.status == HTTPStatus.TOO_MANY_REQUESTS:
            limit = {"retry_after": self.retry_after, "global": self.everywhere}
            raise ApiError(self.status, 0, **limit)
        if self.status:
            raise ApiError(self.status)
        if self.hang_up and request.transport:
            request.transport.abort()
        await self._released.wait()

    async def release(self) -> None:
        """End the fault. What it held now lands, whether or not the bot still waits."""
        self.times = 0
        self._released.set()
        await asyncio.sleep(0)
