"""The serving bot's watch on itself: its report, a line in the log, and a word to its owner."""

import asyncio
import logging
import math
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from data import file, reports
from data.reports import Report, plus_one
from play.host import status
from play.host.errors import ErrorCounter
from play.host.status import Disk, Trouble
from play.tasks import Periodic
from play.time.clock import Clock
from play.time.outages import Outages
from play.time.units import DAY, MINUTE

log = logging.getLogger(__name__)

_SILENT_SECONDS = 15
"""A quiet gateway is asked for a frame well before this."""
_RECOVERED = 1.5
"""A disk needs this many times the least free space before its owner can be warned again."""

TellOwner = Callable[[list[Trouble], int], Awaitable[bool]]
"""Takes the troubles and the disk's free bytes. Returns `False` if it is worth another try."""


class Health:
    """The report outlasts a restart, and with it the day's errors and what the owner was told."""

    def __init__(self, database: Path, clock: Clock, outages: Outages) -> None:
        self._database = database
        self._clock = clock
        self._outages = outages
        self._report = Report()
        self._errors = ErrorCounter(clock)
        self._started = clock.elapsed()
        self._heard: float | None = None
        self._backups_overdue = False
        self._saving = asyncio.Lock()
        self._checking = asyncio.Lock()
        self._saves = Periodic(clock, status.REPORT_SECONDS, self._save)
        self._checks = Periodic(clock, MINUTE, self._check)
        self.servers: Callable[[], int | None] = lambda: None
        """How many the bot is in, or `None` until Discord has listed them."""
        self.tell_owner: TellOwner | None = None

    def start(self) -> None:
        """Only for a real Discord, and with the database claimed."""
        self._report = reports.read(self._database) or Report(logged_day=self._today())
        self._report.version = status.installed_version()
        self._errors.counts = self._report.errors
        logging.root.addHandler(self._errors)
        self._saves.start()
        self._checks.start()

    async def stop(self) -> None:
        if self._saves.running:
            await self._checks.stop()
            async with self._saving:  # Its thread cannot be cancelled.
                await self._saves.stop()
            logging.root.removeHandler(self._errors)
            await self._save()

    def note_heard(self) -> None:
        """A frame has come from Discord."""
        if self._heard is None:
            self._checks.run_within(2)
        self._heard = self._clock.elapsed()

    def note_missed(self) -> None:
        """An interaction got no answer within Discord's three seconds."""
        self._report.missed = plus_one(self._report.missed, self._clock.now())

    def note_backup(self, failed: bool) -> None:
        """Only a second failure makes a day of them, so downtime or a wrong date alone does not."""
        now = self._clock.now()
        since = min(self._report.backups_failing_since or now, now)
        self._report.backups_failing_since = since if failed else None
        self._backups_overdue = failed and now - since >= DAY
        if self._backups_overdue:
            self._checks.run_within(2)
        elif not failed:
            self._warn_again_of(Trouble.BACKUPS)

    def _current(self) -> Report:
        now, elapsed, servers = self._clock.now(), self._clock.elapsed(), self.servers()
        quiet = math.inf if self._heard is None else elapsed - self._heard
        serving = self._saves.running and servers is not None
        return replace(
            self._report,
            written=now,
            uptime=elapsed - self._started,
            connected=serving and quiet < _SILENT_SECONDS and not self._outages.cut_off,
            heard=self._report.heard if self._heard is None else now - quiet,
            servers=servers,
            errors=self._errors.counts,
        )

    async def _save(self) -> None:
        if not self._saving.locked():
            async with self._saving:
                await asyncio.to_thread(self._write, self._current())

    def _write(self, report: Report) -> None:
        try:
            reports.write(self._database, report)
        except OSError:  # A full disk that copies on write can still change a file's time.
            if report.connected:
                with suppress(OSError):
                    os.utime(file.lock_path(self._database))

    async def _check(self) -> None:
        if not self._checking.locked():
            async with self._checking:
                await self._log_daily()
                await self._warn_owner()

    async def _log_daily(self) -> None:
        report = self._current()
        if report.logged_day != self._today() and (report.connected or report.uptime >= MINUTE):
            self._report.logged_day = self._today()
            state = status.State.of(report)
            found = await asyncio.to_thread(status.gather, self._database, state, report)
            log.info("Status: %s", status.in_one_line(found))

    async def _warn_owner(self) -> None:
        disk = await asyncio.to_thread(Disk.of, self._database)
        if disk.free >= _RECOVERED * disk.needed:
            self._warn_again_of(Trouble.DISK)
        present = {Trouble.BACKUPS: self._backups_overdue, Trouble.DISK: disk.free < disk.needed}
        new = [each for each in Trouble if present[each] and each not in self._report.owner_told]
        if new and self.tell_owner and await self.tell_owner(new, disk.free):
            self._report.owner_told = [*self._report.owner_told, *new]
            await self._save()

    def _warn_again_of(self, trouble: Trouble) -> None:
        self._report.owner_told = [each for each in self._report.owner_told if each != trouble]

    def _today(self) -> int:
        return int(self._clock.now() // DAY)
