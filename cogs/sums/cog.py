"""/sums, and its part of /stats."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date

from discord import app_commands

from cogs.core.base import BaseCog, extension, with_context
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap
from cogs.delivery import sharing
from cogs.screens.screen import Screen, Viewer
from cogs.sums import accuracy
from cogs.sums.screens import meadow_screen
from play.locks import Locks
from play.refusal import RefusalError
from play.sums.view import SumsView
from render.text import seasons


class Sums(BaseCog):
    """A child's results are their own: nobody else sees them until the child posts them."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._sums = services.app.sums
        self._answering = Locks()
        self._chart_shares = sharing.OncePerMessage()

    @app_commands.command()
    @with_context
    async def sums(self, ctx: Context) -> None:
        await self.open_sums(ctx)

    @tap("sums")
    async def open_sums(self, ctx: Context) -> None:
        await self._show(ctx, lambda: self._sums.open(ctx.caller))

    @tap("sums-tick")
    async def tick(self, ctx: Context, question: int, place: int, on: bool) -> None:
        await self._show(ctx, lambda: self._sums.tick(ctx.caller, question, place, on=on))

    @tap("sums-answer")
    async def answer(self, ctx: Context, question: int, place: int, seen: int) -> None:
        await self._show(ctx, lambda: self._sums.answer(ctx.caller, question, place, seen))

    @tap("sums-hint")
    async def hint(self, ctx: Context, question: int, step: int) -> None:
        await self._show(ctx, lambda: self._sums.hint(ctx.caller, question, step))

    @tap("sums-next")
    async def go_on(self, ctx: Context, question: int) -> None:
        await self._show(ctx, lambda: self._sums.open(ctx.caller, after=question))

    @tap("sums-share")
    async def share_day(self, ctx: Context, day: date) -> None:
        words = ctx.public.words
        async with self._answering[ctx.user]:  # A second tap waits to learn if the first posted.
            marks, streak = await self._sums.share(ctx.caller, day)
            screen = accuracy.shared_day(
                ctx.user, marks, seasons.streak(streak, words), words, invite=not ctx.venue.direct
            )
            await sharing.post(ctx, screen, lambda: self._sums.unshare(ctx.caller, day))

    @tap("sums-chart")
    async def chart(self, ctx: Context) -> None:
        weeks = await self._sums.weeks(ctx.caller)
        await ctx.responder.tell(accuracy.add_chart(Screen(), weeks, _viewer(ctx), private=True))

    @tap("sums-chart-share")
    async def share_chart(self, ctx: Context) -> None:
        async def draw() -> Screen:
            viewer = replace(_viewer(ctx), words=ctx.public.words)
            return accuracy.shared_chart(ctx.user, await self._sums.weeks(ctx.caller), viewer)

        await self._chart_shares.post(ctx, draw)

    async def add_stats(self, ctx: Context, user: int, screen: Screen) -> None:
        if user == ctx.user:
            with suppress(RefusalError):  # They have done no sums.
                viewer = _viewer(ctx) if ctx.venue.direct else ctx.public
                weeks = await self._sums.weeks(ctx.caller)
                accuracy.add_chart(screen, weeks, viewer, private=ctx.venue.direct)

    async def _show(self, ctx: Context, change: Callable[[], Awaitable[SumsView]]) -> None:
        async with self._answering[ctx.user]:  # Or the picture of an earlier tap could arrive last.
            await ctx.reply(meadow_screen(await change(), _viewer(ctx)))


def _viewer(ctx: Context) -> Viewer:
    return replace(ctx.viewer, look=ctx.preferences.look or ctx.settings.look)


setup, teardown = extension(Sums)
