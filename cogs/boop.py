"""/boop, and the taps on its board."""

from typing import Literal

import discord

from cogs.actions.starting import start
from cogs.core.base import BaseCog, CommandGroup, HasServices, autocompleter, with_context
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.screens.boop import state_of
from cogs.screens.screen import MENU_SIZE
from play.lobby import TableOptions
from play.refusal import RefusalError
from play.typed import boop as typed
from render.text import names
from rules.boop import BoopMove, Cell, Graduate, Place, parse_move
from rules.level import Level
from rules.table import Look, Pace


class Boop(BaseCog):
    group = CommandGroup(name="boop")

    @group.command()
    @with_context
    async def start(
        self,
        ctx: Context,
        opponent: discord.User | None = None,
        computer: Level | None = None,
        rules: Literal["standard", "kittens"] | None = None,
        look: Look | None = None,
        pace: Pace | None = None,
        rated: bool = True,
    ) -> None:
        if opponent and opponent.bot:
            raise RefusalError("challenged-bot")
        rival = opponent.id if opponent else None
        options = TableOptions(
            "boop", rules, opponent=rival, computer=computer, pace=pace, look=look, rated=rated
        )
        await start(self.services, ctx, options)

    @group.command()
    @with_context
    async def place(
        self, ctx: Context, cell: str, piece: Literal["kitten", "cat"] | None = None
    ) -> None:
        table_id = await self.here(ctx, "boop")
        async with self.presenter.answering(ctx, table_id):
            table = await self.games.on_turn(ctx.caller, table_id)
            cat = None if piece is None else piece == "cat"
            move = typed.placement(state_of(table), cell, cat=cat)
            await self.games.move(ctx.caller, table_id, move, table.moved)

    @group.command()
    @with_context
    async def graduate(self, ctx: Context, cells: str) -> None:
        table_id = await self.here(ctx, "boop")
        async with self.presenter.answering(ctx, table_id):
            table = await self.games.on_turn(ctx.caller, table_id)
            await self.games.move(ctx.caller, table_id, typed.graduation(cells), table.moved)

    @tap("boop")
    async def tapped(self, ctx: Context, table_id: int, moved: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.games.move(ctx.caller, table_id, parse_move(ctx.values[0]), moved)

    @place.autocomplete("cell")
    @autocompleter
    async def cells(self, ctx: Context, text: str) -> dict[str, str]:
        piece = ctx.interaction.namespace.piece
        free = {
            move.cell
            for move in await self._legal_moves(ctx)
            if isinstance(move, Place) and piece in (None, "cat" if move.cat else "kitten")
        }
        fitting = [cell for cell in free if typed.may_mean(text, [cell])]
        shown = sorted(sorted(fitting, key=_distance_from_centre)[:MENU_SIZE])
        return {str(cell): str(cell) for cell in shown}

    @graduate.autocomplete("cells")
    @autocompleter
    async def groups(self, ctx: Context, text: str) -> dict[str, str]:
        return {
            ",".join(map(str, move.cells)): names.cells(move.cells)
            for move in await self._legal_moves(ctx)
            if isinstance(move, Graduate) and typed.may_mean(text, move.cells)
        }

    async def _legal_moves(self, ctx: Context) -> list[BoopMove]:
        table = await self.games.on_turn(ctx.caller, await self.here(ctx, "boop"))
        return state_of(table).legal_moves()


def _distance_from_centre(cell: Cell) -> tuple[float, Cell]:
    return (cell.file - 2.5) ** 2 + (cell.rank - 2.5) ** 2, cell


async def setup(bot: HasServices) -> None:
    await bot.add_cog(Boop(bot.services))
