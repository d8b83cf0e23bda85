"""/help and /rules."""

from discord import app_commands

from cogs.core.base import BaseCog, extension, with_context
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.help.links import links_line
from cogs.help.screens import contents_screen, help_screen, page_screen
from cogs.screens.games import GAME_UIS
from cogs.screens.screen import Screen
from play.refusal import RefusalError


class Help(BaseCog):
    @app_commands.command()
    @with_context
    async def help(self, ctx: Context) -> None:
        new = not await self.app.archive.has_played(ctx.caller)
        screen = help_screen(ctx.words, direct=ctx.venue.direct, newcomer=new)
        links = links_line(self.services.client.application, ctx.words)
        await ctx.responder.tell(screen.text(links))

    @app_commands.command()
    @with_context
    async def rules(self, ctx: Context) -> None:
        """The rules of the channel's game, if it has one."""
        try:
            game = (await self.app.games.table_here(ctx.caller)).game.name
        except RefusalError:
            game = None
        await ctx.responder.tell(_lessons(ctx, game))

    @tap("lessons")
    async def open_lessons(self, ctx: Context, game: str | None) -> None:
        """Beside the tapped message, which stays."""
        await ctx.responder.tell(_lessons(ctx, game))

    @tap("rules")
    async def turn_page(self, ctx: Context, game: str, page: int) -> None:
        await ctx.responder.replace(_lessons(ctx, game, page))


def _lessons(ctx: Context, game: str | None, page: int = 0) -> Screen:
    if game in GAME_UIS and GAME_UIS[game].LESSONS:
        return page_screen(game, page, ctx.viewer, direct=ctx.venue.direct)
    return contents_screen(ctx.words)


setup, teardown = extension(Help)
