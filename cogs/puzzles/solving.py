"""What puzzles and second tries share: who is solving, their move, and showing its reply."""

from dataclasses import replace

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.puzzles.board import Solver
from cogs.screens.screen import Screen
from cogs.tables import moving
from play.time.scheduler import REPLY_PAUSE
from rules.boop import BoopMove, Place, parse_move


def solver(ctx: Context, mode: str | None = None) -> Solver:
    """The menus offer cats first, since most puzzles are won with them."""
    return Solver(replace(ctx.viewer, mode=mode or "cat"), ctx.venue, ctx.settings.look)


def parsed(notation: str) -> BoopMove:
    return moving.parsed(parse_move, notation)


def mode_after(move: BoopMove) -> str | None:
    """The menus stay with the kind of piece that was last placed."""
    return "kitten" if isinstance(move, Place) and not move.cat else None


async def show_in_turn(services: Services, ctx: Context, own: Screen, answered: Screen) -> None:
    """Let the player see what their own move did, before the reply replaces it."""
    message = await ctx.reply(own)
    await services.app.clock.sleep(REPLY_PAUSE)
    await message.edit(answered)
