"""Redrawing boards after a start, an outage, or a run of failures."""

import asyncio
import logging
from collections.abc import Iterable

from cogs.delivery.queue import Priority
from cogs.delivery.updater import Updater, unless_erased
from play.app import App
from rules.table import Phase, Table

log = logging.getLogger(__name__)

_AT_ONCE = 48
"""Enough to fill the queue's pace when each request takes a second."""


class Recovery:
    def __init__(self, app: App, updater: Updater) -> None:
        self._app = app
        self._postings = app.postings
        self._updater = updater
        self._awaiting_server: dict[int, set[int]] = {}

    async def after_start(self) -> None:
        self.redraw_soon(await self._postings.behind())
        for table in await self._postings.unreminded():
            self._updater.reminders.request(table.id)

    def server_back(self, server: int) -> None:
        self.redraw_soon(list(self._awaiting_server.pop(server, ())))

    def redraw_soon(self, table_ids: list[int]) -> None:
        """Each one's clock stands still until its board is current."""

        async def redraw() -> None:
            await self.redraw(table_ids)
            self._app.scheduler.wake()

        for table_id in table_ids:
            self._postings.stop_clock(table_id)
        self._app.tasks.spawn(redraw())

    async def retry_given_up(self) -> None:
        await self.redraw(self._updater.retries.take_given_up())

    async def redraw(self, table_ids: Iterable[int]) -> None:
        """In the order given. They may be gone, or unreadable."""
        waiting = iter(list(table_ids))

        async def work() -> None:
            for table_id in waiting:
                try:
                    with unless_erased():
                        await self._redraw(await self._postings.table(table_id))
                except Exception:
                    log.exception("The board of game %d could not be drawn", table_id)
                    self._postings.start_clock(table_id)

        await asyncio.gather(*(work() for _ in range(_AT_ONCE)))

    async def _redraw(self, table: Table) -> None:
        board, timed = await self._updater.boards.of(table), table.terms.pace.timed
        if self._app.time.outages.is_open(("server", table.venue.server)):  # Discord would refuse.
            self._awaiting_server.setdefault(table.venue.server, set()).add(table.id)
            self._postings.start_clock(table.id)
            return
        board.shown = None
        counting_down = timed and table.phase is Phase.PLAYING
        if table.venue.external and not board.has_token and not counting_down:
            self._postings.note_shown(table)  # Only a tap can redraw it.
        self._updater.panels.invalidate(table.id)
        await self._updater.announce(table, Priority.TIMED_CATCH_UP if timed else Priority.CATCH_UP)
