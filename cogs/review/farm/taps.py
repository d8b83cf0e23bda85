"""The buttons of a second try in farm. The match is over, so their ids may name cards."""

from cogs.core.base import BaseCog
from cogs.core.context import Context
from cogs.core.taps import redraws, tap
from cogs.review.farm.second_try import judged_screen, question_screen, solution_screen
from play.refusal import RefusalError
from play.review.farm.tries import SecondTry
from rules.farm import FARM, parse_move
from rules.game import UnreadableMoveError


class FarmTries(BaseCog):
    @tap("farm-retry")
    async def retry(
        self, ctx: Context, table_id: int, ply: int, better: str, again: bool | None
    ) -> None:
        """A review's own button opens a new message, so that the review stays."""
        screen = question_screen(await self._tried(ctx, table_id, ply, better), ctx.viewer)
        await (ctx.reply if again else ctx.responder.tell)(screen)

    @tap("farm-retry-move")
    async def retry_move(
        self, ctx: Context, table_id: int, ply: int, better: str, move: str | None
    ) -> None:
        tried = await self._tried(ctx, table_id, ply, better, move or ctx.choice(str))
        await ctx.reply(judged_screen(tried, ctx.viewer))

    @redraws("farm-retry-move")
    async def redraw(self, ctx: Context, table_id: int, ply: int, better: str) -> None:
        await self.retry(ctx, table_id, ply, better, again=True)

    @tap("farm-retry-solution")
    async def retry_solution(self, ctx: Context, table_id: int, ply: int, better: str) -> None:
        tried = await self._tried(ctx, table_id, ply, better)
        await ctx.reply(solution_screen(tried, ctx.viewer))

    async def _tried(self, ctx: Context, table_id: int, ply: int, *texts: str) -> SecondTry:
        try:
            moves = [parse_move(text) for text in texts]
        except UnreadableMoveError:
            raise RefusalError("unknown-button") from None
        tried: SecondTry = await self.app.reviews.second_try(
            ctx.caller, table_id, FARM, ply, *moves
        )
        return tried
