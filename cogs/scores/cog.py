"""/leaderboard and /stats."""

import discord
from discord import app_commands

from cogs.core.base import BaseCog, extension, with_context
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.core.translator import game_choices
from cogs.scores.screens import leaderboard_screen
from cogs.scores.stats import stats_screen
from data.models.periods import Period
from data.models.rankings import Measure, Query
from play.scores.service import Opponents, Overview, Page
from rules.level import Level
from rules.table import Look


class Scores(BaseCog):
    @app_commands.command()
    @app_commands.choices(game=game_choices())
    @with_context
    async def leaderboard(
        self,
        ctx: Context,
        game: str | None = None,
        by: Measure | None = None,
        period: Period = Period.ALL,
        opponents: Opponents | None = None,
    ) -> None:
        found = await self.app.scores.leaderboard(ctx.caller, game, by, period, opponents)
        await ctx.responder.post(leaderboard_screen(found, ctx.public.words))

    @tap("board")
    async def turn_page(
        self, ctx: Context, game: str, level: Level | None, by: Measure, period: Period, page: int
    ) -> None:
        if ctx.chose and ctx.values == [Measure.GRADE]:
            level, by = Level.ADAPTIVE, Measure.GRADE
        elif ctx.chose:
            level = None if ctx.values == ["people"] else ctx.choice(Level)
            by = Measure.WINS if by is Measure.GRADE else by
        await _show(
            ctx, await self.app.scores.page(ctx.caller, Query(game, level, by, period, page))
        )

    @tap("boards")
    async def overview(self, ctx: Context, by: Measure, period: Period) -> None:
        await _show(ctx, await self.app.scores.leaderboard(ctx.caller, None, by, period, None))

    @app_commands.command()
    @with_context
    async def stats(
        self, ctx: Context, player: discord.User | None = None, versus: discord.User | None = None
    ) -> None:
        user, words = player.id if player else ctx.user, ctx.public.words
        rival = versus.id if versus else None
        records = await self.app.scores.stats(ctx.caller, user, rival)
        for named in filter(None, (player, versus)):
            await self.services.directory.note(ctx.venue.server, named)
        charts = ctx.can_attach and ctx.settings.look is Look.PICTURE
        screen = stats_screen(user, rival, records, words, charts=charts)
        for _, cog in sorted(self.services.client.cogs.items()):
            if isinstance(cog, BaseCog):
                await cog.add_stats(ctx, user, screen)
        await ctx.responder.post(screen)


def _is_own_post(ctx: Context) -> bool:
    """Whether the tapped message is public, and was asked for by the one who taps."""
    asked = ctx.tapped.interaction_metadata if ctx.tapped else None
    return bool(asked and asked.user.id == ctx.user and not ctx.tapped_privately)


async def _show(ctx: Context, found: Overview | Page) -> None:
    """Anybody else's tap on a public leaderboard gives them a private copy."""
    if _is_own_post(ctx):
        await ctx.responder.replace(leaderboard_screen(found, ctx.public.words))
        return
    if ctx.chose and not ctx.tapped_privately:
        await ctx.responder.reset_menu()
    await ctx.reply(leaderboard_screen(found, ctx.words))


setup, teardown = extension(Scores)
