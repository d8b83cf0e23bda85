"""What the gateway reports: taps, outages, and channels and servers that come and go."""

from contextlib import suppress

import discord
from discord.ext.commands import Cog

from cogs.core.base import BaseCog, extension
from cogs.core.context import Context
from cogs.core.taps import PREFIX
from data.models.errors import StorageError

STARTING = "starting"


class Events(BaseCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        if not self.services.client.is_ready():
            self.app.time.hold(STARTING)

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        custom_id = str(dict(interaction.data or {}).get("custom_id", ""))

        async def route(ctx: Context) -> None:
            handler, arguments = self.services.taps.resolve(custom_id)
            await handler(ctx, *arguments)

        if isinstance(thread := interaction.channel, discord.Thread):
            self.services.client.dispatch("thread_used", thread)
        if custom_id.startswith(f"{PREFIX}:"):
            urgent = self.services.taps.is_urgent(custom_id)
            await self.services.dispatcher.dispatch(interaction, route, urgent=urgent)

    @Cog.listener()
    async def on_ready(self) -> None:
        services = self.services
        try:
            with suppress(StorageError):  # Retention writes it at its next review.
                await self.app.retention.note_members(guild.id for guild in services.client.guilds)
            await services.dispatcher.warm.wait()
            await services.link.on_ready()
        finally:
            self.app.time.release(STARTING)

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.services.link.shard_lost(shard)

    @Cog.listener("on_shard_connect")
    @Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        await self.services.link.shard_back(shard)

    @Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.services.link.server_lost(guild.id)

    @Cog.listener("on_guild_join")
    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A server that added the bot between two sessions is only reported as available."""
        self.services.dispatcher.visits.forget(*guild.channels)  # Their changes went unheard.
        try:
            await self.app.retention.note_joined(guild.id)
        finally:
            await self.services.link.server_back(guild.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.services.link.server_lost(guild.id)
        await self.app.retention.note_left(guild.id)

    @Cog.listener()
    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self.services.dispatcher.visits.forget(channel)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.services.dispatcher.visits.forget(channel)
        await self.app.games.abandon(channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.app.games.abandon(event.thread_id)


setup, teardown = extension(Events)
