"""Archiving the threads of finished games, since a server may have only so many active ones."""

import logging

import discord
from cachetools import TTLCache
from discord.ext.commands import Cog

from cogs.core.base import BaseCog
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import Priority
from play.tables.events import TableChanged
from play.time.jobs import Jobs
from play.time.units import MINUTE

log = logging.getLogger(__name__)

QUIET = 15 * MINUTE
"""Since a thread's last game, command, tap or message."""
_RETRY = 5 * MINUTE


class ThreadArchiver(BaseCog):
    """Nothing is stored: Discord lists the active threads whenever the bot connects."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._client, self._clock = services.client, services.app.clock
        self._used = TTLCache[int, float](10_000, QUIET, self._clock.elapsed)
        self._wake = Jobs(self._run, _RETRY, self._clock, self.app.tasks.spawn).wake
        self.app.events.subscribe(self._on_change)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        for thread in filter(self._is_ours, guild.threads):
            self._wake(thread.id)

    @Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """It has been opened again, or has come back into the bot's view."""
        if self._is_ours(thread):
            self._used[thread.id] = self._clock.now()
            self._wake(thread.id)

    @Cog.listener()
    async def on_thread_used(self, thread: discord.Thread) -> None:
        """By a command or a tap. `cogs.core.cog` reports it."""
        if self._is_ours(thread):
            self._used[thread.id] = self._clock.now()

    def _on_change(self, event: TableChanged) -> None:
        if event.ended and (venue := event.after.venue).parent:
            self._used[venue.channel] = self._clock.now()
            self._wake(venue.channel)

    def _is_ours(self, thread: discord.Thread) -> bool:
        return bool(self._client.user and thread.owner_id == self._client.user.id)

    async def _run(self, thread_id: int) -> float | None:
        try:
            return await self._archive(thread_id)
        except DeliveryError as error:
            log.info("A finished game's thread was not archived: %s", error)
            return _RETRY if error.passing else None

    async def _archive(self, thread_id: int) -> float | None:
        """Returns the seconds until that may be done, if it is too early."""
        request, route = self.services.messenger.request, ("close", thread_id)
        if (left := await self._time_left(self._client.get_channel(thread_id))) != 0:
            return left
        # The bot hears no messages, so the cached thread does not know its last one.
        thread = await request(
            route, lambda: self._client.fetch_channel(thread_id), Priority.CLEAN_UP
        )
        if (left := await self._time_left(thread)) != 0:
            return left
        assert isinstance(thread, discord.Thread)
        await request(route, lambda: thread.edit(archived=True))
        self.services.updater.thread_links.request(thread_id)  # An edit may have been lost.
        return None

    async def _time_left(self, thread: object) -> float | None:
        """`None` for a thread that is to be left alone."""
        if not isinstance(thread, discord.Thread) or thread.archived or not self._is_ours(thread):
            return None
        if (ended := await self.app.postings.free_since(thread.id)) is None:
            return None
        now, written = self._clock.now(), discord.utils.snowflake_time(thread.last_message_id or 0)
        uses = (ended, written.timestamp(), thread.archive_timestamp.timestamp())
        waits = (used + QUIET - now for used in (*uses, self._used.get(thread.id, 0)))
        # A use that is far in the future only shows that a clock is, or was, wrong.
        return min(max([0, *(wait for wait in waits if wait < 2 * QUIET)]), QUIET)
