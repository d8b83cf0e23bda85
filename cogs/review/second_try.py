"""A review's "Try again": a turning point of a game of boop, played as a puzzle."""

from typing import Literal

from cogs.core.base import BaseCog
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.puzzles.board import mode_after, parsed, show_in_turn, viewer_of
from cogs.puzzles.screens import puzzle_screen
from cogs.review.second_try_screens import SecondTryScreens
from play.puzzles.view import PuzzleView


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
        find = self.app.reviews.second_try if mode else self.app.reviews.try_again
        tried, viewer = await find(ctx.caller, table_id, ply, parsed(better)), viewer_of(ctx, mode)
        if isinstance(tried, PuzzleView):
            screen = puzzle_screen(tried, viewer)
        else:
            screen = SecondTryScreens(tried, viewer).asking()
        await (ctx.reply if mode else ctx.responder.tell)(screen)

    @tap("retry-move")
    async def move(
        self, ctx: Context, table_id: int, ply: int, better: str, placed: str | None
    ) -> None:
        moves = tuple(map(parsed, filter(None, (placed, ctx.choice(str)))))
        tried = await self.app.reviews.second_try(ctx.caller, table_id, ply, parsed(better), *moves)
        screens = SecondTryScreens(tried, viewer_of(ctx, mode_after(moves[0])))
        if tried.reply:
            await show_in_turn(ctx, self.app.clock, screens.own_turn(), screens.judged())
        else:
            await ctx.reply(screens.judged() if tried.judgement else screens.asking())

    @tap("retry-solution")
    async def solution(self, ctx: Context, table_id: int, ply: int, better: str) -> None:
        tried = await self.app.reviews.second_try(ctx.caller, table_id, ply, parsed(better))
        await ctx.reply(SecondTryScreens(tried, viewer_of(ctx)).solution())
