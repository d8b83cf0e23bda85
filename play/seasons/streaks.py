"""Days in a row on which a player, or anybody on a server, solved the daily puzzle or sums.

Only the days are stored. A streak is counted when it is read, so the order in which solves and
downtimes are recorded does not matter.
"""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum
from itertools import pairwise

from data.models.learners import FIRST, LearnerId
from data.models.periods import local_day
from data.models.seasons import Streak
from data.store import Store
from data.streaks import Solve
from data.zones import zone_named
from play.caller import Caller
from play.refusal import RefusalError
from play.time.clock import Clock
from play.time.units import DAY, HOUR, MINUTE
from rules.choices import Preferences
from rules.venue import Venue, VenueKind

_DOWN_SECONDS = DAY / 2
"""A day with this much downtime in all breaks no streak."""
_LENIENT_UNTIL = "lenient-streaks-until"
"""Up to this time, 10 minutes of downtime excused a day, and so did a late solve made on it."""
_LENIENT_DOWN_SECONDS = 10 * MINUTE
_ONE_DAY = timedelta(days=1)

_Spans = Sequence[tuple[float, float]]


class Kind(StrEnum):
    PUZZLE = "puzzle"
    SUMS = "sums"


class Streaks:
    """A player's streaks are the same everywhere. Each learner has their own of the sums."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._days = store.streaks
        self._clock = clock

    async def today(self, venue: Venue, user: int | None = None) -> date:
        """In the server's zone. In any other place it is the player's own, or else UTC."""
        return (await self._now(venue, user)).day

    async def record(
        self, user: int, venue: Venue, kind: Kind, day: date, learner: int = FIRST
    ) -> Streak:
        """Count a solve of that day's task, for the player and the server, once."""
        now = await self._now(venue, user)
        if still_counts(day, now.day):
            await self._days.add(LearnerId(user, learner), venue, kind, now._replace(day=day))
            if not venue.direct:
                await self._store.names.keep(venue.server, [user])
        return await self.of(user, kind, venue, learner)

    async def of(self, user: int, kind: Kind, venue: Venue, learner: int = FIRST) -> Streak:
        solves = await self._days.of_player(LearnerId(user, learner), kind)
        return await self._counted(solves, await self._now(venue, user))

    async def shared(self, venue: Venue) -> Streak:
        """The server's own, which anybody's solve of either kind keeps alive."""
        return await self._counted(await self._days.of_server(venue.server), await self._now(venue))

    async def all_of(self, user: int, venue: Venue) -> dict[str, Streak]:
        """The player's, by kind, and the server's as `shared`."""
        current = (await self._store.learners.of(user)).id.number
        return {
            Kind.PUZZLE: await self.of(user, Kind.PUZZLE, venue),
            Kind.SUMS: await self.of(user, Kind.SUMS, venue, current),
            "shared": await self.shared(venue),
        }

    async def choose_zone(self, caller: Caller, name: str) -> Preferences:
        """Set the player's own, unless only their present zone still keeps a streak alive."""
        user, choices = caller.user, self._store.choices
        old, new = zone_named((await choices.preferences(user)).zone), zone_named(name)
        learners = await self._store.learners.of(user)
        for kind, learner in [(Kind.PUZZLE, FIRST), *((Kind.SUMS, n) for n in learners.mascots)]:
            solves = await self._days.of_player(LearnerId(user, learner), kind)
            before, after = [await self._counted(solves, self._in(zone)) for zone in (old, new)]
            if after.days < before.days:
                whose = learners.mascots.get(learner) if learners.several else None
                raise RefusalError(
                    "zone-ends-streak", kind=kind, badge=whose.emoji if whose else ""
                )
        return await choices.change_preferences(user, zone=name)

    async def _counted(self, solves: list[Solve], now: Solve) -> Streak:
        """A solve whose time is yet to come was stored by a wrong clock, and is left out."""
        if not (solves := [solve for solve in solves if solve.solved <= now.solved + HOUR]):
            return Streak()
        downtimes = await self._days.downtimes(solves[0].solved - 2 * DAY)
        lenient_until = float(await self._store.recall(_LENIENT_UNTIL) or 0)
        days = best = 1
        for earlier, later in pairwise(solves):
            days = days + 1 if _unbroken(earlier, later, downtimes, lenient_until) else 1
            best = max(best, days)
        return Streak(days if _unbroken(solves[-1], now, downtimes, lenient_until) else 0, best)

    async def zone(self, venue: Venue, user: int | None = None) -> tzinfo:
        """That of `today`."""
        if user and venue.kind is not VenueKind.SERVER:
            return zone_named((await self._store.choices.preferences(user)).zone)
        return await self._store.scores.zones.of(venue.server)

    async def _now(self, venue: Venue, user: int | None = None) -> Solve:
        return self._in(await self.zone(venue, user))

    def _in(self, zone: tzinfo) -> Solve:
        now = self._clock.now()
        local = datetime.fromtimestamp(now, zone)
        return Solve(local.date(), now, int((local.utcoffset() or timedelta()).total_seconds()))


def still_counts(day: date, today: date) -> bool:
    """A task may be finished after midnight, or in another zone. An older one is for no streak."""
    return abs(today - day) <= _ONE_DAY


def _unbroken(earlier: Solve, later: Solve, downtimes: _Spans, lenient_until: float) -> bool:
    """Whether no day between two solves was missed.

    They may be from different zones. A day is missed only if it lay between them in both zones,
    and the bot was up on it in both.
    """
    if later.day - earlier.day <= _ONE_DAY:
        return True
    zones = [timezone(timedelta(seconds=each.utc_offset)) for each in (earlier, later)]
    solved = earlier.solved
    if later.solved > lenient_until:  # A late solve stands for its task's day, and not the next.
        solved = min(solved, _start(earlier.day, zones[0]) + DAY - 1)
    after = max(earlier.day, *(local_day(solved, zone) for zone in zones))
    before = min(later.day, *(local_day(later.solved, zone) for zone in zones))
    between = (after + step * _ONE_DAY for step in range(1, (before - after).days))
    return all(
        any(_was_down(_start(day, zone), downtimes, lenient_until) for zone in zones)
        for day in between
    )


def _was_down(start: float, downtimes: _Spans, lenient_until: float) -> bool:
    """On the day that begins at `start`."""
    lost = sum(max(0, min(ended, start + DAY) - max(began, start)) for began, ended in downtimes)
    return lost >= (_LENIENT_DOWN_SECONDS if start < lenient_until else _DOWN_SECONDS)


def _start(day: date, zone: timezone) -> float:
    return datetime.combine(day, time(), zone).timestamp()
