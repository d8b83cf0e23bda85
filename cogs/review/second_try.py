"""A review's "Try again": a turning point of a game of boop, played as a puzzle."""

import asyncio
from typing import Literal

from cogs.core.base import BaseCog
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.puzzles.screens import puzzle_screen
from cogs.puzzles.solving import mode_after, parsed, show_in_turn, solver
from cogs.review.second_try_screens import SecondTryScreens
from play.puzzles import Attempt, Puzzle
from play.puzzles.service import ScoredAttempt


class SecondTries(BaseCog):
    @tap("retry")
    async def retry(
        self,
        ctx: Context,
        table_id: int,
        ply: int,
        better: str,
        mode: Literal["kitten", "cat"] | None,
    ) -> None:
        """A review's own button has no `mode`. It opens a new message, so the review stays."""
        tried = await self.app.reviews.second_try(ctx.caller, table_id, ply, parsed(better))
        screen = SecondTryScreens(tried, solver(ctx, mode)).asking()
        if mode:
            await ctx.reply(screen)
            return
        start = tried.start
        if puzzle := await asyncio.to_thread(
            Puzzle.from_position, start.rules, str(start.position)
        ):
            screen = puzzle_screen(ScoredAttempt(Attempt.start(puzzle)), solver(ctx))
        await ctx.responder.tell(screen)

    @tap("retry-move")
    async def move(
        self, ctx: Context, table_id: int, ply: int, better: str, placed: str | None
    ) -> None:
        moves = tuple(map(parsed, filter(None, (placed, ctx.choice(str)))))
        tried = await self.app.reviews.second_try(ctx.caller, table_id, ply, parsed(better), *moves)
        screens = SecondTryScreens(tried, solver(ctx, mode_after(moves[0])))
        if tried.reply:
            await show_in_turn(self.services, ctx, screens.own_turn(), screens.judged())
        else:
            await ctx.reply(screens.judged() if tried.judgement else screens.asking())

    @tap("retry-solution")
    async def solution(self, ctx: Context, table_id: int, ply: int, better: str) -> None:
        tried = await self.app.reviews.second_try(ctx.caller, table_id, ply, parsed(better))
        await ctx.reply(SecondTryScreens(tried, solver(ctx)).solution())
