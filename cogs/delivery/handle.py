"""A message as an interaction's token reaches it: for 15 minutes, and with no permissions."""

from dataclasses import dataclass

import discord

from cogs.core.internals import ORIGINAL_MESSAGE
from cogs.delivery.attempt import attempt
from cogs.screens.screen import Screen

TOKEN_LIFE = 15 * 60 - 10


@dataclass(frozen=True, slots=True)
class Token:
    """Kept in place of the interaction, which holds whole messages. It is never stored."""

    webhook: discord.Webhook
    expires: float

    async def follow_up(self, screen: Screen) -> "Handle":
        """Send one more private message."""
        sent = await attempt(self.webhook.send(**screen.to_send(), ephemeral=True, wait=True))
        return Handle(self, sent.id, original=False)


@dataclass(frozen=True, slots=True)
class Handle:
    """A message, and the token that can edit or delete it."""

    token: Token
    message: int
    original: bool = True

    async def edit(self, screen: Screen) -> None:
        await attempt(self.token.webhook.edit_message(self._address, **screen.to_edit()))

    async def delete(self) -> None:
        await attempt(self.token.webhook.delete_message(self._address))

    @property
    def _address(self) -> int:
        return ORIGINAL_MESSAGE if self.original else self.message
