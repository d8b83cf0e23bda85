"""One request to Discord, bounded in time, with every way of failing made into one error."""

import asyncio
import logging
from collections.abc import Awaitable
from enum import IntEnum
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

log = logging.getLogger(__name__)

PATIENCE = 12
"""Seconds for a request, with the retries that discord.py makes after a 429 or a 5xx."""

T = TypeVar("T")


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    TOO_LARGE = 40005
    EMPTY_MESSAGE = 50006
    MISSING_PERMISSIONS = 50013
    INVALID_BODY = 50035


class DeliveryError(Exception):
    """It carries no text of the cause, which may hold a token in an address."""

    def __init__(self, status: int | None = None, code: int = 0) -> None:
        super().__init__(f"HTTP {status}, code {code}" if status else "no answer")
        self.status = status
        self.code = code

    @property
    def may_land_late(self) -> bool:
        return self.status is None

    @property
    def passing(self) -> bool:
        """Trying again later may help."""
        return not self.status or self.status >= 500 or self.status == HTTPStatus.TOO_MANY_REQUESTS


async def attempt(request: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(PATIENCE):
            return await request
    except discord.HTTPException as error:
        if error.code in (Code.TOO_LARGE, Code.EMPTY_MESSAGE, Code.INVALID_BODY):
            log.error("Discord refused a message as malformed: %s", error.text)
        raise DeliveryError(error.status, error.code) from None
    except (aiohttp.ClientError, OSError):
        raise DeliveryError from None
