"""The main page of /admin settings."""

from dataclasses import replace

from cogs.core.context import Context
from cogs.screens.choices import settings_screen
from cogs.screens.screen import Screen
from play.app import App
from render.text import lines, seasons


async def main_page(app: App, ctx: Context) -> Screen:
    """Only a moderator gets it."""
    zone, channel, _ = await app.calendar.choices(ctx.caller)
    words = ctx.words
    calendar = lines(
        seasons.zone(zone, app.clock.now(), words),
        words("announcements-in", channel=f"<#{channel.id}>")
        if channel
        else words("announcements-off"),
    )
    return settings_screen(
        replace(ctx.settings, channels=ctx.caller.allowed_channels(ctx.settings)), words, calendar
    )
