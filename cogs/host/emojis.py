"""Uploading our pieces and cards as application emojis, in the background."""

import asyncio
import logging
from functools import partial

from discord.ext.commands import Cog

from cogs.core.base import BaseCog
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import Priority
from play.time.clock import Timer
from play.time.units import HOUR
from render import emoji_names
from render.pictures.emoji import emoji_pictures
from render.text import emoji

log = logging.getLogger(__name__)

_ROUTE = ("emoji", 0)
_AFTER_START = 2
"""Seconds. The boards that are behind go first."""


class Emojis(BaseCog):
    """Until all are up, and wherever that fails, the standard emoji are used."""

    _timer: Timer | None = None
    _uploading = False
    _watching = False

    async def cog_unload(self) -> None:
        await super().cog_unload()
        emoji.uploaded.clear()
        if self._timer:
            self._timer.cancel()

    @Cog.listener()
    async def on_ready(self) -> None:
        if not self._timer:
            self._upload_in(_AFTER_START)

    @Cog.listener()
    async def on_serve(self, settings: object) -> None:
        """In a text, a deleted emoji is not refused but shown by its name. So look every hour."""
        self._watching = True

    @Cog.listener()
    async def on_emoji_refused(self) -> None:
        """Somebody has deleted one in the Developer Portal."""
        if not self._uploading:
            self._upload_in(0)

    def _upload_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        app = self.app
        self._timer = app.clock.call_later(seconds, lambda: app.tasks.spawn(self.upload()))

    async def upload(self) -> None:
        """Those that the application lacks. A failure is only logged."""
        self._upload_in(HOUR)  # In case this fails, or an emoji is deleted later.
        if emoji.uploaded and not self._watching:
            return
        client, request = self.services.client, self.services.messenger.request
        self._uploading = True
        try:
            listed = await request(_ROUTE, client.fetch_application_emojis)
            found = {each.name: str(each) for each in listed}
            if missing := set(emoji_names.ALL) - found.keys():
                emoji.uploaded.clear()
                pictures = await asyncio.to_thread(emoji_pictures)
                for name in sorted(missing):
                    create = partial(
                        client.create_application_emoji, name=name, image=pictures[name]
                    )
                    found[name] = str(await request(_ROUTE, create, Priority.CLEAN_UP))
                log.info("Uploaded %d emojis", len(missing))
        except DeliveryError as error:
            log.warning("Our emojis could not be uploaded, so standard ones are used: %s", error)
        else:
            emoji.uploaded.update({name: found[name] for name in emoji_names.ALL})
        finally:
            self._uploading = False
