"""Making a move that was tapped on a table's own message, or typed."""

from cogs.actions import lists
from cogs.core.context import Context
from cogs.core.services import Services
from rules.game import Move


async def play(services: Services, ctx: Context, table_id: int, move: Move, moved: int) -> None:
    made = None
    async with services.presenter.answering(ctx, table_id):
        made = await services.games.move(ctx.caller, table_id, move, moved)
    if made:
        await lists.offer_next(services, ctx, table_id)
