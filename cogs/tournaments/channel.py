"""A tournament's channel, as the bot knows it when no interaction tells."""

import discord

from cogs.core.services import Services
from cogs.core.venues import FOR_THREADS
from cogs.screens.screen import Viewer
from data.models.tournaments import Tournament
from render.words import words_for
from rules.venue import Venue


def find(services: Services, venue: Venue) -> discord.TextChannel | None:
    found = services.client.get_channel(venue.channel)
    return found if isinstance(found, discord.TextChannel) else None


def is_deleted(services: Services, venue: Venue) -> bool:
    guild = services.client.get_guild(venue.server)
    return bool(guild and not guild.unavailable and not guild.get_channel(venue.channel))


def is_public(services: Services, venue: Venue) -> bool:
    found = find(services, venue)
    return bool(found and found.permissions_for(found.guild.default_role).view_channel)


def lacking(
    channel: discord.TextChannel | None, wanted: tuple[str, ...] = FOR_THREADS
) -> list[str]:
    """Those of the permissions that the bot is known not to have."""
    if not (channel and channel.guild.me):
        return []
    granted = channel.permissions_for(channel.guild.me)
    return [name for name in wanted if not getattr(granted, name)]


async def viewer(services: Services, tournament: Tournament) -> Viewer:
    settings = await services.app.store.choices.settings(tournament.venue.server)
    attach = not lacking(find(services, tournament.venue), ("attach_files",))
    return Viewer(words_for(settings.language or tournament.locale), attach, look=settings.look)
