"""Answering an interaction with the table that it is about."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from typing import Any, TypeVar

from cogs.core.context import Context
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import Handle
from cogs.delivery.queue import Priority
from cogs.delivery.updater import Updater
from data.models.errors import StorageError, UnreadableGameError
from play.app import App
from play.refusal import RefusalError, StaleError
from play.tables.events import TableChanged
from render.text.refusals import explain
from rules.table import Phase, Table

Opened = TypeVar("Opened", bound=Table | None)


class Presenter:
    """What the cogs call. Each answer also brings the table's other messages up to date."""

    def __init__(self, app: App, updater: Updater) -> None:
        self._app = app
        self._table = app.postings.table
        self._spawn = app.tasks.spawn
        self._updater = updater
        self.boards, self.panels, self.previews = updater.boards, updater.panels, updater.previews
        self._withheld: dict[asyncio.Task[Any] | None, list[TableChanged]] = {}
        app.events.subscribe(self._on_change)

    @asynccontextmanager
    async def answering(self, ctx: Context, table_id: int) -> AsyncIterator[None]:
        """Answer the interaction with the table as the block leaves it, or with its refusal."""
        ctx.table_id = table_id
        try:
            with self._withholding() as events:
                yield
        except RefusalError as refusal:
            if not ctx.tapped_screen or refusal.reason == "no-such-game":
                raise
            await self.refuse(await self._table(table_id), ctx, refusal)
        else:
            await self.show(await self._table(table_id), ctx)
            if any(event.before and not event.before.dealt for event in events):
                await self._send_hand(table_id, ctx)

    @asynccontextmanager
    async def answering_elsewhere(self, ctx: Context, table_id: int) -> AsyncIterator[None]:
        """For a block that answers by itself, on a message that does not show the table."""
        ctx.table_id = table_id
        in_lobby = not (await self._table(table_id)).dealt
        yield
        table = await self._table(table_id)
        if table.venue.external:
            await self._updater.show_board(table, self._redraw_or_post(table, ctx))
        if in_lobby:
            await self._send_hand(table_id, ctx)

    @asynccontextmanager
    async def answering_question(self, ctx: Context, table_id: int) -> AsyncIterator[None]:
        """A refusal takes the private question's place, so that its buttons do not linger."""
        async with self.answering_elsewhere(ctx, table_id):
            try:
                yield
            except RefusalError as refusal:
                if refusal.reason == "no-such-game":
                    raise
                await ctx.reply(explain(refusal.reason, refusal.facts, ctx.words))

    async def commit_and_post(self, ctx: Context, change: Awaitable[Table | None]) -> Table | None:
        """Answer with a new board for the table that `change` returns, if it returns one."""
        with self._withholding():
            table = await change
        if table:
            ctx.table_id = table.id
            await self.post(table, ctx)
            await self._send_hand(table.id, ctx)
        return table

    async def post_elsewhere(
        self,
        opening: Awaitable[Opened],
        locale: str,
        *,
        attach: bool,
        priority: Priority | None = None,
    ) -> Opened:
        """Post the table that `opening` returns in its own channel, where no interaction is."""
        with self._withholding():
            opened = await opening
            if isinstance(table := opened, Table):
                async with self.boards.locked(table.id) as (_, board):
                    board.posting = replace(board.posting, locale=locale, attach=attach)
                self._spawn(self._updater.announce(table, priority))
        return opened

    async def show(self, table: Table, ctx: Context) -> None:
        """After a change. A tap redraws its own message, and a command moves the board down.

        In a game with hands, a command brings the player's hand down instead, and so buries none.
        """
        by_hand = table.private_hands and table.dealt and ctx.user in table.people
        if await self._tapped_panel(table, ctx) or (by_hand and not ctx.tapped):
            opening = self.panels.open(table.id, ctx, in_place=ctx.tapped_privately)
            await self._updater.deliver(table, self._redraw_beside(table, ctx, opening), ctx)
        elif ctx.tapped_screen:
            await self._updater.deliver(table, self.boards.redraw(table.id, ctx), ctx)
        else:
            await self.post(table, ctx)

    async def post(self, table: Table, ctx: Context) -> None:
        await self._updater.deliver(table, self.boards.post(table.id, ctx), ctx)

    async def refuse(self, table: Table, ctx: Context, refusal: RefusalError) -> None:
        """Say why, and let whoever tapped see how things stand."""
        why = explain(refusal.reason, refusal.facts, ctx.words)
        if await self._tapped_panel(table, ctx):
            await self.panels.open(table.id, ctx, in_place=True, note=why)
            self._spawn(self._updater.announce(table))  # The board may be as stale as the panel.
            return
        if ctx.tapped:
            with suppress(DeliveryError):
                await self.boards.redraw(table.id, ctx, force=isinstance(refusal, StaleError))
        await ctx.responder.tell(why)

    async def redraw_tapped(self, table: Table, ctx: Context) -> None:
        """Redraw the tapped message of an unchanged table, so that its menus forget a choice."""
        if await self._tapped_panel(table, ctx):
            return await self.panels.open(table.id, ctx, in_place=True)
        return await self._updater.show_board(table, self.boards.redraw(table.id, ctx))

    async def set_ticks(self, table: Table, ticks: int) -> None:
        """The next redraw shows them: on the mover's panel, or on a shared phone's board."""
        self.panels.set_ticks(table, ticks)
        if table.terms.hotseat:
            async with self.boards.locked(table.id) as (_, board):
                board.ticks, board.shown = (table.position_id, self.panels.ticks(table)), None

    async def keep_preview(self, table: Table, handle: Handle) -> None:
        """Have a private message deleted when the table leaves this position."""
        await self.previews.keep(table, handle)
        await self.previews.clear_outdated(await self._table(table.id))

    async def reset_menu(self, ctx: Context) -> None:
        """After a choice that came to nothing. A table's message is redrawn in its turn."""
        with suppress(RefusalError, StorageError, DeliveryError, UnreadableGameError):
            table, tapped = await self._app.games.table_here(ctx.caller), ctx.tapped
            if tapped and tapped.id == (await self.boards.of(table)).posting.board:
                return await self.boards.redraw(table.id, ctx)
            # A restart forgets the panels, but no other private menu of a game has a picture.
            drawn = ctx.responder.on_picture and f":{table.id}:" in ctx.custom_id
            known = tapped and self.panels.is_panel(table.id, ctx.user, tapped.id)
            if known or (drawn and ctx.tapped_privately):
                return await self.panels.open(table.id, ctx, in_place=True)
        return await ctx.responder.reset_menu()

    async def _tapped_panel(self, table: Table, ctx: Context) -> bool:
        """A shared phone's board is private too, where a server lets the bot show nothing else."""
        if ctx.tapped and ctx.tapped_privately and table.terms.hotseat:
            return ctx.tapped.id != (await self.boards.of(table)).posting.board
        return ctx.tapped_privately

    def _on_change(self, event: TableChanged) -> None:
        self._updater.retries.reset(event.after.id)
        withheld = self._withheld.get(asyncio.current_task())
        if withheld is None:
            self._updater.on_change(event)
        else:
            withheld.append(event)

    @contextmanager
    def _withholding(self) -> Iterator[list[TableChanged]]:
        """What this task commits inside is left for the caller to show, unless the block fails.

        That lets one call to Discord answer a tap and redraw its board.
        """
        task = asyncio.current_task()
        events = self._withheld[task] = []
        try:
            yield events
        except BaseException:
            for event in events:
                self._updater.on_change(event)
            raise
        finally:
            del self._withheld[task]

    async def _send_hand(self, table_id: int, ctx: Context) -> None:
        table = await self._table(table_id)
        if table.phase is not Phase.OVER and not (await self.boards.of(table)).is_private:
            await self.panels.send_when_dealt(table, ctx)
            await self._updater.show_private(await self._table(table_id))

    async def _redraw_or_post(self, table: Table, ctx: Context) -> None:
        """Where the bot is absent and no earlier token works, only this one can show the board."""
        await self.boards.redraw(table.id)
        if ((await self.boards.of(table)).shown or 0) < table.revision:
            await self.boards.post(table.id, ctx)

    async def _redraw_beside(self, table: Table, ctx: Context, answer: Awaitable[None]) -> None:
        """Send the user's own answer, with the board on its way at the same time."""
        if ctx.venue.channel == table.venue.channel:
            (await self.boards.of(table)).learn_from(ctx)
        self._spawn(self._updater.show_board(table, self.boards.redraw(table.id)))
        with suppress(DeliveryError):
            await answer
        if table.venue.external:
            await self._redraw_or_post(table, ctx)
