"""Making a move that was tapped on a table's own message, or typed."""

from collections.abc import Callable
from typing import TypeVar

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.tables import lists
from play.refusal import RefusalError
from rules.game import Move, UnreadableMoveError
from rules.table import Table

M = TypeVar("M")


def parsed(parse_move: Callable[[str], M], notation: str) -> M:
    """A move from a button's id or a menu's value, where a client can send any text."""
    try:
        return parse_move(notation)
    except UnreadableMoveError:
        raise RefusalError("unknown-choice") from None


def notation(ctx: Context, in_id: str | None) -> str:
    """The move that was chosen in a menu, or else the one that ends a button's id."""
    return ctx.choice(str) if ctx.chose else in_id or ""


async def play(
    services: Services, ctx: Context, table_id: int, move: Move, position_id: int
) -> None:
    made = None
    async with services.presenter.answering(ctx, table_id):
        made = await services.app.games.move(ctx.caller, table_id, move, position_id)
    if made:
        await lists.offer_next(services, ctx, made)


async def on_turn_or_refuse(
    services: Services, ctx: Context, table_id: int, position_id: int
) -> Table | None:
    """For a tap that means something only in the position that it was made for."""
    games = services.app.games
    try:
        return await games.on_turn(ctx.caller, table_id, position_id)
    except RefusalError as refusal:
        await services.presenter.refuse(await games.table(ctx.caller, table_id), ctx, refusal)
        return None
