"""The buttons that start a game and fill its seats."""

from cogs.core.admission import urgent
from cogs.core.base import BaseCog
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from cogs.screens.lobby import ELSEWHERE
from cogs.tables import starting
from cogs.tables.options import unpacked
from play.tables import lobby
from play.tables.drafts import TableOptions
from render.text import names
from rules.level import Level
from rules.table import Table


class Lobby(BaseCog):
    @tap("new")
    async def new(self, ctx: Context, game: str, computer: Level | None) -> None:
        await starting.start(self.services, ctx, TableOptions(game, computer=computer))

    @tap("thread")
    async def new_in_thread(self, ctx: Context, packed: str) -> None:
        await starting.start(self.services, ctx, unpacked(packed), in_thread=True)

    @tap("rematch")
    async def rematch(self, ctx: Context, table_id: int, thread: str | None) -> None:
        async with self.app.lobbies.rematch(ctx.caller, table_id) as table:
            if not table.id:
                again = tap_id("rematch", table_id, "thread")
                await starting.open_table(self.services, ctx, table, again, in_thread=bool(thread))
            elif not lobby.has_seat_for(table, ctx.user):
                await self._say_seated(ctx, table)
            elif table.venue.channel == ctx.venue.channel:
                await self.presenter.commit_and_post(
                    ctx, self.app.lobbies.join(ctx.caller, table.id)
                )
            else:
                await self.join(ctx, table.id, ELSEWHERE)

    @tap("join")
    @urgent
    async def join(self, ctx: Context, table_id: int, elsewhere: str | None) -> None:
        """It is also a tournament's **Ready**, and whoever is late with that forfeits."""
        if not elsewhere:
            async with self.presenter.answering(ctx, table_id):
                await self.app.lobbies.join(ctx.caller, table_id)
            return
        async with self.presenter.answering_elsewhere(ctx, table_id):
            await self._say_seated(ctx, await self.app.lobbies.join(ctx.caller, table_id))

    @tap("leave")
    async def leave(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.app.lobbies.leave(ctx.caller, table_id)

    @tap("cancel")
    async def cancel(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.app.lobbies.cancel(ctx.caller, table_id)

    @tap("start")
    async def start_now(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.app.lobbies.start_now(ctx.caller, table_id)

    @tap("seat")
    async def add_seat(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.app.lobbies.add_seat(ctx.caller, table_id)

    @tap("fill")
    async def fill(self, ctx: Context, table_id: int) -> None:
        async with self.presenter.answering(ctx, table_id):
            await self.app.lobbies.fill(ctx.caller, table_id, ctx.choice(Level))

    @tap("computer")
    async def play_the_computer(self, ctx: Context, table_id: int, level: Level) -> None:
        """From the reminder that nobody has joined."""
        async with self.presenter.answering(ctx, table_id):
            await self.app.lobbies.fill(ctx.caller, table_id, level)

    async def _say_seated(self, ctx: Context, table: Table) -> None:
        game = names.link(table, await self.presenter.boards.link(table), ctx.words)
        away = any(seat.away and seat.user == ctx.user for seat in table.seats)
        await ctx.reply(ctx.words("note-joined.away" if away else "note-joined", game=game))
