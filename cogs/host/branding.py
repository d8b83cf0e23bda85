"""Our icon and description, for an application that has none."""

import asyncio
import logging
from typing import Any

from discord.ext.commands import Cog

from cogs.core.base import BaseCog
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

    async def _fill_in(self) -> None:
        icon = await asyncio.to_thread(app_icon)

        async def edit() -> None:
            # Read again in the request's own turn, since the host may be in the portal right now.
            application = await self.services.client.application_info()
            ours: dict[str, Any] = {"icon": icon, "description": _DESCRIPTION}
            if lacked := {key: ours[key] for key in ours if not getattr(application, key)}:
                await application.edit(**lacked)
                log.info("Gave the application our %s", " and ".join(lacked))

        try:
            await self.services.messenger.request(("application", 0), edit, Priority.CLEAN_UP)
        except DeliveryError as error:
            log.warning("The application's icon and description could not be set: %s", error)
