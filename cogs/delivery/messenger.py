"""Requests with the bot's own token, each through the queue."""

import math
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, Final, TypeVar

import discord

from cogs.core import internals
from cogs.delivery.attempt import PATIENCE, Code, DeliveryError, attempt
from cogs.delivery.directory import Directory
from cogs.delivery.fallbacks import Fallbacks
from cogs.delivery.queue import ChannelQueue, Priority, Route
from cogs.screens.screen import Screen
from play.players.names import NameService
from play.time.clock import Clock
from render.text import clipped
from rules.venue import Venue

_THREAD_NAME_SIZE = 100
_WEEK: Final = 10080
"""Minutes of quiet before a thread is archived: the most that Discord allows."""

T = TypeVar("T")


class Messenger:
    """Every method but `delete` raises `DeliveryError`. An external venue always fails."""

    def __init__(self, client: discord.Client, names: NameService, clock: Clock) -> None:
        self._client = client
        self.queue = ChannelQueue()
        self.directory = Directory(client, names, self.request)
        self.fallbacks = Fallbacks(client, clock)

    async def send(
        self,
        venue: Venue,
        screen: Screen,
        ping: Sequence[int] = (),
        *,
        priority: Priority = Priority.MESSAGE,
        nonce: str | None = None,
    ) -> int:
        """Returns the message's id. For some minutes Discord posts a `nonce` only once."""
        return await self.in_turn(
            venue, "send", priority, lambda: self.send_now(venue, screen, ping, nonce)
        )

    async def edit(
        self, venue: Venue, message: int, screen: Screen, *, priority: Priority = Priority.MESSAGE
    ) -> None:
        await self.in_turn(venue, "edit", priority, lambda: self.edit_now(venue, message, screen))

    async def delete(self, venue: Venue, message: int) -> None:
        """As far as Discord allows. A message that stays behind does no harm."""
        partial = self._channel(venue).get_partial_message(message)
        with suppress(DeliveryError):
            await self.in_turn(
                venue, "delete", Priority.CLEAN_UP, lambda: attempt(partial.delete())
            )

    async def create_thread(self, parent: discord.TextChannel, name: str, patience: float) -> Venue:
        """A public thread of the type that the channel takes. Mentions in the name are named."""
        kinds, server = discord.ChannelType, parent.guild.id
        kind = kinds.news_thread if parent.is_news() else kinds.public_thread
        name = await self.thread_name(name, server)
        thread = await self.request(
            ("thread", parent.id),
            lambda: parent.create_thread(name=name, type=kind, auto_archive_duration=_WEEK),
            patience=patience,
        )
        return Venue(server, thread.id, parent=parent.id)

    async def rename_thread(self, venue: Venue, name: str) -> None:
        """Discord allows two of these in ten minutes."""
        name = await self.thread_name(name, venue.server)
        await self.request(
            ("rename", venue.channel),
            lambda: internals.edit_thread(self._client, venue.channel, name=name),
            Priority.REMINDER,
            patience=PATIENCE,
        )

    async def thread_name(self, name: str, server: int) -> str:
        """As Discord will have it: with names for mentions, and cut to its limit."""
        named = await self.directory.named(name, server, markdown=False)
        return clipped(named, _THREAD_NAME_SIZE).strip()

    async def put_thread_away(self, venue: Venue) -> None:
        """Delete a thread, or archive it where the bot lacks Manage Threads."""
        if venue.parent:  # Discord's "started a thread" line has the thread's id.
            await self.delete(Venue(venue.server, venue.parent), venue.channel)
        route, client = ("close", venue.channel), self._client
        try:
            await self.request(route, lambda: internals.delete_thread(client, venue.channel))
        except DeliveryError:
            await self.request(
                route, lambda: internals.edit_thread(client, venue.channel, archived=True)
            )

    async def request(
        self,
        route: Route,
        call: Callable[[], Awaitable[T]],
        priority: Priority = Priority.MESSAGE,
        patience: float = math.inf,
    ) -> T:
        """Any other call of discord.py's."""
        return await self.queue.call(route, priority, lambda: attempt(call()), patience)

    async def in_turn(
        self, venue: Venue, kind: str, priority: Priority, work: Callable[[], Awaitable[T]]
    ) -> T:
        """Run `work` when a request of this kind may go. It then calls `send_now` or `put_now`."""
        if venue.external:
            raise DeliveryError(403, Code.MISSING_ACCESS)
        return await self.queue.call((kind, venue.channel), priority, work)

    async def update(
        self, venue: Venue, priority: Priority, draw: Callable[[], Awaitable[bool]], *, new: bool
    ) -> None:
        """Edit a message or, if it is `new` or turns out to be lost, post it, each in its turn.

        `draw` calls `put_now` with what is current by then, and returns `False` if it is lost.
        """
        if new or not await self.in_turn(venue, "edit", priority, draw):
            await self.in_turn(venue, "send", priority, draw)

    async def put_now(
        self, venue: Venue, message: int | None, screen: Screen, nonce: str | None = None
    ) -> int | None:
        """Edit the message, or post if there is none. Returns its id, or `None` if it is lost.

        A message counts as lost too if the edit got no answer, since that may still arrive late.
        """
        if not message:
            return await self.send_now(venue, screen, nonce=nonce)
        try:
            await self.edit_now(venue, message, screen)
        except DeliveryError as error:
            if error.limited:
                raise
            return None
        return message

    async def send_now(
        self, venue: Venue, screen: Screen, ping: Sequence[int] = (), nonce: str | None = None
    ) -> int:
        await self.directory.fill(screen, venue.server, ping)
        channel = self._channel(venue)
        once: dict[str, Any] = {"nonce": nonce} if nonce else {}
        return (
            await self.fallbacks.send(
                venue, screen, lambda: channel.send(**screen.to_send(ping), **once)
            )
        ).id

    async def edit_now(self, venue: Venue, message: int, screen: Screen) -> None:
        await self.directory.fill(screen, venue.server)
        partial = self._channel(venue).get_partial_message(message)
        await self.fallbacks.send(venue, screen, lambda: partial.edit(**screen.to_edit()))

    def _channel(self, venue: Venue) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(venue.channel)
