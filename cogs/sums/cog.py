"""/sums, and its part of /stats."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Annotated

from discord import app_commands
from pydantic import BeforeValidator

from cogs.core.base import BaseCog, extension, with_context
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap
from cogs.delivery import sharing
from cogs.screens.screen import Screen
from cogs.sums import accuracy
from cogs.sums.screens import add_farmyard, task_screen
from data.models.learners import FIRST
from play.locks import Locks
from play.refusal import RefusalError
from play.sums.view import SumsView
from render.text import seasons

Owner = Annotated[int, BeforeValidator(lambda number: number or FIRST)]
"""The learner whose message it is. A button that names none is the first learner's."""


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

    @tap("sums-as")
    async def switch(self, ctx: Context, learner: int) -> None:
        await self.app.learners.switch(ctx.caller, learner)
        await self._show(ctx, lambda: self._sums.open(ctx.caller, learner))

    @tap("sums-tick")
    async def tick(self, ctx: Context, question: int, place: int, on: bool, learner: Owner) -> None:
        await self._show(ctx, lambda: self._sums.tick(ctx.caller, learner, question, place, on=on))

    @tap("sums-answer")
    async def answer(
        self, ctx: Context, question: int, place: int, seen: int, learner: Owner
    ) -> None:
        await self._show(ctx, lambda: self._sums.answer(ctx.caller, learner, question, place, seen))

    @tap("sums-hint")
    async def hint(self, ctx: Context, question: int, step: int, learner: Owner) -> None:
        await self._show(ctx, lambda: self._sums.hint(ctx.caller, learner, question, step))

    @tap("sums-next")
    async def go_on(self, ctx: Context, question: int, learner: Owner) -> None:
        await self._show(ctx, lambda: self._sums.open(ctx.caller, learner, after=question))

    @tap("sums-farm")
    async def farmyard(self, ctx: Context, learner: int) -> None:
        farmyard = await self._sums.farmyard(ctx.caller, learner)
        await ctx.responder.tell(add_farmyard(Screen(), farmyard, ctx.own_viewer()))

    @tap("sums-share")
    async def share_day(
        self, ctx: Context, day: date, learner: Owner, question: int | None
    ) -> None:
        words = ctx.public.words
        async with self._answering[ctx.user]:  # A second tap waits to learn if the first posted.
            learners, marks, streak = await self._sums.share(ctx.caller, learner, day)
            screen = accuracy.shared_day(
                learners, marks, seasons.streak(streak, words), words, invite=not ctx.venue.direct
            )
            seen = await sharing.post(
                ctx, screen, lambda: self._sums.unshare(ctx.caller, learner, day)
            )
        if seen:
            await self._show(ctx, lambda: self._sums.show(ctx.caller, learner, question))

    @tap("sums-chart")
    async def chart(self, ctx: Context, learner: int | None) -> None:
        report = await self._sums.report(ctx.caller, learner)
        await ctx.responder.tell(
            accuracy.add_chart(Screen(), report, ctx.own_viewer(), private=True)
        )

    @tap("sums-chart-share")
    async def share_chart(self, ctx: Context, learner: Owner) -> None:
        """A chart of its own posts once, and loses the button. In `/stats` it stays, and works."""
        report, viewer = await self._sums.report(ctx.caller, learner), ctx.own_viewer()

        async def draw() -> Screen:
            return accuracy.shared_chart(report, replace(viewer, words=ctx.public.words))

        if not ctx.tapped_privately:
            await ctx.responder.post(await draw())
        elif await self._chart_shares.post(ctx, draw):
            await ctx.reply(accuracy.add_chart(Screen(), report, viewer, private=True, shared=True))

    async def add_stats(self, ctx: Context, user: int, screen: Screen) -> None:
        if user == ctx.user:
            with suppress(RefusalError):  # They have done no sums.
                viewer = ctx.own_viewer() if ctx.venue.direct else ctx.public
                report = await self._sums.report(ctx.caller)
                accuracy.add_chart(screen, report, viewer, private=ctx.venue.direct)

    async def _show(self, ctx: Context, change: Callable[[], Awaitable[SumsView]]) -> None:
        async with self._answering[ctx.user]:  # Or the picture of an earlier tap could arrive last.
            await ctx.reply(task_screen(await change(), ctx.own_viewer()))


setup, teardown = extension(Sums)
