"""Pinging whoever a table waits for. An edit notifies nobody, so this is a new, plain message.

A table has one at a time. It is recorded only once Discord has it, so none is lost or sent twice.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from zlib import crc32

from cogs.core import permissions
from cogs.core.context import Context
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.handle import Handle
from cogs.delivery.queue import Priority
from cogs.delivery.reminder_screen import reminder_screen
from cogs.screens.screen import Plain
from data.models.errors import StorageError
from data.models.postings import Silence
from play.app import App
from play.locks import Locks
from play.refusal import RefusalError
from play.tables.reminders import Reminder, due_for
from play.tasks import CoalescedRuns
from rules.table import Phase, Table

log = logging.getLogger(__name__)


class Reminders:
    """Reminders take turns among themselves, and never keep a board waiting."""

    def __init__(self, app: App, boards: Boards, on_failure: Callable[[Table], None]) -> None:
        self._app = app
        self._boards = boards
        self._on_failure = on_failure
        self._locks = Locks()
        self._runs = CoalescedRuns(self._send, app.tasks.spawn)
        self._actors: dict[int, int | None] = {}

    async def is_current(self, table: Table) -> bool:
        posting, due = (await self._boards.of(table)).posting, due_for(table)
        if due is None:
            return posting.reminder_kind is None
        return (posting.reminder_kind, posting.reminder_position) == (due.kind, table.position_id)

    def request(self, table_id: int, actor: int | None = None) -> None:
        """Send what is due, in the background. `actor` has just tapped, and needs no ping."""
        self._actors[table_id] = actor
        self._runs.request(table_id)

    async def invite(self, table: Table, ctx: Context) -> None:
        """Send an invitation as the interaction's follow-up, which needs no permission."""
        if table.under_way or ctx.venue.channel != table.venue.channel:
            return  # Nobody is invited to a game that is under way.
        async with self._locks[table.id]:
            table = await self._app.postings.table(table.id)
            due = due_for(table)
            if due and due.invites and not await self.is_current(table):
                with suppress(DeliveryError):
                    if ping := await self._ping(table, due, ctx.user):
                        handle = await ctx.responder.post(*ping)
                        await self._record(table, due, handle.message, handle)

    async def warn_if_silent(self, table: Table, ctx: Context) -> None:
        """Tell the players, once, that the bot cannot post reminders here."""
        board, thread = await self._boards.of(table), ctx.thread
        shut_out = thread and thread.is_private() and not thread.me
        silent = board.posting.silence or (
            shut_out and not ctx.interaction.app_permissions.manage_threads
        )
        live = table.phase is Phase.PLAYING and ctx.venue.channel == table.venue.channel
        if (
            silent
            and live
            and not table.terms.hotseat
            and board.posting.silence is not Silence.TOLD
        ):
            board.posting = replace(board.posting, silence=Silence.TOLD)
            await self._boards.save(table.id, board)
            words = await self._boards.words(table)
            with suppress(DeliveryError):
                if not permissions.missing(ctx, table):  # Those are named in a note of their own.
                    await ctx.responder.post(Plain(words("note-no-reminders")))

    async def _send(self, table_id: int) -> None:
        actor = self._actors.pop(table_id, None)
        with suppress(RefusalError, StorageError):  # It is erased, or is sent after a restart.
            table = await self._app.postings.table(table_id)
            if await self.is_current(table):
                return
            due = due_for(table)
            if not due or table.venue.external or not await self._ping(table, due, actor):
                await self._record(table, due)
                return
            await self._record(table, None)
            priority = Priority.MESSAGE if due.invites else Priority.REMINDER
            send = partial(self._send_if_due, table, due, actor)
            try:
                await self._boards.messenger.in_turn(table.venue, "send", priority, send)
            except DeliveryError as error:
                log.warning("The reminder of game %d could not be sent: %s", table.id, error)
                self._on_failure(table)

    async def _send_if_due(self, seen: Table, due: Reminder, actor: int | None) -> None:
        async with self._locks[seen.id]:
            table = await self._app.postings.table(seen.id)
            outdated = due_for(table) != due or table.position_id != seen.position_id
            if outdated or await self.is_current(table):
                return
            message, nonce = None, f"{table.id:x}{crc32(f'{due.kind}{table.revision}'.encode()):x}"
            try:
                if ping := await self._ping(table, due, actor):
                    message = await self._boards.messenger.send_now(table.venue, *ping, nonce)
            except DeliveryError as error:
                if error.passing:
                    raise
                log.info("No reminder can be sent in game %d: %s", table.id, error)
                board = await self._boards.of(table)
                board.posting = replace(
                    board.posting, silence=board.posting.silence or Silence.UNTOLD
                )
            await self._record(table, due, message)

    async def _ping(
        self, table: Table, due: Reminder, actor: int | None
    ) -> tuple[Plain, list[int]] | None:
        users = [
            user
            for user in due.users
            if user != actor
            and (due.invites or (await self._app.choices.preferences(user)).reminders)
        ]
        if not users:
            return None
        words = await self._boards.words(table)
        link = await self._boards.link(table)
        return reminder_screen(table, replace(due, users=users), link, words), users

    async def _record(
        self,
        table: Table,
        sent: Reminder | None,
        message: int | None = None,
        handle: Handle | None = None,
    ) -> None:
        """Make this the table's reminder, and have the last one deleted."""
        board = await self._boards.of(table)
        if (old := board.posting.reminder) and old != message:
            self._boards.delete_soon(table.venue, old, board.reminder_handle)
        kind, board.reminder_handle = sent.kind if sent else None, handle
        board.posting = replace(
            board.posting, reminder=message, reminder_position=table.position_id, reminder_kind=kind
        )
        await self._boards.save(table.id, board)
