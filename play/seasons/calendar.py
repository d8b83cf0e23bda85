"""A server's time zone, channel and role for champions, and the time of its daily job."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from data.models.periods import local_day
from data.models.seasons import Channel, RoleChoice
from data.store import Store
from play.caller import Caller
from play.refusal import RefusalError
from play.tables.events import TableChanged
from play.tables.tables import Tables
from play.tasks import Spawn
from play.time.clock import Clock
from play.time.downtime import Downtime
from play.time.jobs import Jobs
from play.time.units import DAY, MINUTE
from play.typed.zones import is_zone

_MORNING = time(9)
_RETRY_SECONDS = 60
"""Short enough for Discord to remember a post's nonce."""
_LEAP_SECONDS = 2 * DAY
_DOUBT_SECONDS = 2 * MINUTE
"""For how long a clock that has leapt so far must stay there, before anything is posted by it."""


class Choices(NamedTuple):
    zone: tzinfo
    channel: Channel | None
    role: RoleChoice | None


class Calendar:
    """A server's job runs each morning, and whenever something that it depends on has changed."""

    def __init__(
        self, tables: Tables, store: Store, clock: Clock, downtime: Downtime, spawn: Spawn
    ) -> None:
        self._scorer = tables.scorer
        self._store = store
        self._zones = store.scores.zones
        self._clock = clock
        self._downtime = downtime
        self.work: Callable[[int], Awaitable[bool]] | None = None
        """It is given a server, and returns `False` if it is to be tried again soon."""
        self.wake = Jobs(self._run, _RETRY_SECONDS, clock, spawn).wake
        tables.events.subscribe(self._on_change)

    async def choices(self, caller: Caller) -> Choices:
        caller.require_moderator()
        store, server = self._store, caller.venue.server
        channel, role = await store.announcements.channel(server), await store.roles.chosen(server)
        return Choices(await self._zones.of(server), channel, role)

    async def choose_zone(self, caller: Caller, name: str) -> None:
        """`name` is an IANA name, such as `play.typed.zones` gives."""
        caller.require_moderator()
        if not await asyncio.to_thread(is_zone, name):
            raise RefusalError("unknown-choice")
        await self._scorer.change_zone(caller.venue.server, name)
        self.wake(caller.venue.server)

    async def choose_channel(self, caller: Caller, channel: int | None, language: str) -> None:
        caller.require_moderator()
        chosen = Channel(channel, language, self._clock.now()) if channel else None
        await self._store.announcements.choose(caller.venue.server, chosen)
        self.wake(caller.venue.server)

    async def choose_role(
        self, caller: Caller, role: int | None, *, confirmed: bool = False
    ) -> None:
        caller.require_moderator()
        chosen = RoleChoice(role, caller.user, confirmed) if role else None
        await self._store.roles.choose(caller.venue.server, chosen)
        self.wake(caller.venue.server)

    async def resume(self) -> None:
        for server in await self._store.announcements.servers_with_job():
            self.wake(server)

    async def _run(self, server: int) -> float | None:
        if not (self.work and await self._store.announcements.has_job(server)):
            return None
        began, zone = self._clock.now(), await self._zones.of(server)
        leaps = await self._downtime.leaps()
        doubted = any(abs(size) > _LEAP_SECONDS and age < _DOUBT_SECONDS for size, age in leaps)
        done = not doubted and await self.work(server)
        since = min(began, self._clock.now())  # The clock may have been set back meanwhile.
        today = local_day(since, zone)
        due = morning(today if since < morning(today, zone) else today + timedelta(days=1), zone)
        left = due - self._clock.now()
        return left if done else min(left, _RETRY_SECONDS)

    def _on_change(self, event: TableChanged) -> None:
        """A void may have changed who the champion is."""
        if event.after.voided and event.before and not event.before.voided:
            self.wake(event.after.venue.server)


def morning(day: date, zone: tzinfo) -> float:
    return datetime.combine(day, _MORNING, zone).timestamp()
