"""Answering one interaction, in whatever state of acknowledgement it is."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import discord

from cogs.delivery.attempt import DeliveryError, attempt
from cogs.delivery.handle import TOKEN_LIFE, Handle, Token
from cogs.screens.screen import Screen, pinging

_DONE = "👌"


class Responder:
    """Chooses between a first response, an edit of it and a follow-up.

    Every method but `hold_on` and `finish` raises `DeliveryError`.
    """

    def __init__(self, interaction: discord.Interaction, now: float) -> None:
        self._interaction = interaction
        self._response = interaction.response
        self._turn = asyncio.Lock()
        self._thinking = False
        self._failure: DeliveryError | None = None
        self.token = Token(interaction.followup, now + TOKEN_LIFE)

    async def tell(self, reply: str | Screen) -> Handle:
        """A message that only the user sees."""
        async with self._turn:
            return await self._send(reply, private=True)

    async def post(self, screen: Screen, ping: Iterable[int] = ()) -> Handle:
        """A message for the whole channel."""
        async with self._turn:
            # A private "thinking…" message cannot be made public, and Discord would put the
            # first follow-up into it. So it gets a short text of its own first.
            if self._thinking:
                await self._send(_DONE, private=True)
            return await self._send(screen, private=False, ping=ping)

    async def replace(self, screen: Screen) -> Handle:
        """Redraw the message that was tapped."""
        assert self._interaction.message is not None
        handle = Handle(self.token, self._interaction.message.id)
        async with self._turn:
            if self._is_open():
                await self._first(self._response.edit_message(**screen.to_edit()))
            else:
                await handle.edit(screen)
        return handle

    async def hold_on(self, *, thinking: bool = False) -> None:
        """Defer: acknowledge within Discord's three seconds, and answer later."""
        thinking = thinking or self._interaction.message is None
        async with self._turn:
            with suppress(DeliveryError):
                if self._is_open():
                    await self._first(self._response.defer(ephemeral=True, thinking=thinking))
                    self._thinking = thinking

    async def finish(self) -> None:
        """Acknowledge the interaction if nothing has, and fill a "thinking…" message."""
        if self._interaction.message:
            await self.hold_on()
        if self._thinking or not self._response.is_done():
            with suppress(DeliveryError):
                await self.tell(_DONE)

    async def _send(
        self, reply: str | Screen, *, private: bool, ping: Iterable[int] = ()
    ) -> Handle:
        plain = {"content": reply, "allowed_mentions": pinging(ping)}
        if self._thinking:
            self._thinking = False
            edit = reply.to_edit() if isinstance(reply, Screen) else plain
            filled = await attempt(self._interaction.edit_original_response(**edit))
            return Handle(self.token, filled.id)
        first = self._is_open()
        message: dict[str, Any] = reply.to_send(ping) if isinstance(reply, Screen) else plain
        if first:
            sent = await self._first(self._response.send_message(**message, ephemeral=private))
            return Handle(self.token, sent.message_id)
        followed = await attempt(self.token.webhook.send(**message, ephemeral=private, wait=True))
        return Handle(self.token, followed.id, original=False)

    def _is_open(self) -> bool:
        """Whether the first response is still to be made. There is one try at it."""
        if self._failure:
            raise DeliveryError(self._failure.status, self._failure.code)
        return not self._response.is_done()

    async def _first(self, response: Any) -> Any:
        try:
            return await attempt(response)
        except DeliveryError as failure:
            self._failure = failure
            raise
