"""What the cogs work with, and the steps that they all take."""

import functools
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from ai.pool import EnginePool
from cogs.delivery.stage import Stage
from cogs.reception import Reception
from cogs.taps import Taps
from cogs.visit import Visit
from data.store import Store
from play.clock import Clock
from play.limits import Slots
from play.refusal import RefusalError
from play.scheduler import Scheduler
from play.tables import Change, Tables
from rules.table import Table

HINTS_AT_ONCE = 20

OnRefusal = Callable[[Table, RefusalError], Awaitable[None]]


class Yard:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        tables: Tables,
        clock: Clock,
        thinkers: EnginePool,
    ) -> None:
        self.client = client
        self.store = store
        self.tables = tables
        self.clock = clock
        self.thinkers = thinkers
        self.hints = Slots(HINTS_AT_ONCE)
        self.taps = Taps()
        self.reception = Reception(store, clock)
        self.stage = Stage(client, store, tables, clock, lambda work: self.scheduler.spawn(work))
        self.scheduler: Scheduler = Scheduler(tables, store, clock, self.thinkers, self.stage)

    async def table(self, visit: Visit, table_id: int) -> Table:
        """The table that a tap names, if it is of this server."""
        visit.table_id = table_id
        table = await self.tables.get(table_id)
        if table.venue.server != visit.venue.server:
            raise RefusalError("no-such-game")
        return table

    async def table_here(self, visit: Visit, game: str | None = None) -> Table:
        """The channel's live table."""
        table = await self.tables.in_channel(visit.venue.channel)
        visit.table_id = table.id
        if game and table.game.name != game:
            raise RefusalError("other-game-here", game=table.game.name)
        return table

    async def act(
        self, visit: Visit, table_id: int, change: Change, on_refusal: OnRefusal | None = None
    ) -> None:
        """Commit a change and show it, or say why not."""
        before = await self.table(visit, table_id)
        try:
            table = await self.tables.change(table_id, change)
        except RefusalError as refusal:
            if on_refusal:
                await on_refusal(before, refusal)
            return await self.stage.refuse(before, visit, refusal)
        if len(table.record.moves) > len(before.record.moves):
            self.reception.rate.reward_move(visit.user)
        return await self.stage.show(table, visit)


class YardCog(commands.Cog):
    def __init__(self, yard: Yard) -> None:
        self.yard = yard


Cog = TypeVar("Cog", bound=YardCog)
P = ParamSpec("P")


def visited(
    handler: Callable[Concatenate[Cog, Visit, P], Awaitable[None]],
) -> Callable[Concatenate[Cog, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Let a slash command take a visit in place of the interaction."""

    @functools.wraps(handler)
    async def command(
        cog: Cog, interaction: discord.Interaction, /, *args: P.args, **options: P.kwargs
    ) -> None:
        await cog.yard.reception.attend(
            interaction, lambda visit: handler(cog, visit, *args, **options)
        )

    return command


def suggesting(
    handler: Callable[[Cog, Visit, str], Awaitable[dict[Any, str]]],
) -> Callable[[Cog, discord.Interaction, Any], Coroutine[Any, Any, list[Any]]]:
    """Let an autocomplete take a visit and the text so far, and return each value's label."""

    @functools.wraps(handler)
    async def complete(cog: Cog, interaction: discord.Interaction, typed: object) -> list[Any]:
        return await cog.yard.reception.suggest(
            interaction, lambda visit: handler(cog, visit, str(typed))
        )

    return complete
