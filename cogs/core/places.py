"""What kind of place an interaction comes from, and who can see which channel."""

from dataclasses import replace

import discord
from cachetools import TTLCache

from cogs.core import internals
from play.time.clock import Clock
from play.time.units import HOUR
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


def is_hidden(channel: discord.abc.GuildChannel) -> bool:
    """The bot cannot view it, so Discord gives it a false name and false overwrites."""
    me: discord.Member | None = channel.guild.me
    return not (me and channel.permissions_for(me).view_channel)


class Visits:
    """Who has lately used a hidden channel, which is the only sign that they can see it.

    A visit counts for an hour, and only until the member's roles or the channel change.
    """

    def __init__(self, clock: Clock) -> None:
        self._roles = TTLCache[tuple[int, int], list[int]](10_000, HOUR, clock.elapsed)

    def note(self, interaction: discord.Interaction, venue: Venue) -> None:
        member = interaction.user
        if venue.in_server and isinstance(member, discord.Member):
            channel = member.guild.get_channel(venue.parent or venue.channel)
            if channel and interaction.permissions.view_channel and is_hidden(channel):
                self._roles[channel.id, member.id] = [role.id for role in member.roles]

    def forget(self, *channels: discord.abc.Snowflake) -> None:
        ids = {channel.id for channel in channels}
        for key in [key for key in self._roles if key[0] in ids]:
            self._roles.pop(key, None)

    def can_see(self, member: discord.Member, venue: Venue) -> bool:
        then = self._roles.get((venue.parent or venue.channel, member.id))
        visited = then and not venue.private and then == [role.id for role in member.roles]
        return bool(visited) or can_see(member, venue)


def exists(guild: discord.Guild, channel: int) -> bool:
    """Taken for true while nothing is known of the server."""
    return not guild.channels or guild.get_channel(channel) is not None
