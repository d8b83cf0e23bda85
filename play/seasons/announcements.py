"""Which of a server's posts are due, what they tell, and the record of having sent them."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from data.models.periods import local_day
from data.models.seasons import Champions, Channel, Streak
from data.store import Store
from play.scores.service import Overview, ScoreService
from play.seasons.calendar import morning
from play.seasons.champions import ChampionService
from play.seasons.streaks import Kind, Streaks
from play.time.clock import Clock
from play.time.units import DAY, HOUR
from rules.venue import Venue

_PAUSE_AFTER = 7 * DAY
_ONE_DAY = timedelta(days=1)


class Morning(NamedTuple):
    today: date
    solvers: dict[Kind, list[int]]
    """Yesterday's."""
    streak: Streak


class Month(NamedTuple):
    first: date
    champions: dict[str, Champions]
    role: int | None


@dataclass(frozen=True, slots=True)
class Post:
    venue: Venue
    language: str
    kind: str
    day: date
    """The first of the day, week or month that it is for."""
    news: Morning | Overview | Month
    behind: int | None
    """The channel's last message before an earlier attempt, which may have arrived."""


class AnnouncementService:
    """A post that is late, since the bot was down, is made for as long as it is the latest."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        scores: ScoreService,
        streaks: Streaks,
        champions: ChampionService,
    ) -> None:
        self._store = store
        self._posts = store.announcements
        self._clock = clock
        self._scores = scores
        self._streaks = streaks
        self._champions = champions

    async def due(self, server: int) -> AsyncIterator[Post]:
        """A record from a time yet to come was made by a wrong clock, and is passed over."""
        if not (channel := await self._posts.channel(server)):
            return
        now, zone = self._clock.now(), await self._store.scores.zones.of(server)
        if channel.chosen > now:
            await self._posts.choose(server, channel := channel._replace(chosen=now))
        venue, today = Venue(server, channel.id), local_day(now, zone)
        language = (await self._store.choices.settings(server)).language or channel.language
        monday = today - today.weekday() * _ONE_DAY
        for kind, day in (("month", today.replace(day=1)), ("week", monday), ("day", today)):
            if not channel.chosen <= morning(day, zone) <= now:
                continue
            latest, behind = await self._posts.latest(server, kind, now + HOUR)
            if latest > day or (latest == day and behind is None):
                continue
            if news := await self._news(venue, channel, kind, day):
                yield Post(venue, language, kind, day, news, behind if latest == day else None)
            else:
                await self._posts.note(server, kind, day, now, None)

    async def note(self, post: Post, behind: int | None) -> None:
        """Call it before sending, with the channel's last message, and afterwards with `None`."""
        await self._posts.note(post.venue.server, post.kind, post.day, self._clock.now(), behind)

    async def _news(
        self, venue: Venue, channel: Channel, kind: str, day: date
    ) -> Morning | Overview | Month | None:
        if kind == "month":
            first = (day - _ONE_DAY).replace(day=1)
            champions = await self._champions.of_month(venue.server, f"{first:%Y-%m}")
            choice = await self._store.roles.chosen(venue.server)
            return Month(first, champions, choice.role if choice else None) if champions else None
        if kind == "week":
            week = await self._scores.last_week(venue.server)
            return week if week.boards else None
        if await self._is_idle(venue.server, channel):
            return None
        solved = self._store.streaks.solvers
        solvers = {each: await solved(venue.server, each, day - _ONE_DAY) for each in Kind}
        return Morning(day, solvers, await self._streaks.shared(venue))

    async def _is_idle(self, server: int, channel: Channel) -> bool:
        """Nothing was played in the past week, and no tournament starts in the next."""
        now = self._clock.now()
        since = now - _PAUSE_AFTER
        return not (
            channel.chosen > since  # A newly chosen channel has its week too.
            or await self._posts.played_between(server, since, now)
            or await self._store.tournaments.starts_between(server, now, now + _PAUSE_AFTER)
        )
