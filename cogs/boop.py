"""/boop, and the taps on its board."""

from typing import Literal

import discord
from discord import app_commands

from cogs.lobby import start
from cogs.screens.boop import state_of
from cogs.screens.screen import MENU_SIZE
from cogs.taps import tap
from cogs.visit import Visit
from cogs.yard import YardCog, suggesting, visited
from play import turns
from play.lobby import Wish
from play.refusal import RefusalError
from play.typed import boop as typed
from render.text import names
from rules.boop import BoopMove, Cell, Graduate, Place, parse_move
from rules.level import Level
from rules.table import Look, Pace, Table


class Boop(YardCog):
    group = app_commands.Group(name="boop", description="…")

    @group.command()
    @visited
    async def start(
        self,
        visit: Visit,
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
        wish = Wish(
            "boop", rules, opponent=rival, computer=computer, pace=pace, look=look, rated=rated
        )
        await start(self.yard, visit, wish)

    @group.command()
    @visited
    async def place(
        self, visit: Visit, cell: str, piece: Literal["kitten", "cat"] | None = None
    ) -> None:
        def placed(table: Table) -> Table:
            turns.seat_on_turn(table, visit.user)
            cat = None if piece is None else piece == "cat"
            return turns.move(table, typed.placement(state_of(table), cell, cat=cat))

        await self.yard.act(visit, (await self.yard.table_here(visit, "boop")).id, placed)

    @group.command()
    @visited
    async def graduate(self, visit: Visit, cells: str) -> None:
        def graduated(table: Table) -> Table:
            turns.seat_on_turn(table, visit.user)
            return turns.move(table, typed.graduation(cells))

        await self.yard.act(visit, (await self.yard.table_here(visit, "boop")).id, graduated)

    @tap("boop")
    async def tapped(self, visit: Visit, table_id: int, moved: int) -> None:
        def played(table: Table) -> Table:
            turns.seat_on_turn(table, visit.user, moved)
            return turns.move(table, parse_move(visit.values[0]))

        await self.yard.act(visit, table_id, played)

    @place.autocomplete("cell")
    @suggesting
    async def cells(self, visit: Visit, text: str) -> dict[str, str]:
        piece = visit.interaction.namespace.piece
        free = {
            move.cell
            for move in await self._legal_moves(visit)
            if isinstance(move, Place) and piece in (None, "cat" if move.cat else "kitten")
        }
        fitting = [cell for cell in free if typed.may_mean(text, [cell])]
        shown = sorted(sorted(fitting, key=_distance_from_centre)[:MENU_SIZE])
        return {str(cell): str(cell) for cell in shown}

    @graduate.autocomplete("cells")
    @suggesting
    async def groups(self, visit: Visit, text: str) -> dict[str, str]:
        return {
            ",".join(map(str, move.cells)): names.cells(move.cells)
            for move in await self._legal_moves(visit)
            if isinstance(move, Graduate) and typed.may_mean(text, move.cells)
        }

    async def _legal_moves(self, visit: Visit) -> list[BoopMove]:
        table = await self.yard.table_here(visit, "boop")
        turns.seat_on_turn(table, visit.user)
        return state_of(table).legal_moves()


def _distance_from_centre(cell: Cell) -> tuple[float, Cell]:
    return (cell.file - 2.5) ** 2 + (cell.rank - 2.5) ** 2, cell
