"""/leaderboard and /stats."""

from dataclasses import replace
from datetime import date
from typing import Literal

import discord
from discord import app_commands

from cogs.core.base import BaseCog, extension, with_context
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.core.translator import game_choices
from cogs.scores.screens import (
    PAGE,
    TOP_OF_A_LEVEL,
    TOP_PEOPLE,
    Query,
    overview_screen,
    page_screen,
)
from cogs.screens.screen import Screen
from data.models.periods import Period
from data.rankings import Measure, Ranking
from play.refusal import RefusalError
from render import pictures
from render.text import names, small, standings
from render.words import Words
from rules.level import Level
from rules.registry import GAMES
from rules.table import Look

_MOST_PAGES = 10**6


class Scores(BaseCog):
    @app_commands.command()
    @app_commands.choices(game=game_choices())
    @with_context
    async def leaderboard(
        self,
        ctx: Context,
        game: str | None = None,
        by: Measure = Measure.POINTS,
        period: Period = Period.ALL,
        opponents: Literal["people", "computer"] | None = None,
    ) -> None:
        boards = []
        for name in [game] if game else GAMES:
            boards += await self._tops(ctx, Query(name, None, by, period), opponents)
        if game and len(boards) == 1:
            screen = await self._page(ctx, boards[0][0], ctx.public.words)
        else:
            screen = overview_screen(boards, ctx.public.words, await self._dates(ctx, period))
        await ctx.responder.post(screen)

    @tap("board")
    async def turn_page(
        self, ctx: Context, game: str, level: Level | None, by: Measure, period: Period, page: int
    ) -> None:
        if game not in GAMES or not 0 <= page < _MOST_PAGES:
            raise RefusalError("unknown-button")
        if ctx.chose:
            level = None if ctx.values == ["people"] else ctx.choice(Level)
        await _show(ctx, await self._page(ctx, Query(game, level, by, period, page), _words(ctx)))

    @tap("boards")
    async def overview(self, ctx: Context, by: Measure, period: Period) -> None:
        boards = []
        for game in GAMES:
            boards += await self._tops(ctx, Query(game, None, by, period), None)
        await _show(ctx, overview_screen(boards, _words(ctx), await self._dates(ctx, period)))

    @app_commands.command()
    @with_context
    async def stats(
        self, ctx: Context, player: discord.User | None = None, versus: discord.User | None = None
    ) -> None:
        rankings, server, words = self.app.store.rankings, ctx.venue.server, ctx.public.words
        user = player.id if player else ctx.user
        if versus and versus.id == user:
            raise RefusalError("versus-self")
        for named in filter(None, (player, versus)):
            await self.services.directory.note(server, named)
        screen = Screen(words("stats-title", player=names.mention(user)))
        for game in GAMES:
            record = await rankings.stats(server, game, user)
            screen.text(standings.stats(record, words))
            if versus:
                tally = await rankings.head_to_head(server, game, user, versus.id)
                screen.text(standings.head_to_head(versus.id, tally, words))
            ratings = [rating.value for rating in record.ratings]
            if len(ratings) > 1 and ctx.can_attach and ctx.settings.look is Look.PICTURE:
                alt = words("alt-rating", first=str(ratings[0]), last=str(ratings[-1]))
                screen.picture(pictures.rating_chart(ratings), alt)
            elif len(ratings) > 1:
                screen.text(standings.sparkline(ratings[-20:]))
        screen.text(small(words("board-legend")))
        for _, add_section in sorted(self.services.stats_sections.items()):
            await add_section(ctx, user, screen)
        await ctx.responder.post(screen)

    async def _tops(
        self, ctx: Context, query: Query, opponents: str | None
    ) -> list[tuple[Query, Ranking]]:
        """One game's boards. By default, a caller who has played only computers sees those."""
        people = await self._ranking(ctx, query, range(TOP_PEOPLE))
        if opponents == "people" or (not opponents and people.own):
            return [(query, people)]
        queries = [replace(query, opponents=level) for level in reversed(Level)]
        levels = [(q, await self._ranking(ctx, q, range(TOP_OF_A_LEVEL))) for q in queries]
        played = [(each, ranking) for each, ranking in levels if ranking.size]
        if opponents == "computer":
            return played or levels[-1:]
        if not people.size:
            return played or [(query, people)]
        return [(query, people), *((each, ranking) for each, ranking in played if ranking.own)]

    async def _page(self, ctx: Context, query: Query, words: Words) -> Screen:
        ranking = await self._ranking(ctx, query, range(query.page * PAGE, (query.page + 1) * PAGE))
        return page_screen(query, ranking, words, await self._dates(ctx, query.period))

    async def _dates(self, ctx: Context, period: Period) -> tuple[date, date] | None:
        zone = await self.app.store.scores.zones.of(ctx.venue.server)
        return period.dates(self.app.clock.now(), zone)

    async def _ranking(self, ctx: Context, query: Query, lines: range) -> Ranking:
        return await self.app.store.rankings.ranking(
            ctx.venue.server,
            query.game,
            query.opponents,
            by=query.measure,
            period=query.period,
            now=self.app.clock.now(),
            lines=lines,
            caller=ctx.user,
        )


def _is_own_post(ctx: Context) -> bool:
    """Whether the tapped message is public, and was asked for by the one who taps."""
    asked = ctx.tapped.interaction_metadata if ctx.tapped else None
    return bool(asked and asked.user.id == ctx.user and not ctx.tapped_privately)


def _words(ctx: Context) -> Words:
    return ctx.public.words if _is_own_post(ctx) else ctx.words


async def _show(ctx: Context, screen: Screen) -> None:
    """Anybody else's tap on a public leaderboard gives them a private copy."""
    if _is_own_post(ctx):
        await ctx.responder.replace(screen)
        return
    if ctx.chose and not ctx.tapped_privately:
        await ctx.responder.reset_menu()
    await ctx.reply(screen)


setup, teardown = extension(Scores)
