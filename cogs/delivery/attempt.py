"""One request to Discord, bounded in time, with every way of failing made into one error."""

import asyncio
import logging
from collections.abc import Awaitable
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

log = logging.getLogger(__name__)

PATIENCE = 12
"""Seconds for a request, with the retries that discord.py makes after a 5xx or a short 429."""
_TOKEN_WAIT = 2.5
"""The longest 429 that is sat out on an interaction's route. The queue sits out all others."""

T = TypeVar("T")


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_EMOJI = 10014
    UNKNOWN_INTERACTION = 10062
    TOO_LARGE = 40005
    ALREADY_ACKNOWLEDGED = 40060
    TOO_MANY_FOLLOW_UPS = 40094
    MISSING_ACCESS = 50001
    EMPTY_MESSAGE = 50006
    MISSING_PERMISSIONS = 50013
    INVALID_BODY = 50035
    TOO_MANY_THREADS = 160006
    TOO_MANY_ANNOUNCEMENT_THREADS = 160007
    UPLOADS_LIMITED = 400001


MALFORMED = (Code.TOO_LARGE, Code.EMPTY_MESSAGE, Code.INVALID_BODY)


class DeliveryError(Exception):
    """It carries no text of the cause, which may hold a token in an address."""

    def __init__(
        self,
        status: int | None = None,
        code: int = 0,
        *,
        retry_after: float = 0,
        everywhere: bool = False,
    ) -> None:
        super().__init__(f"HTTP {status}, code {code}" if status else "no answer")
        self.status = status
        self.code = code
        self.retry_after = retry_after
        self.everywhere = everywhere
        """The rate limit is the bot's global one."""

    @property
    def may_land_late(self) -> bool:
        return self.status is None

    @property
    def limited(self) -> bool:
        return self.status == HTTPStatus.TOO_MANY_REQUESTS

    @property
    def passing(self) -> bool:
        """Trying again later may help."""
        return not self.status or self.status >= 500 or self.limited


@dataclass(slots=True)
class _Request:
    waiting: bool = False
    """discord.py is sitting out a 429, so nothing is on its way."""


_current = ContextVar[_Request | None]("request", default=None)


async def attempt(request: Awaitable[T]) -> T:
    try:
        return await _bounded(request)
    except discord.HTTPException as error:
        if error.code in MALFORMED and "In name:" not in error.text:  # That is a server's filter.
            log.error("Discord refused a message as malformed: %s", error.text)
        raise DeliveryError(error.status, error.code) from None


def rate_limit_trace() -> aiohttp.TraceConfig:
    """For the client's session. It ends an `attempt` at a 429, which discord.py would sleep on."""

    async def on_start(*_: object) -> None:
        if current := _current.get():
            current.waiting = False

    async def on_end(_: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        response = ended.response
        if response.status != HTTPStatus.TOO_MANY_REQUESTS or not (current := _current.get()):
            return
        limit = await response.json() if response.content_type == "application/json" else {}
        seconds = float(limit.get("retry_after") or response.headers.get("Retry-After", PATIENCE))
        current.waiting = True
        if "Authorization" in ended.headers or seconds > _TOKEN_WAIT:
            response.release()
            everywhere = limit.get("global", not limit)
            raise DeliveryError(response.status, retry_after=seconds, everywhere=everywhere)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(on_start)
    trace.on_request_end.append(on_end)
    return trace


async def _bounded(request: Awaitable[T]) -> T:
    current = _Request()
    earlier = _current.set(current)
    try:
        async with asyncio.timeout(PATIENCE):
            return await request
    except discord.RateLimited as limit:
        raise DeliveryError(HTTPStatus.TOO_MANY_REQUESTS, retry_after=limit.retry_after) from None
    except (aiohttp.ClientError, OSError):
        raise DeliveryError(HTTPStatus.TOO_MANY_REQUESTS if current.waiting else None) from None
    finally:
        _current.reset(earlier)
