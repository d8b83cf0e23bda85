"""A review's "Try again": a turning point of a game of boop, played as a puzzle."""

import asyncio
from dataclasses import replace
from typing import Literal

from cogs.core.base import BaseCog
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.puzzles.screens import puzzle_screen
from cogs.puzzles.solving import mode_after, parsed, show_in_turn, solver
from cogs.review.second_try_screens import SecondTryScreens
from play.puzzles import Attempt, Puzzle
from play.puzzles.service import ScoredAttempt
from play.refusal import RefusalError
from play.review.from_here import state_at
from play.review.second_try import SecondTry, judged
from rules.boop import BoopState
from rules.table import Table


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
        table, tried = await self._point(ctx, table_id, ply, better)
        screen = SecondTryScreens(table, ply, tried, solver(ctx, mode)).asking()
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
        table, tried = await self._point(ctx, table_id, ply, better)
        moves = tuple(map(parsed, filter(None, (placed, ctx.choice(str)))))
        if placed and not tried.after(moves[0]).position.choosing:
            raise RefusalError("unknown-button")
        tried = await judged(replace(tried, moves=moves), self.app.engines)
        screens = SecondTryScreens(table, ply, tried, solver(ctx, mode_after(moves[0])))
        if tried.reply:
            await show_in_turn(self.services, ctx, screens.own_turn(), screens.judged())
        else:
            await ctx.reply(screens.judged() if tried.judgement else screens.asking())

    @tap("retry-solution")
    async def solution(self, ctx: Context, table_id: int, ply: int, better: str) -> None:
        table, tried = await self._point(ctx, table_id, ply, better)
        await ctx.reply(SecondTryScreens(table, ply, tried, solver(ctx)).solution())

    async def _point(
        self, ctx: Context, table_id: int, ply: int, better: str
    ) -> tuple[Table, SecondTry]:
        table = await self.archive.finished(ctx.caller, table_id)
        state, move = state_at(table, ply), parsed(better)
        if not (table.moves[ply:] and isinstance(state, BoopState) and move in state.legal_moves()):
            raise RefusalError("unknown-button")
        return table, SecondTry(state, parsed(table.moves[ply]), move)
