"""Which channel and role may be used. Each is checked when it is chosen, and again when used."""

import discord

from cogs.core import places
from cogs.core.context import Context
from play.refusal import RefusalError

_MODERATING = discord.Permissions.elevated() | discord.Permissions(
    create_events=True,
    create_expressions=True,
    deafen_members=True,
    manage_events=True,
    manage_nicknames=True,
    mention_everyone=True,
    move_members=True,
    mute_members=True,
    pin_messages=True,
    view_audit_log=True,
    view_guild_insights=True,
)


class UncheckedRoleError(RefusalError):
    """Nothing is wrong with the role, but for what cannot be seen."""

    def __init__(self, role: discord.Role, hidden: int) -> None:
        super().__init__("role-unchecked", role=role.mention, count=hidden)
        self.role = role.id


def member_of(ctx: Context) -> discord.Member:
    """Who asks, with all that is known of their server."""
    member = ctx.interaction.user
    if not (isinstance(member, discord.Member) and member.guild.channels and member.guild.me):
        raise RefusalError("server-unknown")
    return member


def require_channel(
    guild: discord.Guild, channel_id: int, moderator: discord.Member | None = None
) -> None:
    channel = guild.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        raise RefusalError("announcements-gone")
    if moderator and not places.is_hidden(channel) and not _can_post(moderator, channel):
        raise RefusalError("announcements-not-yours")
    if not _can_post(guild.me, channel):
        raise RefusalError("announcements-closed", channel=channel.mention)


def require_role(
    guild: discord.Guild, role_id: int, moderator: discord.Member | None, *, confirmed: bool
) -> None:
    """The bot must not let a moderator hand out more than they could by themselves."""
    role = guild.get_role(role_id)
    if role is None:
        raise RefusalError("role-gone")
    if role.is_default() or role.managed:
        raise RefusalError("role-automatic")
    if _moderates(role):
        raise RefusalError("role-powerful")
    if moderator is None:
        raise RefusalError("role-unvouched")
    if not can_give(moderator, role):
        raise RefusalError("role-above-moderator")
    if not guild.me.guild_permissions.manage_roles:
        raise RefusalError("role-needs-permission")
    if not can_give(guild.me, role):
        raise RefusalError("role-above-bot")
    if not confirmed and (doubt := unchecked(role)):
        raise doubt


def unchecked(role: discord.Role) -> UncheckedRoleError | None:
    hidden = sum(map(places.is_hidden, role.guild.channels))
    return UncheckedRoleError(role, hidden) if hidden else None


def require_may_make_role(moderator: discord.Member) -> None:
    """A new role is the lowest, so any other role is above it."""
    guild, me = moderator.guild, moderator.guild.me
    ranked = moderator.guild_permissions.manage_roles and not moderator.top_role.is_default()
    if not (ranked or moderator.id == guild.owner_id):
        raise RefusalError("role-above-moderator")
    if not me.guild_permissions.manage_roles or me.top_role.is_default():
        raise RefusalError("role-needs-permission")


def require_may_take(moderator: discord.Member, role_id: int) -> None:
    """Another choice takes the present role from its holders."""
    if (role := moderator.guild.get_role(role_id)) and not can_give(moderator, role):
        raise RefusalError("role-above-moderator")


def can_give(member: discord.Member, role: discord.Role) -> bool:
    owner = member.id == role.guild.owner_id
    return owner or (member.guild_permissions.manage_roles and member.top_role > role)


def _can_post(member: discord.Member, channel: discord.TextChannel) -> bool:
    granted = channel.permissions_for(member)
    return granted.view_channel and granted.send_messages


def _moderates(role: discord.Role) -> bool:
    """On the server or in any one channel. What everybody may do is no power of the role's."""
    granted = role.permissions & ~role.guild.default_role.permissions
    for channel in role.guild.channels:
        granted |= channel.overwrites_for(role).pair()[0]
    return bool((granted & _MODERATING).value)
