"""For a game in a thread of its own: the thread's name, and its line in the parent channel."""

import logging
from contextlib import suppress
from dataclasses import replace

from cogs.delivery.attempt import DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.queue import Priority
from cogs.screens.finding import thread_link_screen, thread_name
from cogs.screens.screen import Plain
from play.app import App
from play.refusal import RefusalError
from play.tasks import CoalescedRuns
from rules.table import Phase, Table, Venue

log = logging.getLogger(__name__)


class ThreadLinks:
    def __init__(self, app: App, boards: Boards) -> None:
        self._postings = app.postings
        self._boards = boards
        self._runs = CoalescedRuns(self._update, app.tasks.spawn)

    async def screen(self, table: Table) -> Plain:
        words = await self._boards.words(table)
        return thread_link_screen(table, await self._boards.link(table), words)

    async def keep(self, table: Table, message: int) -> None:
        """The line has been posted, showing the table as it is given."""
        board = await self._boards.of(table)
        board.posting = replace(board.posting, thread_link=message)
        board.link_summary = _summary(table)
        await self._boards.save(table.id, board)
        self._runs.request(table.id)

    async def refresh(self, table: Table) -> None:
        board = await self._boards.of(table)
        if board.posting.thread_link and board.link_summary != _summary(table):
            self._runs.request(table.id)

    async def _update(self, table_id: int) -> None:
        try:
            with suppress(RefusalError):  # It has been erased.
                await self._edit(await self._postings.table(table_id))
        except DeliveryError as error:
            log.info("The line of game %d was not updated: %s", table_id, error)

    async def _edit(self, table: Table) -> None:
        board, messenger = await self._boards.of(table), self._boards.messenger
        said, board.link_summary = board.link_summary, _summary(table)
        if said == board.link_summary:
            return
        if table.venue.parent and (message := board.posting.thread_link):
            parent, line = Venue(table.venue.server, table.venue.parent), await self.screen(table)
            await messenger.edit(parent, message, line, priority=Priority.REMINDER)
        just_begun = not table.moves or (said and said[0] is Phase.LOBBY)
        if table.phase is Phase.PLAYING and just_begun and len(table.people) > 1:
            name = thread_name(table, await self._boards.words(table))
            await messenger.rename_thread(table.venue, name)


def _summary(table: Table) -> tuple[object, ...]:
    return table.phase, table.voided, table.free_seats, *(seat.user for seat in table.seats)
