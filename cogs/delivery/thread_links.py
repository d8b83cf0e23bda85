"""For a game in a thread of its own: the thread's name, and its line in the parent channel."""

import logging
from dataclasses import replace

from cogs.delivery.attempt import DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.queue import Priority
from cogs.screens.finding import thread_link_screen, thread_name
from cogs.screens.screen import Plain
from rules.table import Phase, Table, Venue

log = logging.getLogger(__name__)


class ThreadLinks:
    def __init__(self, boards: Boards) -> None:
        self._boards = boards
        self._queued: set[int] = set()

    async def screen(self, table: Table) -> Plain:
        words = (await self._boards.viewer(table, await self._boards.of(table))).words
        return thread_link_screen(table, await self._boards.link(table), words)

    async def keep(self, table: Table, message: int) -> None:
        """The line has been posted, showing the table as it is given."""
        board = await self._boards.of(table)
        board.posting, board.link_summary = (
            replace(board.posting, thread_link=message),
            _summary(table),
        )
        await self._boards.save(table.id, board)
        await self.refresh(table.id)

    async def is_current(self, table: Table) -> bool:
        board = await self._boards.of(table)
        return not board.posting.thread_link or board.link_summary == _summary(table)

    async def refresh(self, table_id: int) -> None:
        if table_id in self._queued:
            return
        self._queued.add(table_id)
        try:
            while not await self.is_current(table := await self._boards.table(table_id)):
                await self._update(table)
        except DeliveryError as error:
            log.info("The line of game %d was not updated: %s", table_id, error)
        finally:
            self._queued.discard(table_id)

    async def _update(self, table: Table) -> None:
        board, messenger = await self._boards.of(table), self._boards.messenger
        was_lobby = board.link_summary is not None and board.link_summary[0] is Phase.LOBBY
        board.link_summary = _summary(table)
        if table.venue.parent and board.posting.thread_link:
            parent, line = Venue(table.venue.server, table.venue.parent), await self.screen(table)
            await messenger.edit(
                parent, board.posting.thread_link, line, priority=Priority.REMINDER
            )
        if (
            table.phase is Phase.PLAYING
            and (was_lobby or not table.moves)
            and len(table.people) > 1
        ):
            words = (await self._boards.viewer(table, board)).words
            await messenger.rename_thread(table.venue, thread_name(table, words))


def _summary(table: Table) -> tuple[object, ...]:
    return table.phase, table.voided, table.free_seats, *(seat.user for seat in table.seats)
