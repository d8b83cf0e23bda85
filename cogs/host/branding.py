"""Our icon, description and install settings, for an application that has none."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import discord
from discord.ext.commands import Cog

from cogs.core.base import BaseCog
from cogs.core.permissions import REQUESTED
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import Priority
from render.pictures.emoji import app_icon
from settings import Settings

log = logging.getLogger(__name__)

_DESCRIPTION = (
    "Two cosy tabletop games: boop, with kittens on a quilt, and a farmyard card game of sums. "
    "Play with friends or against the computer. Type /play to begin."
)
"""In English only, as Discord keeps one for all languages."""


class Branding(BaseCog):
    """What the host has set is never changed. After a failure, the next start tries again."""

    @Cog.listener()
    async def on_serve(self, settings: Settings) -> None:
        self.app.tasks.spawn(self._fill_in_looks())
        # In a request of its own, so that a refusal of it does not cost the icon.
        self.app.tasks.spawn(self._fill_in("Default Install Settings", _lacked_install_settings))

    async def _fill_in_looks(self) -> None:
        known = self.services.client.application
        ours: dict[str, Any] = {"description": _DESCRIPTION}
        if known and not known.icon:
            ours["icon"] = await asyncio.to_thread(app_icon)
        await self._fill_in(
            "icon or description",
            lambda application: {key: ours[key] for key in ours if not getattr(application, key)},
        )

    async def _fill_in(
        self, what: str, lacked: Callable[[discord.AppInfo], dict[str, Any]]
    ) -> None:
        client = self.services.client

        async def edit() -> None:
            # Read again in the request's own turn, since the host may be in the portal right now.
            if changes := lacked(application := await client.application_info()):
                await application.edit(**changes)
                log.info("Gave the application our %s", what)

        try:
            if client.application and lacked(client.application):
                await self.services.messenger.request(("application", 0), edit, Priority.CLEAN_UP)
        except DeliveryError as error:
            log.warning("The application's %s could not be set: %s", what, error)


def _lacked_install_settings(application: discord.AppInfo) -> dict[str, Any]:
    """Without `bot` among them, "Add App" gives a server the commands alone."""
    servers, users = application.guild_integration_config, application.user_integration_config
    # With only User Install ticked, the host wants no servers.
    chosen = servers.oauth2_install_params if servers else users
    if chosen or application.custom_install_url or application.install_params:
        return {}
    scopes = ["applications.commands"]
    ours = {"guild_install_scopes": [*scopes, "bot"], "guild_install_permissions": REQUESTED}
    if users:  # Leaving it out could switch it off.
        own = users.oauth2_install_params
        ours["user_install_scopes"] = own.scopes if own else scopes
    return ours
