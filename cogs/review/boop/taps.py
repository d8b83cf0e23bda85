"""The buttons of a second try in boop."""

from cogs.core.base import BaseCog
from cogs.core.context import Context
from cogs.core.taps import redraws, tap
from cogs.puzzles.board import Mode, mode_after, parsed, show_in_turn, viewer_of
from cogs.puzzles.screens import puzzle_screen
from cogs.review.boop.second_try import confirm_screen, solution_screen, try_screen
from cogs.tables import moving
from play.review.boop.tries import SecondTry
from rules.boop import BOOP


class BoopTries(BaseCog):
    @tap("retry")
    async def retry(self, ctx: Context, table_id: int, ply: int, better: str, mode: Mode) -> None:
        """A review's own button has no `mode`. It opens a new message, so the review stays."""
        tried, viewer = await self._tried(ctx, table_id, ply, better), viewer_of(ctx, mode)
        if mode:
            await ctx.reply(try_screen(tried, viewer))
        elif tried.puzzle:
            await ctx.responder.tell(puzzle_screen(tried.puzzle, viewer))
        else:
            await ctx.responder.tell(try_screen(tried, viewer))

    @tap("retry-move")
    async def retry_move(
        self,
        ctx: Context,
        table_id: int,
        ply: int,
        better: str,
        placed: str | None,
        in_id: str | None,
    ) -> None:
        notation = moving.notation(ctx, in_id)
        if ctx.preferences.confirm:
            tried, move = await self._tried(ctx, table_id, ply, better, placed), parsed(notation)
            if move in tried.after(*tried.moves).legal_moves():
                viewer = viewer_of(ctx, mode_after(tried.start, (*tried.moves, move)))
                await ctx.reply(confirm_screen(tried, move, viewer))
                return
        await self.confirmed(ctx, table_id, ply, better, placed, notation)

    @tap("retry-sure")
    async def confirmed(
        self, ctx: Context, table_id: int, ply: int, better: str, placed: str | None, notation: str
    ) -> None:
        tried = await self._tried(ctx, table_id, ply, better, placed, notation)
        viewer = viewer_of(ctx, mode_after(tried.start, tried.moves))
        own = try_screen(tried, viewer, before_reply=True) if tried.reply else None
        await show_in_turn(ctx, self.app.clock, own, try_screen(tried, viewer))

    @redraws("retry-move")
    async def redraw(
        self, ctx: Context, table_id: int, ply: int, better: str, placed: str | None
    ) -> None:
        tried = await self._tried(ctx, table_id, ply, better, placed)
        await ctx.reply(try_screen(tried, viewer_of(ctx)))

    @tap("retry-solution")
    async def retry_solution(self, ctx: Context, table_id: int, ply: int, better: str) -> None:
        tried = await self._tried(ctx, table_id, ply, better)
        await ctx.reply(solution_screen(tried, viewer_of(ctx)))

    async def _tried(
        self, ctx: Context, table_id: int, ply: int, better: str, *notations: str | None
    ) -> SecondTry:
        moves = (parsed(each) for each in notations if each is not None)
        tried: SecondTry = await self.app.reviews.second_try(
            ctx.caller, table_id, BOOP, ply, parsed(better), *moves
        )
        return tried
