"""A backup a day, beside the database."""

import asyncio
import logging
from functools import partial

from discord.ext.commands import Cog

from cogs.core.base import BaseCog
from cogs.core.services import Services
from data import backups
from data.file import DatabaseFileError
from play.tasks import Periodic
from play.time.units import HOUR
from settings import Settings

log = logging.getLogger(__name__)


class Backups(BaseCog):
    """Looks every hour whether today's is there. A simulator never serves, and so keeps none."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._periodic: Periodic | None = None

    async def cog_unload(self) -> None:
        await super().cog_unload()
        if self._periodic:
            await self._periodic.stop()

    @Cog.listener()
    async def on_serve(self, settings: Settings) -> None:
        if not self._periodic:
            self._periodic = Periodic(self.app.clock, HOUR, partial(self._keep, settings))
            self._periodic.start()

    async def _keep(self, settings: Settings) -> None:
        path, number = settings.database_path, settings.daily_backups
        now = self.app.clock.now()
        try:
            if written := await asyncio.to_thread(backups.keep_daily, path, number, now):
                log.info("Wrote today's backup, %s", written.name)
        except DatabaseFileError as error:
            log.warning("Today's backup failed, and is tried again in an hour: %s", error)
