"""A message as an interaction's token reaches it: for 15 minutes, and with no permissions."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import TypeVar

import discord

from cogs.core.internals import ORIGINAL_MESSAGE
from cogs.delivery.attempt import Code, DeliveryError, attempt
from cogs.delivery.directory import Directory
from cogs.delivery.fallbacks import Fallbacks
from cogs.screens.screen import Screen
from play.time.clock import Clock
from rules.venue import Venue

TOKEN_LIFE = 15 * 60 - 10
_EXTERNAL_FOLLOW_UPS = 5

T = TypeVar("T")


@dataclass(slots=True, eq=False)
class Token:
    """Kept in place of the interaction, which holds whole messages. It is never stored."""

    webhook: discord.Webhook
    clock: Clock = field(repr=False)
    expires: float
    venue: Venue
    directory: Directory = field(repr=False)
    fallbacks: Fallbacks = field(repr=False)
    follow_ups: int = 0

    @property
    def alive(self) -> bool:
        return self.expires > self.clock.now()

    async def follow_up(
        self, screen: Screen, *, private: bool = True, ping: Sequence[int] = ()
    ) -> "Handle":
        """Send one more message."""
        if self.venue.external and self.follow_ups >= _EXTERNAL_FOLLOW_UPS:
            raise DeliveryError(HTTPStatus.BAD_REQUEST, Code.TOO_MANY_FOLLOW_UPS)
        self.follow_ups += 1
        await self.fill(screen, ping)
        sent = await self.send(
            screen, lambda: self.webhook.send(**screen.to_send(ping), ephemeral=private, wait=True)
        )
        return Handle(self, sent.id, original=False, private=sent.flags.ephemeral)

    async def send(self, screen: Screen, request: Callable[[], Awaitable[T]]) -> T:
        return await self.fallbacks.send(self.venue, screen, request)

    async def fill(self, screen: Screen, ping: Sequence[int] = ()) -> None:
        """Put in the names of the people whom the screen mentions."""
        await self.directory.fill(screen, self.venue.server, ping, look_up=True)


@dataclass(frozen=True, slots=True)
class Handle:
    """A message, and the token that can edit or delete it."""

    token: Token
    message: int
    original: bool = True
    private: bool = False
    """Discord made it private, which it may do unasked in a server without the bot."""

    async def edit(self, screen: Screen) -> None:
        await self.token.fill(screen)
        webhook = self.token.webhook
        await self.token.send(
            screen, lambda: webhook.edit_message(self._address, **screen.to_edit())
        )

    async def delete(self) -> bool:
        """Returns whether it worked. A message that stays behind does no harm."""
        with suppress(DeliveryError):
            if self.token.alive:
                await attempt(self.token.webhook.delete_message(self._address))
                return True
        return False

    @property
    def _address(self) -> int:
        return ORIGINAL_MESSAGE if self.original else self.message
