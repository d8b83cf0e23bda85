"""Noticing a new server, and the taps of **Set up**."""

from contextlib import suppress

import discord
from discord.ext.commands import Cog

from cogs.admin.check import Check
from cogs.core import venues
from cogs.core.base import BaseCog, extension
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap, tap_id
from cogs.delivery.attempt import DeliveryError
from cogs.screens.choices import chosen_value
from cogs.seasons import guards
from cogs.welcome.greeter import Greeter
from cogs.welcome.screens import setup_screen
from cogs.zones.chooser import ZoneChooser
from play.refusal import RefusalError
from render.text.refusals import explain

_ZONE = ZoneChooser("zone-form", "setup-ask-zone", "setup-zone", back=tap_id("setup"))


class Welcome(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._greeter = Greeter(services)
        self._known: set[int] = set()
        """Every server that has had the bot during this run."""

    @Cog.listener()
    async def on_ready(self) -> None:
        self._known.update(guild.id for guild in self.services.client.guilds)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """discord.py may say this of an old server too, on connecting or after an outage."""
        new = self.services.client.is_ready() and guild.id not in self._known
        self._known.add(guild.id)
        self._greeter.consider(guild.id, seen_joining=new)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """So is a server reported that added the bot while it was down."""
        self._known.add(guild.id)
        self._greeter.consider(guild.id, seen_joining=False)

    @tap("setup")
    async def open_setup(self, ctx: Context) -> None:
        if not ctx.caller.moderator:
            raise RefusalError("setup-is-for-moderators")
        await self._show(ctx)

    @tap("setup-language")
    async def set_language(self, ctx: Context) -> None:
        language = chosen_value("language", ctx.values)
        ctx.settings = await self.app.choices.change_settings(ctx.caller, language=language)
        await self._show(ctx)
        with suppress(DeliveryError):  # It may have been deleted.
            await self._greeter.redraw(ctx.venue)

    @tap("setup-ask-zone")
    async def ask_zone(self, ctx: Context) -> None:
        ctx.caller.require_moderator()
        await _ZONE.ask(ctx)

    @tap("setup-zone")
    async def set_zone(self, ctx: Context) -> None:
        ctx.caller.require_moderator()
        if name := await _ZONE.read(ctx, self.app.clock.now()):
            await self.app.calendar.choose_zone(ctx.caller, name)
            await self._show(ctx)

    @tap("setup-channel")
    async def set_channel(self, ctx: Context) -> None:
        """A refusal is shown on the page itself, whose menu goes back to the stored choice."""
        ctx.caller.require_moderator()
        venues.require_bot_user(ctx)
        moderator, warning = guards.member_of(ctx), None
        try:
            if chosen := ctx.choice(int) if ctx.values else None:
                guards.require_channel(moderator.guild, chosen, moderator)
            await self.app.calendar.choose_channel(ctx.caller, chosen, ctx.words.language)
        except RefusalError as refusal:
            warning = explain(refusal.reason, refusal.facts, ctx.words)
        await self._show(ctx, warning)

    @tap("setup-check")
    async def check(self, ctx: Context) -> None:
        ctx.caller.require_moderator()
        venues.require_bot_user(ctx)
        await Check(self.services, ctx).run()

    async def _show(self, ctx: Context, warning: str | None = None) -> None:
        zone, channel, _ = await self.app.calendar.choices(ctx.caller)
        chosen = channel.id if channel and ctx.caller.channel_exists(channel.id) else None
        now = self.app.clock.now()
        await ctx.reply(setup_screen(ctx.settings.language, zone, chosen, now, ctx.words, warning))


setup, teardown = extension(Welcome)
