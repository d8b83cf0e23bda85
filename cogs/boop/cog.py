"""/boop, and the taps on its board."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import discord

from cogs.boop import screens
from cogs.boop.screens import state_of
from cogs.core.admission import urgent
from cogs.core.base import BaseCog, CommandGroup, autocompleter, extension, with_context
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.screens.screen import MENU_SIZE
from cogs.tables import lists, moving
from cogs.tables.starting import challenged, start
from play.tables.drafts import TableOptions
from play.typed import AmbiguousMoveError
from play.typed import boop as typed
from render.text import names
from rules.boop import BoopMove, Cell, Graduate, Place, parse_move
from rules.level import Level
from rules.table import First, Look, Pace, Table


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
        first: First | None = None,
    ) -> None:
        options = TableOptions(
            "boop",
            rules,
            opponent=await challenged(self.services, ctx, opponent) if opponent else None,
            computer=computer,
            pace=pace,
            look=look,
            rated=rated,
            first=first,
        )
        await start(self.services, ctx, options)

    @group.command()
    @with_context
    @urgent
    async def place(
        self, ctx: Context, cell: str, piece: Literal["kitten", "cat"] | None = None
    ) -> None:
        table = await self.app.games.on_turn(ctx.caller, await self.here(ctx, "boop"))
        cat = None if piece is None else piece == "cat"
        read = partial(typed.placement, state_of(table), cell, cat=cat, vocabulary=ctx.vocabulary)
        await self._play_typed(ctx, table, read)

    @group.command()
    @with_context
    @urgent
    async def graduate(self, ctx: Context, cells: str) -> None:
        table = await self.app.games.on_turn(ctx.caller, await self.here(ctx, "boop"))
        read = partial(typed.graduation, cells, state_of(table), vocabulary=ctx.vocabulary)
        await self._play_typed(ctx, table, read)

    @tap("boop")
    @urgent
    async def tapped(
        self, ctx: Context, table_id: int, position_id: int, in_id: str | None
    ) -> None:
        table = await self.app.games.table(ctx.caller, table_id)
        move = moving.parsed(parse_move, moving.notation(ctx, in_id))
        asks = ctx.preferences.confirms(table.terms.pace) and table.position_id == position_id
        if asks and table.waits_for(ctx.user) and move in state_of(table).legal_moves():
            await self.presenter.redraw_tapped(table, ctx)
            preview = await ctx.responder.tell(screens.preview(table, move, ctx.viewer))
            await self.presenter.keep_preview(table, preview)
        else:
            await moving.play(self.services, ctx, table_id, move, position_id)

    @tap("confirm")
    @urgent
    async def confirmed(self, ctx: Context, table_id: int, position_id: int, notation: str) -> None:
        move = moving.parsed(parse_move, notation)
        if ctx.tapped:
            self.presenter.previews.release(table_id, ctx.tapped.id)
        table = None
        async with self.presenter.answering_question(ctx, table_id):
            table = await self.app.games.move(ctx.caller, table_id, move, position_id)
            said = "note-played-choose" if state_of(table).position.choosing else "note-played"
            await ctx.reply(ctx.words(said, move=screens.move_name(move, ctx.words)))
        if table:
            await lists.offer_next(self.services, ctx, table)

    @tap("piece")
    @urgent
    async def switch(
        self, ctx: Context, table_id: int, position_id: int, piece: Literal["kitten", "cat"]
    ) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.app.games.set_mode(ctx.caller, table_id, piece, position_id)

    @place.autocomplete("cell")
    @autocompleter
    async def cells(self, ctx: Context, text: str) -> dict[str, str]:
        piece = ctx.interaction.namespace.piece
        free = {
            move.cell
            for move in await self._legal_moves(ctx)
            if isinstance(move, Place) and piece in (None, "cat" if move.cat else "kitten")
        }
        fitting = [cell for cell in free if typed.may_mean(text, [cell], vocabulary=ctx.vocabulary)]
        shown = sorted(sorted(fitting, key=_distance_from_centre)[:MENU_SIZE])
        return {str(cell): str(cell) for cell in shown}

    @graduate.autocomplete("cells")
    @autocompleter
    async def groups(self, ctx: Context, text: str) -> dict[str, str]:
        return {
            ",".join(map(str, move.cells)): names.cells(move.cells)
            for move in await self._legal_moves(ctx)
            if isinstance(move, Graduate)
            and typed.may_mean(text, move.cells, vocabulary=ctx.vocabulary)
        }

    async def _play_typed(self, ctx: Context, table: Table, read: Callable[[], BoopMove]) -> None:
        try:
            move = read()
        except AmbiguousMoveError as ambiguous:
            asked = await ctx.responder.tell(screens.choices(table, ambiguous.moves, ctx.words))
            await self.presenter.keep_preview(table, asked)
        else:
            await moving.play(self.services, ctx, table.id, move, table.position_id)

    async def _legal_moves(self, ctx: Context) -> list[BoopMove]:
        table = await self.app.games.on_turn(ctx.caller, await self.here(ctx, "boop"))
        return state_of(table).legal_moves()


def _distance_from_centre(cell: Cell) -> tuple[float, Cell]:
    return (cell.file - 2.5) ** 2 + (cell.rank - 2.5) ** 2, cell


setup, teardown = extension(Boop)
