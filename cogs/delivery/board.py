"""A table's one public message, and the routes by which it can be reached."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import discord

from cogs.delivery.attempt import DeliveryError, attempt
from cogs.delivery.handle import Handle
from cogs.delivery.responder import Responder
from cogs.screens.screen import Screen
from data.postings import Posting
from play.clock import Clock

log = logging.getLogger(__name__)


class Board:
    """`edit` and `post` raise `DeliveryError` when every route has failed."""

    def __init__(self, channel: discord.PartialMessageable, posting: Posting, clock: Clock) -> None:
        self.channel = channel
        self.posting = self.stored = posting
        self.shown: int | None = None
        """The revision on display, if it is known."""
        self.drawn = 0.0
        self.missing: list[str] = []
        """The permissions that the players have been told are missing."""
        self._clock = clock
        self._handle: Handle | None = None
        self._unsafe = False

    async def edit(self, screen: Screen, tap: Responder | None) -> None:
        """By the tap itself, then an earlier token, then the channel, and last a new message."""
        for route in (self._edit_by_tap, self._edit_by_token, self._edit_by_channel):
            try:
                if not self._unsafe and await route(screen, tap):
                    return
            except DeliveryError as error:
                log.info("A board was not edited: %s", error)
                # That edit could overwrite any later one, so the message is given up.
                self._unsafe = error.may_land_late
        await self.post(screen, tap)

    async def post(
        self, screen: Screen, responder: Responder | None, ping: Iterable[int] = ()
    ) -> None:
        """At the bottom of the channel, in place of the old message."""
        if responder:
            with suppress(DeliveryError):
                handle = await responder.post(screen, ping)
                return await self._now_in(handle.message, handle)
        sent = await attempt(self.channel.send(**screen.to_send(ping)))
        return await self._now_in(sent.id, None)

    async def delete(self, message: int, handle: Handle | None = None) -> None:
        """As far as Discord allows. A message that stays behind does no harm."""
        if handle and handle.token.expires > self._clock.now():
            with suppress(DeliveryError):
                return await handle.delete()
        with suppress(DeliveryError):
            await attempt(self.channel.get_partial_message(message).delete())
        return None

    async def _edit_by_tap(self, screen: Screen, tap: Responder | None) -> bool:
        if tap:
            handle = await tap.replace(screen)
            await self._now_in(handle.message, handle)
        return tap is not None

    async def _edit_by_token(self, screen: Screen, tap: Responder | None) -> bool:
        handle, self._handle = self._handle, None
        if not handle or handle.token.expires <= self._clock.now():
            return False
        await handle.edit(screen)
        self._handle = handle
        return True

    async def _edit_by_channel(self, screen: Screen, tap: Responder | None) -> bool:
        if message := self.posting.board:
            await attempt(self.channel.get_partial_message(message).edit(**screen.to_edit()))
        return message is not None

    async def _now_in(self, message: int, handle: Handle | None) -> None:
        old, old_handle = self.posting.board, self._handle
        self.posting = replace(self.posting, board=message)
        self._handle, self._unsafe = handle, False
        if old and old != message:
            await self.delete(old, old_handle)
