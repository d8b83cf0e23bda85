"""A server's time zone, channel and role for champions, and the time of its daily job."""

from collections.abc import Awaitable, Callable
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from data.jobs import Job
from data.models.periods import local_day
from data.models.seasons import Channel, RoleChoice
from data.store import Store
from play.caller import Caller
from play.tables.events import TableChanged
from play.tables.tables import Tables
from play.tasks import Work
from play.time.clock import Clock
from play.time.downtime import Downtime
from play.time.jobs import Jobs
from play.time.units import DAY, MINUTE

_JOB = "announce"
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
        self, tables: Tables, store: Store, clock: Clock, jobs: Jobs, downtime: Downtime
    ) -> None:
        self._scorer = tables.scorer
        self._store = store
        self._clock = clock
        self._jobs = jobs
        self._downtime = downtime
        self._woken: set[int] = set()
        tables.events.subscribe(self._on_change)

    async def zone(self, server: int) -> tzinfo:
        return await self._store.scores.zones.of(server)

    async def choices(self, caller: Caller) -> Choices:
        caller.require_moderator()
        store, server = self._store, caller.venue.server
        channel, role = await store.announcements.channel(server), await store.roles.chosen(server)
        return Choices(await self.zone(server), channel, role)

    async def choose_zone(self, caller: Caller, name: str) -> None:
        """`name` is an IANA name."""
        caller.require_moderator()
        await self._scorer.change_zone(caller.venue.server, name)
        await self.wake(caller.venue.server)

    async def choose_channel(self, caller: Caller, channel: int | None, language: str) -> None:
        caller.require_moderator()
        chosen = Channel(channel, language, self._clock.now()) if channel else None
        await self._store.announcements.choose(caller.venue.server, chosen)
        await self.wake(caller.venue.server)

    async def choose_role(self, caller: Caller, role: int | None) -> None:
        caller.require_moderator()
        chosen = RoleChoice(role, caller.user) if role else None
        await self._store.roles.choose(caller.venue.server, chosen)
        await self.wake(caller.venue.server)

    def each_morning(self, work: Callable[[int], Awaitable[bool]]) -> None:
        """`work` is given a server, and returns `False` if it is to be tried again soon."""
        self._jobs.handle(_JOB, lambda job: self._run(job, work))

    async def wake(self, server: int) -> None:
        """Run a server's job now."""
        self._woken.add(server)
        await self._jobs.schedule(Job(_JOB, server, server, self._clock.now()))

    async def resume(self) -> None:
        """A job that kept failing has been dropped."""
        for server in await self._store.announcements.lacking_job(_JOB):
            await self.wake(server)

    async def _run(self, job: Job, work: Callable[[int], Awaitable[bool]]) -> None:
        self._woken.discard(job.server)
        began, zone = self._clock.now(), await self.zone(job.server)
        leaps = await self._downtime.leaps()
        doubted = any(abs(size) > _LEAP_SECONDS and age < _DOUBT_SECONDS for size, age in leaps)
        done = not doubted and await work(job.server)
        since = min(began, self._clock.now())  # The clock may have been set back meanwhile.
        today = local_day(since, zone)
        due = morning(today if since < morning(today, zone) else today + timedelta(days=1), zone)
        if not done:
            due = min(due, self._clock.now() + _RETRY_SECONDS)
        if await self._store.announcements.needs_job(job.server) and job.server not in self._woken:
            await self._jobs.schedule(job._replace(due=due))

    def _on_change(self, event: TableChanged) -> Work | None:
        """A void may have changed who the champion is."""
        voided = event.after.voided and event.before and not event.before.voided
        return self.wake(event.after.venue.server) if voided else None


def morning(day: date, zone: tzinfo) -> float:
    return datetime.combine(day, _MORNING, zone).timestamp()
