"""Streaks and seasons: the daily job, the record of downtime, and their part of /stats."""

from discord.ext.commands import Cog

from cogs.core.base import BaseCog, extension
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.screens.screen import Screen
from cogs.seasons.announcer import JOB, Announcer, wake
from cogs.seasons.role import ChampionRole
from data.champions import Titles
from play.seasons.streaks import Kind, Streaks
from play.tables.events import TableChanged
from play.tasks import Periodic, Work
from play.time.downtime import CHECK_SECONDS, Downtime
from render.text import seasons, streaks
from rules.registry import GAMES

_NAME = "seasons"


class Seasons(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._announcer = Announcer(services)
        self._downtime = Downtime(services.app.store, services.app.clock, services.app.tables.time)
        self._checks = Periodic(services.app.clock, CHECK_SECONDS, self._check_downtime)

    async def cog_load(self) -> None:
        await super().cog_load()
        services = self.services
        services.app.jobs.handle(JOB, self._announcer.run)
        services.stats_sections[_NAME] = self._add_stats
        services.on_forget[_NAME] = ChampionRole(services).forget
        services.app.tables.events.subscribe(self._on_change)
        if services.client.is_ready():
            self._checks.start()

    async def cog_unload(self) -> None:
        await super().cog_unload()
        await self._checks.stop()
        del self.services.stats_sections[_NAME], self.services.on_forget[_NAME]
        self.app.tables.events.unsubscribe(self._on_change)

    @Cog.listener()
    async def on_ready(self) -> None:
        if not self._checks.running:
            self._checks.start()
        await self._announcer.resume()

    async def _check_downtime(self) -> None:
        """The services' tasks end before the database closes, and a cog's own would not."""
        self.app.tasks.spawn(self._downtime.check())

    def _on_change(self, event: TableChanged) -> Work | None:
        """A void may have changed who the champion is."""
        voided = event.after.voided and event.before and not event.before.voided
        return wake(self.services, event.after.venue.server) if voided else None

    async def _add_stats(self, ctx: Context, user: int, screen: Screen) -> None:
        store, venue, words = self.app.store, ctx.venue, ctx.public.words
        days = Streaks(store, self.app.clock)
        today, rows = await days.today(venue), []
        for game in GAMES:
            if months := await Titles(store.db).months_won(venue.server, game, user, today):
                rows.append(seasons.titles(game, months, words))
        found = {kind.value: await days.of(user, kind, venue) for kind in Kind}
        found["shared"] = await days.shared(venue)
        rows += [
            words(f"streak-of.{name}", streak=streaks.line(streak, words))
            for name, streak in found.items()
            if streak.best
        ]
        screen.text(*rows)


setup, teardown = extension(Seasons)
