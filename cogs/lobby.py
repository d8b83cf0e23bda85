"""The buttons that start a game and fill its seats."""

from cogs.actions import starting
from cogs.core.base import BaseCog, HasServices
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from play import lobby
from play.lobby import TableOptions
from play.refusal import RefusalError
from play.tables import BusyChannelError
from rules.level import Level
from rules.table import Pace

_LOOKED_AWAY = 30
"""Seconds in a lobby, after which a player may no longer be watching it."""


class Lobby(BaseCog):
    @tap("new")
    async def new(self, ctx: Context, game: str, computer: Level | None) -> None:
        await starting.start(self.services, ctx, TableOptions(game, computer=computer))

    @tap("thread")
    async def new_in_thread(self, ctx: Context, packed: str) -> None:
        draft = await self.lobbies.draft(ctx.caller, starting.unpacked(packed))
        await starting.open_in_thread(self.services, ctx, draft)

    @tap("rematch")
    async def rematch(self, ctx: Context, table_id: int, where: str | None) -> None:
        draft = await self.lobbies.draft_rematch(ctx.caller, table_id)
        if where:
            return await starting.open_in_thread(self.services, ctx, draft)
        try:
            await starting.open_here(self.services, ctx, draft)
        except BusyChannelError as busy:
            if not lobby.awaits(busy.table, ctx.user):
                in_thread = tap_id("rematch", table_id, "thread")
                return await starting.offer_thread(self.services, ctx, busy.table, in_thread)
            with self.presenter.withholding():  # The other player asked first.
                table = await self.lobbies.join(ctx.caller, busy.table.id)
                self.presenter.panels.promise(table, ctx)
                await self.presenter.post(table, ctx, starting.people(table, but=ctx.user))
        return None

    @tap("join")
    async def join(self, ctx: Context, table_id: int) -> None:
        waiting = await self.lobbies.table(ctx.caller, table_id)
        with self.presenter.withholding():
            try:
                table = await self.lobbies.join(ctx.caller, table_id)
            except RefusalError as refusal:
                return await self.presenter.refuse(waiting, ctx, refusal)
            self.presenter.panels.promise(table, ctx)
            if table.terms.pace is Pace.BLITZ and table.since - waiting.since > _LOOKED_AWAY:
                # The clock runs from now, and an edit would notify nobody.
                return await self.presenter.post(table, ctx, starting.people(table, but=ctx.user))
            return await self.presenter.show(table, ctx)

    @tap("leave")
    async def leave(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.lobbies.leave(ctx.caller, table_id)

    @tap("cancel")
    async def cancel(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.lobbies.cancel(ctx.caller, table_id)

    @tap("start")
    async def start_now(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.lobbies.start_now(ctx.caller, table_id)

    @tap("seat")
    async def add_seat(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.lobbies.add_seat(ctx.caller, table_id)

    @tap("fill")
    async def fill(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.lobbies.fill(ctx.caller, table_id, Level(ctx.values[0]))


async def setup(bot: HasServices) -> None:
    await bot.add_cog(Lobby(bot.services))
