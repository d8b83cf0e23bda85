"""/play"""

from discord import app_commands

from cogs.core.base import BaseCog, with_context
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.screens.screen import Screen
from cogs.tables import starting
from cogs.tables.options import changed, unpacked, usual
from cogs.tables.play_panel import play_screen
from play.tables.drafts import TableOptions


class Play(BaseCog):
    @app_commands.command()
    @with_context
    async def play(self, ctx: Context) -> None:
        await self.open_panel(ctx)

    @tap("play")
    async def open_panel(self, ctx: Context) -> None:
        await ctx.reply(_panel(ctx, usual(ctx.preferences.usual, ctx.venue)))

    @tap("plan")
    async def choose(self, ctx: Context, menu: str, packed: str) -> None:
        options = changed(unpacked(packed), menu, ctx.choice(str))
        await ctx.responder.replace(_panel(ctx, options))

    @tap("begin")
    async def begin(self, ctx: Context, packed: str) -> None:
        options = unpacked(packed)
        if packed != ctx.preferences.usual:
            await self.app.choices.change_preferences(ctx.caller, usual=packed)
        async with starting.dismissing(ctx):
            await starting.start(self.services, ctx, options)


def _panel(ctx: Context, options: TableOptions) -> Screen:
    return play_screen(options, ctx.venue, ctx.settings, ctx.words)
