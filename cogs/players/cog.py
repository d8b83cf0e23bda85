"""/preferences and /forget-me."""

from typing import Literal

from discord import app_commands

from cogs.core.base import BaseCog, extension, with_context
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from cogs.screens.choices import chosen_value, preferences_screen
from cogs.screens.confirm import confirm_screen
from rules.choices import Preferences


class Player(BaseCog):
    @app_commands.command()
    @with_context
    async def preferences(self, ctx: Context) -> None:
        await self.open_preferences(ctx)

    @tap("preferences")
    async def open_preferences(self, ctx: Context) -> None:
        await ctx.reply(preferences_screen(ctx.preferences, ctx.words))

    @tap("prefer")
    async def prefer(
        self, ctx: Context, name: Literal["language", "look", "reminders", "autoplay", "confirm"]
    ) -> None:
        change = {name: chosen_value(Preferences, name, ctx.values)}
        ctx.preferences = await self.app.choices.change_preferences(ctx.caller, **change)
        await ctx.responder.replace(preferences_screen(ctx.preferences, ctx.words))
        for table in await self.app.archive.own_live(ctx.caller):
            await self.presenter.panels.restyle(table, ctx)

    @app_commands.command(name="forget-me")
    @with_context
    async def forget_me(self, ctx: Context) -> None:
        await self.ask_to_forget(ctx)

    @tap("forget")
    async def ask_to_forget(self, ctx: Context) -> None:
        await ctx.reply(confirm_screen("ask-forget", tap_id("forgotten"), ctx.words))

    @tap("forgotten")
    async def forgotten(self, ctx: Context) -> None:
        clean, has_role = await self.app.forgetting.forget(ctx.user)
        notes = ["note-forgotten-role"] if has_role else []
        notes += [] if clean else ["note-forgotten-soon"]
        await ctx.reply("\n".join(map(ctx.words, notes or ["note-forgotten"])))


setup, teardown = extension(Player)
