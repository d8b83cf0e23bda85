"""What the morning's, the week's and the month's posts say. `None` is nothing to post."""

from datetime import date, timedelta, tzinfo

from cogs.core.services import Services
from cogs.scores.screens import overview_screen
from cogs.screens.screen import Screen
from cogs.seasons.screens import champions_screen, morning_screen
from data.announcements import Announcements
from data.champions import Roles, Titles
from data.models.periods import local_day
from play.seasons.streaks import Kind, Streaks
from play.time.units import DAY
from render.words import Words
from rules.registry import GAMES
from rules.venue import Venue

_PAUSE_AFTER = 7 * DAY


class Posts:
    """Those of one server at one moment."""

    def __init__(
        self, services: Services, venue: Venue, now: float, zone: tzinfo, words: Words
    ) -> None:
        self._store = services.app.store
        self._streaks = Streaks(services.app.store, services.app.clock)
        self._scores = services.app.scores
        self._venue = venue
        self._now = now
        self._zone = zone
        self._words = words

    async def morning(self, chosen: float) -> Screen | None:
        """A newly chosen channel has its week too, before the posts pause."""
        venue, since = self._venue, self._now - _PAUSE_AFTER
        played = await Announcements(self._store.db).played_since(venue.server, since)
        if not played and chosen <= since:
            return None
        today = local_day(self._now, self._zone)
        yesterday = today - timedelta(days=1)
        solvers = {kind: await self._streaks.solvers(venue, kind, yesterday) for kind in Kind}
        return morning_screen(today, solvers, await self._streaks.shared(venue), self._words)

    async def week(self) -> Screen | None:
        week, words = await self._scores.last_week(self._venue.server), self._words
        return overview_screen(week, words, words("week-title")) if week.boards else None

    async def month(self, first: date, *, role_passed: bool) -> Screen | None:
        server, titles, words = self._venue.server, Titles(self._store.db), self._words
        found = {game: await titles.champions(server, game, f"{first:%Y-%m}") for game in GAMES}
        champions = {game: each for game, each in found.items() if each}
        if not champions:
            return None
        note = None
        if choice := await Roles(self._store.db).chosen(server):
            key = "champions-role" if role_passed else "champions-no-role"
            note = words(key, role=f"<@&{choice.role}>")
        return champions_screen(first, champions, note, words)
