"""Answering an interaction with the table that it is about."""

from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import asynccontextmanager, suppress

from cogs.core.context import Context
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import Handle
from cogs.delivery.updater import Updater
from data.models.errors import StorageError, UnreadableGameError
from play.refusal import RefusalError, StaleError
from render.text.refusals import explain
from rules.table import Table


class Presenter(Updater):
    """What the cogs call. Each answer also brings the table's other messages up to date."""

    @asynccontextmanager
    async def answering(self, ctx: Context, table_id: int) -> AsyncIterator[None]:
        """Answer the interaction with the table as the block leaves it, or with its refusal."""
        ctx.table_id = table_id
        with self.withholding():
            try:
                yield
            except RefusalError as refusal:
                if not ctx.tapped_screen or refusal.reason == "no-such-game":
                    raise
                await self.refuse(await self._tables.get(table_id), ctx, refusal)
            else:
                await self.show(await self._tables.get(table_id), ctx)

    @asynccontextmanager
    async def answering_elsewhere(self, ctx: Context, table_id: int) -> AsyncIterator[None]:
        """For a block that answers by itself, on a message that does not show the table."""
        ctx.table_id = table_id
        yield
        table = await self._tables.get(table_id)
        if table.venue.external:
            await self._show_board(table, self._redraw_or_post(table, ctx))

    async def show(self, table: Table, ctx: Context) -> None:
        """After a change. A tap redraws its own message, and a command moves the board down.

        In a game with hands, a command brings the player's hand down instead, and so buries none.
        """
        by_hand = table.game.hidden_cards and table.dealt and ctx.user in table.people
        if ctx.tapped_privately or (by_hand and not ctx.tapped):
            opening = self.panels.open(table.id, ctx, in_place=ctx.tapped_privately)
            await self._deliver(table, self._redraw_beside(table, ctx, opening), ctx)
        elif ctx.tapped_screen:
            await self._deliver(table, self.boards.redraw(table.id, ctx), ctx)
        else:
            await self.post(table, ctx)

    async def post(self, table: Table, ctx: Context, ping: Iterable[int] = ()) -> None:
        await self._deliver(table, self.boards.post(table.id, ctx, ping), ctx)

    async def refuse(self, table: Table, ctx: Context, refusal: RefusalError) -> None:
        """Say why, and let whoever tapped see how things stand."""
        why = explain(refusal.reason, refusal.facts, ctx.words)
        if ctx.tapped_privately:
            await self.panels.open(table.id, ctx, in_place=True, note=why)
            return self._spawn(self.announce(table))  # The board may be as stale as the panel was.
        if ctx.tapped:
            with suppress(DeliveryError):
                await self.boards.redraw(table.id, ctx, doubt=isinstance(refusal, StaleError))
        await ctx.responder.tell(why)
        return None

    async def redraw_tapped(self, table: Table, ctx: Context, mode: str | None = None) -> None:
        """Redraw the tapped message of an unchanged table: afresh, or with other controls."""
        if ctx.tapped_privately:
            return await self.panels.open(table.id, ctx, in_place=True, mode=mode)
        board = await self.boards.of(table)
        if mode:
            board.mode, board.shown = (table.position_id, mode), None
        return await self._show_board(table, self.boards.redraw(table.id, ctx))

    async def keep_preview(self, table: Table, handle: Handle) -> None:
        """Have a private message deleted when the table leaves this position."""
        await self.previews.keep(table, handle)
        await self.previews.clear_outdated(await self._tables.get(table.id))

    async def reset_menu(self, ctx: Context) -> None:
        """After a choice that came to nothing. A table's message is redrawn in its turn."""
        with suppress(RefusalError, StorageError, DeliveryError, UnreadableGameError):
            table, tapped = await self._tables.in_channel(ctx.venue.channel), ctx.tapped
            if tapped and tapped.id == (await self.boards.of(table)).posting.board:
                return await self.boards.redraw(table.id, ctx)
            if tapped and self.panels.is_panel(table.id, ctx.user, tapped.id):
                return await self.panels.open(table.id, ctx, in_place=True)
        return await ctx.responder.reset_menu()

    async def _redraw_or_post(self, table: Table, ctx: Context) -> None:
        """Where the bot is absent and no earlier token works, only this one can show the board."""
        await self.boards.redraw(table.id)
        if ((await self.boards.of(table)).shown or 0) < table.revision:
            await self.boards.post(table.id, ctx)

    async def _redraw_beside(self, table: Table, ctx: Context, answer: Awaitable[None]) -> None:
        """Send the user's own answer, with the board on its way at the same time."""
        if ctx.venue.channel == table.venue.channel:
            (await self.boards.of(table)).learn_from(ctx)
        self._spawn(self._show_board(table, self.boards.redraw(table.id)))
        with suppress(DeliveryError):
            await answer
        if table.venue.external:
            await self._redraw_or_post(table, ctx)
