"""What the gateway reports: taps, outages, and channels and servers that come and go."""

import discord
from discord.ext.commands import Cog

from cogs.taps import PREFIX
from cogs.visit import Visit
from cogs.yard import YardCog

STARTING = "starting"


class Events(YardCog):
    async def cog_load(self) -> None:
        self.yard.tables.time.hold(STARTING)

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        custom_id = str(dict(interaction.data or {}).get("custom_id", ""))

        async def route(visit: Visit) -> None:
            handler, arguments = self.yard.taps.resolve(custom_id)
            await handler(visit, *arguments)

        if custom_id.startswith(f"{PREFIX}:"):
            await self.yard.reception.attend(interaction, route)

    @Cog.listener()
    async def on_ready(self) -> None:
        yard = self.yard
        yard.tables.time.release(STARTING)
        yard.scheduler.spawn(yard.stage.catch_up(await yard.store.postings.behind()))
        present = {guild.id for guild in yard.client.guilds}
        await yard.store.erasure.note_servers(present, yard.clock.now())

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self.yard.tables.time.hold(shard)

    @Cog.listener("on_shard_connect")
    @Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self.yard.tables.time.release(shard)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.yard.store.erasure.note_removal(guild.id, None)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.yard.store.erasure.note_removal(guild.id, self.yard.clock.now())

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.yard.stage.abandon(channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.yard.stage.abandon(event.thread_id)
