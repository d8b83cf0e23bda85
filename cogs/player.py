"""/preferences and /forget-me."""

from typing import Literal

from discord import app_commands

from cogs.core.base import BaseCog, HasServices, with_context
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from cogs.screens.choices import chosen_value, preferences_screen
from cogs.screens.confirm import confirm_screen
from cogs.screens.screen import Screen
from play import forgetting
from rules.choices import Preferences


class Player(BaseCog):
    @app_commands.command()
    @with_context
    async def preferences(self, ctx: Context) -> None:
        await ctx.responder.tell(preferences_screen(ctx.preferences, ctx.words))

    @tap("prefer")
    async def prefer(
        self, ctx: Context, name: Literal["language", "look", "reminders", "autoplay"]
    ) -> None:
        change = {name: chosen_value(Preferences, name, ctx.values)}
        ctx.preferences = await self.services.store.choices.change_preferences(ctx.user, **change)
        await ctx.responder.replace(preferences_screen(ctx.preferences, ctx.words))

    @app_commands.command(name="forget-me")
    @with_context
    async def forget_me(self, ctx: Context) -> None:
        await ctx.responder.tell(confirm_screen("ask-forget", tap_id("forgotten"), ctx.words))

    @tap("forgotten")
    async def forgotten(self, ctx: Context) -> None:
        tables, store, presenter = (
            self.services.tables,
            self.services.store,
            self.services.presenter,
        )
        left = await forgetting.walk_out(tables, store, ctx.user)
        # The games of a direct conversation are deleted, so their boards are closed beforehand.
        await presenter.catch_up(table.id for table in left if table.venue.direct)
        await forgetting.erase(tables, store, ctx.user)
        try:
            await ctx.responder.replace(Screen(ctx.words("note-forgotten")))
        finally:
            await presenter.catch_up(table.id for table in left if not table.venue.direct)


async def setup(bot: HasServices) -> None:
    await bot.add_cog(Player(bot.services))
