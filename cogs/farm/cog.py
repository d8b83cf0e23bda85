"""/farm, and the taps on a hand."""

from collections.abc import Sequence
from typing import Literal, TypeVar

import discord
from cachetools import LRUCache
from discord import app_commands

from cogs.core.admission import urgent
from cogs.core.base import BaseCog, CommandGroup, autocompleter, extension, with_context
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap
from cogs.farm import arithmetic, screens
from cogs.screens.screen import Plain, Screen
from cogs.tables import moving
from cogs.tables.starting import challenged, start
from play.refusal import RefusalError
from play.tables.drafts import TableOptions
from play.tables.tables import CACHED_TABLES
from play.typed import REMARK, AmbiguousMoveError
from play.typed import farm as typed
from render.text import farm as text
from render.text import names
from rules.farm import FarmMove, FarmView
from rules.level import Level
from rules.table import First, Look, Pace, Table

T = TypeVar("T")


class Farm(BaseCog):
    group = CommandGroup(name="farm")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._shouted = LRUCache[tuple[int, int], bool](CACHED_TABLES)

    @group.command()
    @with_context
    async def start(
        self,
        ctx: Context,
        players: app_commands.Range[int, 2, 4] | None = None,
        computer: Level | None = None,
        rules: Literal["box", "scopa"] | None = None,
        target: app_commands.Range[int, 1, 21] | None = None,
        hints: bool = True,
        look: Look | None = None,
        pace: Pace | None = None,
        rated: bool | None = None,
        first: First | None = None,
        opponent: discord.User | None = None,
    ) -> None:
        options = TableOptions(
            "farm",
            rules,
            players,
            target,
            opponent=await challenged(self.services, ctx, opponent) if opponent else None,
            computer=computer,
            pace=pace,
            look=look,
            rated=rated,
            arithmetic=not hints,
            first=first,
        )
        await start(self.services, ctx, options)

    @group.command()
    @with_context
    @urgent
    async def hand(self, ctx: Context) -> None:
        table = await self.app.games.seated(ctx.caller, await self.here(ctx, "farm"))
        if table.private_hands:
            await self.presenter.panels.open(table.id, ctx, in_place=False)
        else:
            await self.presenter.post(table, ctx)

    @group.command()
    @with_context
    @urgent
    async def play(self, ctx: Context, card: str, take: str | None = None) -> None:
        table, view = await self._on_turn(ctx)
        try:
            move = typed.move(
                view, card, take, arithmetic=table.terms.arithmetic, vocabulary=ctx.vocabulary
            )
        except AmbiguousMoveError as ambiguous:
            screen = Screen(ctx.words("refused-ambiguous-move"))
            await ctx.responder.tell(screens.moves(screen, table, view, ambiguous.moves, ctx.words))
            return
        await moving.play(self.services, ctx, table.id, move, table.position_id)

    @tap("farm")
    @urgent
    async def tapped(
        self, ctx: Context, table_id: int, position_id: int, place: int | None
    ) -> None:
        if table := await moving.on_turn_or_refuse(self.services, ctx, table_id, position_id):
            legal = table.state.legal_moves()
            move = _at(legal, ctx.choice(int) if place is None else place)
            await moving.play(self.services, ctx, table_id, move, position_id)

    @tap("tick")
    @urgent
    async def tick(
        self, ctx: Context, table_id: int, position_id: int, place: int, on: bool, drawn: int
    ) -> None:
        """A fast tap finds the ticks in memory, and one after a restart in `drawn`."""
        if table := await moving.on_turn_or_refuse(self.services, ctx, table_id, position_id):
            bit = 1 << _at(range(len(screens.view_of(table).meadow)), place)
            ticks = self.presenter.panels.ticks(table, default=drawn)
            await self.presenter.set_ticks(table, ticks | bit if on else ticks & ~bit)
            await self.presenter.redraw_tapped(table, ctx)

    @tap("take")
    @urgent
    async def take(
        self, ctx: Context, table_id: int, position_id: int, place: int, drawn: int
    ) -> None:
        if table := await moving.on_turn_or_refuse(self.services, ctx, table_id, position_id):
            panels, view = self.presenter.panels, screens.view_of(table, table.turn)
            if not (taken := arithmetic.ticked(view.meadow, panels.ticks(table) or drawn)):
                await self.presenter.refuse(table, ctx, RefusalError("nothing-ticked"))
                return
            move = FarmMove(_at(view.hand, place), taken)
            await self.presenter.set_ticks(table, 0)  # A wrong sum is begun anew.
            await moving.play(self.services, ctx, table_id, move, position_id)

    @tap("sum")
    @urgent
    async def summed(self, ctx: Context, table_id: int, position_id: int, place: int) -> None:
        """A button that leaves a card, or an older hand's menu of the meadow."""
        if table := await moving.on_turn_or_refuse(self.services, ctx, table_id, position_id):
            view = screens.view_of(table, table.turn)
            move = FarmMove(_at(view.hand, place), tuple(sorted(ctx.chosen_among(view.meadow))))
            await moving.play(self.services, ctx, table_id, move, position_id)

    @tap("shout")
    async def shout(self, ctx: Context, table_id: int, ply: int) -> None:
        """Only for the fun of it: the sweep has had its point already."""
        table = await self.app.games.table(ctx.caller, table_id)
        play = _at(screens.view_of(table).plays, ply)
        if not (play.sweep and table.seats[play.seat].user == ctx.user):
            raise RefusalError("nothing-to-shout")
        if (table_id, ply) in self._shouted:
            raise RefusalError("already-shouted")
        self._shouted[table_id, ply] = True
        said = ctx.public.words("sums-shouted", player=names.mention(ctx.user))
        await ctx.responder.post(Plain(said))

    @tap("sheet")
    async def sheet(self, ctx: Context, table_id: int, number: int | None) -> None:
        table = await self.app.games.table(ctx.caller, table_id)
        rounds = len(screens.view_of(table).sheets)
        screen = screens.sheet_screen(table, max(1, min(number or rounds, rounds)), ctx.viewer)
        await (ctx.responder.replace if number else ctx.responder.tell)(screen)

    @play.autocomplete("card")
    @autocompleter
    async def cards(self, ctx: Context, so_far: str) -> dict[str, str]:
        table, view = await self._on_turn(ctx)
        playable = [move.card for move in view.legal_moves()]
        labels = {
            card: f"{names.face(card)} {REMARK} {names.card_name(card, ctx.words)}"
            for card in (view.hand if table.terms.arithmetic else playable)
        }
        return {
            str(card): label
            for card, label in labels.items()
            if typed.may_mean(so_far, [card], label, vocabulary=ctx.vocabulary)
        }

    @play.autocomplete("take")
    @autocompleter
    async def captures(self, ctx: Context, so_far: str) -> dict[str, str]:
        table, view = await self._on_turn(ctx)
        if table.terms.arithmetic:
            return {}
        card = ctx.interaction.namespace.card
        cards = typed.cards_named(card, view.hand, vocabulary=ctx.vocabulary) if card else view.hand
        nothing = f"{typed.NOTHING} {REMARK} {ctx.words('farm-take-nothing')}"
        labels = {
            move.taken: text.capture(view, move, ctx.words) if move.taken else nothing
            for move in view.legal_moves()
            if move.card in cards
        }
        return {
            "+".join(map(str, taken)) or typed.NOTHING: label
            for taken, label in labels.items()
            if typed.may_mean(so_far, taken, label, vocabulary=ctx.vocabulary)
        }

    async def _on_turn(self, ctx: Context) -> tuple[Table, FarmView]:
        table = await self.app.games.on_turn(ctx.caller, await self.here(ctx, "farm"))
        return table, screens.view_of(table, table.turn)


def _at(listed: Sequence[T], place: int) -> T:
    if place not in range(len(listed)):
        raise RefusalError("unknown-choice")
    return listed[place]


setup, teardown = extension(Farm)
