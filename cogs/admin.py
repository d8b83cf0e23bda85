"""/admin. A server can open it to anybody, so the bot checks the permission itself."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from cogs.actions import lists
from cogs.core.base import BaseCog, CommandGroup, HasServices, autocompleter, with_context
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.screens import void as void_screens
from cogs.screens.choices import chosen_value, settings_screen
from cogs.screens.screen import Screen
from rules.choices import ServerSettings


class Admin(BaseCog):
    group = CommandGroup(
        name="admin",
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )

    @group.command()
    @with_context
    async def settings(self, ctx: Context) -> None:
        ctx.caller.require_moderator()
        await ctx.responder.tell(_settings_screen(ctx))

    @tap("set")
    async def set(
        self, ctx: Context, name: Literal["language", "look", "pace", "channels"]
    ) -> None:
        ctx.caller.require_moderator()
        change = {name: chosen_value(ServerSettings, name, ctx.values)}
        ctx.settings = await self.services.store.choices.change_settings(ctx.venue.server, **change)
        await ctx.responder.replace(_settings_screen(ctx))

    @group.command()
    @with_context
    async def end(self, ctx: Context) -> None:
        with self.presenter.withholding():
            if table := await self.games.stop_here(ctx.caller):
                await self.presenter.post(table, ctx)
            else:
                await ctx.responder.tell(ctx.words("note-channel-freed"))

    @group.command()
    @with_context
    async def void(self, ctx: Context, game: int) -> None:
        ctx.caller.require_moderator()
        table = await self.archive.voidable(ctx.caller, await self.archive.find(ctx.caller, game))
        await ctx.responder.tell(void_screens.question(table, ctx.words))

    @tap("void")
    async def voided(self, ctx: Context, table_id: int) -> None:
        table, changes = await self.archive.void(ctx.caller, table_id)
        await ctx.reply(void_screens.report(table, changes, ctx.words))

    @void.autocomplete("game")
    @autocompleter
    async def numbers(self, ctx: Context, so_far: str) -> dict[int, str]:
        ctx.caller.require_moderator()
        return await lists.numbers(self.services, ctx, so_far)


def _settings_screen(ctx: Context) -> Screen:
    return settings_screen(replace(ctx.settings, channels=ctx.allowed_channels), ctx.words)


async def setup(bot: HasServices) -> None:
    await bot.add_cog(Admin(bot.services))
