"""Sending a screen again without what Discord refuses of it: pictures, our emoji, or names."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord
from cachetools import TTLCache

from cogs.delivery.attempt import MALFORMED, Code, attempt
from cogs.screens.screen import Screen
from play.time.clock import Clock
from play.time.units import MINUTE
from render.text import emoji
from rules.venue import Venue

log = logging.getLogger(__name__)

_ABOUT_FILES = (
    *(0, 20009, 50045, 50046, 50110),
    *(Code.MISSING_PERMISSIONS, Code.UPLOADS_LIMITED, *MALFORMED),
)
_FILTERED = (200_000, 240_000)
"""By AutoMod, or as a harmful link."""
_LIMITED_FOR = 15 * MINUTE
"""Discord does not say how long a server's uploads are limited, so one is tried this often."""

T = TypeVar("T")


class Fallbacks:
    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._limited = TTLCache[int, bool](1_000, _LIMITED_FOR, clock.elapsed)

    def uploads_limited(self, venue: Venue) -> bool:
        return (venue.guild or venue.server) in self._limited

    async def send(self, venue: Venue, screen: Screen, request: Callable[[], Awaitable[T]]) -> T:
        """`request` sends the screen as it is by then. Raises `DeliveryError`."""
        if screen.has_files and self.uploads_limited(venue):
            screen.drop_pictures(Code.UPLOADS_LIMITED)

        async def until_taken() -> T:
            for _ in ("pictures", "emoji", "names"):
                try:
                    return await request()
                except discord.HTTPException as error:
                    if not self._fall_back(venue, screen, error):
                        raise
            return await request()

        return await attempt(until_taken())

    def _fall_back(self, venue: Venue, screen: Screen, error: discord.HTTPException) -> bool:
        """Returns whether the screen has changed."""
        in_a_field = error.code == Code.INVALID_BODY and "emoji" in error.text.lower()
        if (in_a_field or error.code == Code.UNKNOWN_EMOJI) and screen.has_own_emoji:
            log.warning("Discord refused one of our emojis, so standard ones are used for now")
            emoji.uploaded.clear()
            self._client.dispatch("emoji_refused")
            screen.drop_own_emoji()
            return True
        if screen.has_files and error.status in (400, 403, 413, 415) and error.code in _ABOUT_FILES:
            log.warning("Discord refused a picture (code %d): %s", error.code, error.text)
            if error.code == Code.UPLOADS_LIMITED:
                self._limited[venue.guild or venue.server] = True
            screen.drop_pictures(error.code)
            return True
        if error.code in _FILTERED and screen.mentions:
            screen.show_names({})  # A mention has none of a person's own text.
            return True
        return False
