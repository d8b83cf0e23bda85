"""Our icon, description and install settings, for an application that has none."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.ext.commands import Cog

from cogs.core.base import BaseCog
from cogs.core.permissions import NEEDED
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
        known = self.services.client.application
        if not (known and known.icon and known.description):
            self.app.tasks.spawn(self._fill_in())
        if known and _lacks_install_settings(known):
            # In a request of its own, so that a refusal of it does not cost the icon.
            self.app.tasks.spawn(self._edit("Default Install Settings", _set_install_settings))

    async def _fill_in(self) -> None:
        ours: dict[str, Any] = {"icon": await asyncio.to_thread(app_icon)}
        ours["description"] = _DESCRIPTION

        async def fill_in(application: discord.AppInfo) -> None:
            if lacked := {key: ours[key] for key in ours if not getattr(application, key)}:
                await application.edit(**lacked)
                log.info("Gave the application our %s", " and ".join(lacked))

        await self._edit("icon and description", fill_in)

    async def _edit(self, what: str, change: Callable[[discord.AppInfo], Awaitable[None]]) -> None:
        async def edit() -> None:
            # Read again in the request's own turn, since the host may be in the portal right now.
            await change(await self.services.client.application_info())

        try:
            await self.services.messenger.request(("application", 0), edit, Priority.CLEAN_UP)
        except DeliveryError as error:
            log.warning("The application's %s could not be set: %s", what, error)


def _lacks_install_settings(application: discord.AppInfo) -> bool:
    servers, users = application.guild_integration_config, application.user_integration_config
    if application.custom_install_url or application.install_params:
        return False
    if servers is None:  # With only User Install ticked, the host wants no servers.
        return users is None
    return servers.oauth2_install_params is None


async def _set_install_settings(application: discord.AppInfo) -> None:
    """Without `bot` among them, "Add App" gives a server the commands alone."""
    if not _lacks_install_settings(application):
        return
    scopes = ["applications.commands"]
    for_users: dict[str, Any] = {}
    if users := application.user_integration_config:  # Leaving it out could switch it off.
        own = users.oauth2_install_params
        for_users["user_install_scopes"] = own.scopes if own else scopes
    await application.edit(
        guild_install_scopes=[*scopes, "bot"], guild_install_permissions=NEEDED, **for_users
    )
    log.info("Gave the application our Default Install Settings")
