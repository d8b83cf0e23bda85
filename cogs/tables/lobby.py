"""The buttons that start a game and fill its seats."""

from cogs.core.base import BaseCog
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from cogs.tables import starting
from cogs.tables.options import unpacked
from play.tables import lobby
from play.tables.drafts import TableOptions
from play.tables.tables import BusyChannelError
from render.text import names
from rules.level import Level


class Lobby(BaseCog):
    @tap("new")
    async def new(self, ctx: Context, game: str, computer: Level | None) -> None:
        await starting.start(self.services, ctx, TableOptions(game, computer=computer))

    @tap("thread")
    async def new_in_thread(self, ctx: Context, packed: str) -> None:
        draft = await self.lobbies.draft(ctx.caller, unpacked(packed))
        async with starting.dismissing(ctx):
            await starting.open_in_thread(self.services, ctx, draft)

    @tap("rematch")
    async def rematch(self, ctx: Context, table_id: int, where: str | None) -> None:
        last = await self.lobbies.table(ctx.caller, table_id)
        draft = await self.lobbies.draft_rematch(ctx.caller, table_id)
        if where:
            async with starting.dismissing(ctx):
                await starting.open_in_thread(self.services, ctx, draft)
            return
        try:
            await starting.open_here(self.services, ctx, draft)
        except BusyChannelError as busy:
            if lobby.awaits(busy.table, ctx.user) and lobby.is_rematch_of(busy.table, last):
                with self.presenter.withholding():  # The other player asked first.
                    table = await self.lobbies.join(ctx.caller, busy.table.id)
                    self.presenter.panels.promise(table, ctx)
                    await self.presenter.post(table, ctx)
            else:
                in_thread = tap_id("rematch", table_id, "thread")
                await starting.open_beside(self.services, ctx, draft, busy.table, in_thread)

    @tap("join")
    async def join(self, ctx: Context, table_id: int, elsewhere: str | None = None) -> None:
        if not elsewhere:
            async with self.presenter.answering(ctx, table_id):
                self.presenter.panels.promise(await self.lobbies.join(ctx.caller, table_id), ctx)
            return
        async with self.presenter.answering_elsewhere(ctx, table_id):
            with self.presenter.withholding():  # A hand can only follow the answer.
                table = await self.lobbies.join(ctx.caller, table_id)
                game = names.link(table.view(), await self.presenter.boards.link(table), ctx.words)
                await ctx.reply(ctx.words("note-joined", game=game))
                self.presenter.panels.promise(table, ctx)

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
            await self.lobbies.fill(ctx.caller, table_id, ctx.choice(Level))

    @tap("computer")
    async def play_the_computer(self, ctx: Context, table_id: int, level: Level) -> None:
        """From the reminder that nobody has joined."""
        async with self.presenter.answering(ctx, table_id):
            self.presenter.panels.promise(await self.lobbies.fill(ctx.caller, table_id, level), ctx)
