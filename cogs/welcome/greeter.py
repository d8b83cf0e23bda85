"""Posting a server's welcome, once."""

import asyncio
import logging

import discord

from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.screens.screen import Screen
from cogs.welcome.screens import welcome_screen
from play.time.jobs import Jobs
from render.pictures.welcome import picnic
from render.words import words_for
from rules.venue import Venue

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
"""Short enough for Discord to remember the post's nonce."""
_HISTORY = 300
"""How many messages are searched for an earlier welcome."""


class Greeter:
    """Unless the bot has just seen itself being added, the channel must show that it is new there.

    The database alone cannot: it may be fresh or restored, or a crash may have followed the post.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._app = app = services.app
        self._seen_joining: set[int] = set()
        self._jobs = Jobs(self._run, _RETRY_SECONDS, app.clock, app.tasks.spawn)

    def consider(self, server: int, *, seen_joining: bool) -> None:
        if seen_joining:
            self._seen_joining.add(server)
        self._jobs.wake(server)

    async def redraw(self, venue: Venue) -> None:
        """In the server's present language. Raises `DeliveryError`."""
        guild = self._services.client.get_guild(venue.server)
        channel = guild.get_channel(venue.channel) if guild else None
        if channel and (message := await self._app.welcomes.post(venue.server)):
            await self._services.messenger.edit(venue, message, await self._screen(channel))

    async def _run(self, server: int) -> float | None:
        seen, welcomes = server in self._seen_joining, self._app.welcomes
        self._seen_joining.discard(server)
        guild = self._services.client.get_guild(server)
        if not guild or guild.unavailable or not guild.me:
            return None
        joined = guild.me.joined_at.timestamp() if guild.me.joined_at else None
        if not await welcomes.is_due(server, joined, seen_joining=seen):
            return None
        channel, message = guild.system_channel, 0
        try:
            if channel and _may_write(channel) and (seen or await self._is_new_in(channel)):
                message = await self._post(channel)
        except DeliveryError as error:
            log.info("A welcome could not be posted: %s", error)
            if error.passing:
                return _RETRY_SECONDS
        await welcomes.settle(server, message)
        return None

    async def _post(self, channel: discord.TextChannel) -> int:
        venue, screen = Venue(channel.guild.id, channel.id), await self._screen(channel)
        return await self._services.messenger.send(venue, screen, nonce=f"hello{venue.server:x}")

    async def _screen(self, channel: discord.abc.GuildChannel) -> Screen:
        guild = channel.guild
        language = (await self._app.choices.settings(guild.id)).language
        attach = channel.permissions_for(guild.me).attach_files
        picture = await asyncio.to_thread(picnic) if attach else None
        return welcome_screen(picture, words_for(language or guild.preferred_locale.value))

    async def _is_new_in(self, channel: discord.TextChannel) -> bool:
        """Whether it is certain that the bot has not written there since it was added."""
        me = channel.guild.me
        if not channel.permissions_for(me).read_message_history:
            return channel.last_message_id is None

        async def read() -> list[discord.Message]:
            return [each async for each in channel.history(limit=_HISTORY)]

        latest = await self._services.messenger.request(("history", channel.id), read)
        # Discord's own notice that the bot has joined names the bot as its author.
        if any(each.author == me and not each.is_system() for each in latest):
            return False
        return len(latest) < _HISTORY or bool(me.joined_at and latest[-1].created_at < me.joined_at)


def _may_write(channel: discord.TextChannel) -> bool:
    granted = channel.permissions_for(channel.guild.me)
    return granted.view_channel and granted.send_messages
