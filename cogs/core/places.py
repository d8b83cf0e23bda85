"""What kind of place an interaction comes from, and who can see which channel."""

from dataclasses import replace

import discord

from cogs.core import internals
from rules.venue import Venue, VenueKind


def venue_of(interaction: discord.Interaction) -> Venue:
    channel, guild = interaction.channel_id or 0, interaction.guild_id
    if guild and not internals.is_user_install_only(interaction):
        venue = Venue(guild, channel)
        if isinstance(thread := interaction.channel, discord.Thread):
            venue = replace(venue, parent=thread.parent_id, private=thread.is_private())
        if interaction.client.get_guild(guild) is None:  # It has the commands, but no bot user.
            venue = replace(venue, kind=VenueKind.EXTERNAL, guild=guild)
        return venue
    if guild or interaction.context.private_channel:
        return Venue(-channel, channel, VenueKind.EXTERNAL, guild=guild)
    return Venue(-channel, channel, VenueKind.BOT_DM)


def can_see(member: discord.Member, venue: Venue) -> bool:
    """Whether a member may read a channel of their server.

    Who was in a private thread cannot be told without a privileged intent, nor who could see a
    deleted channel. Those are open to moderators only.
    """
    thread = member.guild.get_thread(venue.channel)
    parent = thread.parent_id if thread else venue.parent
    channel = member.guild.get_channel(parent or venue.channel)
    if channel is None:
        return member.guild_permissions.manage_guild
    granted = channel.permissions_for(member)
    private = thread.is_private() if thread else venue.private
    return granted.view_channel and (granted.manage_threads or not private)


def exists(guild: discord.Guild, channel: int) -> bool:
    """Taken for true while nothing is known of the server."""
    return not guild.channels or guild.get_channel(channel) is not None
