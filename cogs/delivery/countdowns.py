"""Redrawing a timed table as its clock runs low, since Discord's timestamps stand still on phones.

Such a redraw changes no row, so it makes no tap stale. It holds no lock while it is on its way, so
no move waits for it: one that comes meanwhile goes into a new message, which it cannot cover.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cogs.delivery.attempt import DeliveryError
from cogs.delivery.boards import Boards
from cogs.delivery.panels import Panels
from data.models.errors import StorageError
from play.app import App
from play.refusal import RefusalError
from play.tables import pace
from play.tasks import CoalescedRuns
from play.time.clock import Timer
from rules.table import Phase, Table

WARNINGS = (120, 60, 30, 10)
"""The seconds left at which a table is redrawn."""
_EARLY = 0.25
"""Seconds by which a timer may ring too soon."""
_STANDING_WAIT = 2
_RETRY_AFTER = (2, 4)
"""Seconds before each further try at a redraw that Discord has refused."""


@dataclass(frozen=True, slots=True)
class _Warning:
    position_id: int
    seconds: float
    timer: Timer


class Countdowns:
    """Has one timer for each timed table. The delivery after a restart or an outage sets it too."""

    def __init__(
        self, app: App, boards: Boards, panels: Panels, announce: Callable[[Table], Awaitable[None]]
    ) -> None:
        self._app = app
        self._boards = boards
        self._panels = panels
        self._announce = announce
        self._next: dict[int, _Warning] = {}
        self._checks = CoalescedRuns(self._check, app.tasks.spawn)

    def watch(self, table: Table) -> None:
        if table.terms.pace.timed:
            self._checks.request(table.id)

    async def _check(self, table_id: int) -> None:
        if awaited := self._next.pop(table_id, None):
            awaited.timer.cancel()
        with suppress(RefusalError, StorageError):  # It has been erased.
            table = await self._app.postings.table(table_id)
            if table.phase is Phase.PLAYING and not table.automatic:
                same_turn = awaited and awaited.position_id == table.position_id
                self._warn_or_wait(table, awaited.seconds if awaited and same_turn else 0)

    def _warn_or_wait(self, table: Table, awaited: float) -> None:
        time = self._app.time
        left = pace.time_left(table, table.turn, time.now_at(table))
        stands = time.held or time.outages.any_open(time.outages.scopes_of(table))
        if awaited and 0 < left <= awaited + _EARLY and not stands:
            self._warn(table)
            awaited = 0
        coming = next((each for each in WARNINGS if each < left - _EARLY), 0)
        if left and (seconds := max(awaited, coming)):
            wait = max(left - seconds, _STANDING_WAIT if stands else 0)
            timer = self._app.clock.call_later(wait, lambda: self._checks.request(table.id))
            self._next[table.id] = _Warning(table.position_id, seconds, timer)

    def _warn(self, table: Table) -> None:
        spawn = self._app.tasks.spawn
        spawn(self._redraw(table, self._boards.redraw_clock))
        for user in self._panels.owners(table):
            spawn(self._redraw(table, partial(self._panels.redraw_clock, user=user)))

    async def _redraw(self, table: Table, redraw: Callable[[Table], Awaitable[None]]) -> None:
        """The usual delivery follows, and sends anew whatever has been lost or kept back."""
        with suppress(RefusalError, StorageError):
            for pause in (*_RETRY_AFTER, None):
                try:
                    await redraw(table)
                    break
                except DeliveryError as error:
                    if not pause or error.may_land_late or not error.passing:
                        break
                    await self._app.clock.sleep(max(pause, error.retry_after))
            await self._announce(await self._app.postings.table(table.id))
