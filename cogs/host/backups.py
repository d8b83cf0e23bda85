"""A backup a day, beside the database."""

from discord.ext.commands import Cog

from cogs.core.base import BaseCog
from settings import Settings


class Backups(BaseCog):
    """A simulator never serves, and so keeps none."""

    @Cog.listener()
    async def on_serve(self, settings: Settings) -> None:
        self.app.backups.keep_daily(settings.daily_backups)
