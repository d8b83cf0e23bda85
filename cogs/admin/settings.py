"""The main page of /admin settings."""

import discord

from cogs.core.context import Context
from cogs.core.taps import tap_id
from cogs.screens.choices import choice_menu
from cogs.screens.screen import MENU_SIZE, Screen, button
from cogs.seasons import guards
from play.app import App
from render.text import lines, seasons, small
from render.text.refusals import explain
from render.words import LANGUAGES
from rules.table import Look, Pace


async def main_page(app: App, ctx: Context) -> Screen:
    """Only a moderator gets it."""
    zone, channel, choice = await app.calendar.choices(ctx.caller)
    words, settings = ctx.words, ctx.settings
    calendar = lines(
        seasons.zone(zone, app.clock.now(), words),
        words("announcements-in", channel=f"<#{channel.id}>")
        if channel
        else words("announcements-off"),
    )
    screen = Screen(words("settings-title"))
    choice_menu(screen, "set", "language", (None, *LANGUAGES), settings.language, words)
    choice_menu(screen, "set", "look", Look, settings.look, words)
    choice_menu(screen, "set", "pace", Pace, settings.pace, words)
    channels = discord.ui.ChannelSelect[discord.ui.LayoutView](
        custom_id=tap_id("set", "channels"),
        placeholder=words("set-channels.anywhere"),
        channel_types=[discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")],
        min_values=0,
        max_values=MENU_SIZE,
        default_values=[
            discord.Object(channel) for channel in ctx.caller.allowed_channels(settings)
        ],
    )
    screen.text(words("set-channels")).row(channels).text(calendar)
    guild = ctx.interaction.guild
    role = guild.get_role(choice.role) if guild and choice and not choice.confirmed else None
    if doubt := role and guards.unchecked(role):
        screen.text(
            f"⚠️ **{words('announcements-button')}**", explain(doubt.reason, doubt.facts, words)
        )
    screen.buttons(
        button(words("zone-button"), tap_id("ask-zone")),
        button(words("announcements-button"), tap_id("announcements")),
    )
    return screen.text(small(words("choices-saved")))
