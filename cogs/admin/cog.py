"""/admin. A server can open it to anybody, so the bot checks the permission itself."""

from typing import Literal

import discord
from discord import app_commands

from cogs.admin import check, settings
from cogs.admin import void as void_screens
from cogs.core import venues
from cogs.core.base import BaseCog, CommandGroup, autocompleter, extension, with_context
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.screens.choices import chosen_value
from cogs.tables import lists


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
        await ctx.responder.tell(await settings.main_page(self.app, ctx))

    @tap("set")
    async def set(
        self, ctx: Context, name: Literal["language", "look", "pace", "channels"]
    ) -> None:
        change = {name: chosen_value(name, ctx.values)}
        ctx.settings = await self.app.choices.change_settings(ctx.caller, **change)
        await ctx.responder.replace(await settings.main_page(self.app, ctx))

    @tap("settings")
    async def open_settings(self, ctx: Context) -> None:
        await ctx.reply(await settings.main_page(self.app, ctx))

    @group.command()
    @with_context
    async def check(self, ctx: Context) -> None:
        ctx.caller.require_moderator()
        venues.require_bot_user(ctx)
        await check.Check(self.services, ctx).run()

    @group.command()
    @with_context
    async def end(self, ctx: Context) -> None:
        if not await self.presenter.commit_and_post(ctx, self.app.games.stop_here(ctx.caller)):
            await ctx.responder.tell(ctx.words("note-channel-freed"))

    @group.command()
    @with_context
    async def void(self, ctx: Context, game: int) -> None:
        table = await self.app.scores.voidable(ctx.caller, game)
        tournament = await self.app.tournaments.if_voided(ctx.caller, table)
        await ctx.responder.tell(void_screens.question(table, tournament, ctx.words))

    @tap("void")
    async def voided(self, ctx: Context, table_id: int) -> None:
        table, changes = await self.app.scores.void(ctx.caller, table_id)
        await ctx.reply(void_screens.report(table, changes, ctx.words))

    @void.autocomplete("game")
    @autocompleter
    async def numbers(self, ctx: Context, so_far: str) -> dict[int, str]:
        ctx.caller.require_moderator()
        return await lists.numbers(self.services, ctx, so_far)


setup, teardown = extension(Admin)
