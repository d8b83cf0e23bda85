"""Registering the commands when the bot joins the server of DEV_GUILD_ID."""

import logging
from functools import partial

import discord
from discord.ext.commands import Cog

from cogs.core import registration
from cogs.core.base import BaseCog
from cogs.delivery.attempt import DeliveryError
from settings import Settings

log = logging.getLogger(__name__)

_AGAIN_SECONDS = 60


class DevServer(BaseCog):
    """Discord refuses a server's commands before the invite, and drops them with the bot."""

    _server: int | None = None

    @Cog.listener()
    async def on_serve(self, settings: Settings) -> None:
        self._server = settings.dev_guild_id

    @Cog.listener("on_guild_available")  # It may have joined between login and connection.
    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if guild.id == self._server:
            self.app.tasks.spawn(self._register())

    async def _register(self) -> None:
        services, app = self.services, self.app
        register = partial(
            registration.register, services.client.tree, app.installation, self._server
        )
        try:
            await services.messenger.request(("commands", 0), register)
        except DeliveryError as error:
            log.warning("The commands could not be registered: %s", error)
            if error.passing:
                await app.clock.sleep(_AGAIN_SECONDS)
                app.tasks.spawn(self._register())
