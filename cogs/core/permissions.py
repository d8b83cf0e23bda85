"""What the bot needs to be allowed."""

from collections.abc import Iterable

import discord

from cogs.core.context import Context
from rules.table import Look, Table

REQUESTED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_events=True,
)
"""Of a server that adds the bot. It can do without Create Events, and never names that."""


def invite_link(application: int, guild: int | None = None) -> str:
    """With a `guild`, that server is already chosen."""
    chosen = discord.Object(guild) if guild else discord.utils.MISSING
    return discord.utils.oauth_url(application, permissions=REQUESTED, guild=chosen)


def user_install_link(application: int) -> str:
    link = discord.utils.oauth_url(application, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def missing(ctx: Context, table: Table) -> list[str]:
    """What the bot lacks here to show this table as it should."""
    if not ctx.venue.in_server or ctx.venue.channel != table.venue.channel:
        return []
    wanted = ["view_channel", "send_messages_in_threads" if ctx.thread else "send_messages"]
    if table.terms.hotseat:  # It has no reminders, and every change is a tap's answer.
        wanted = []
    if table.terms.look is Look.PICTURE:
        wanted.append("attach_files")
    return lacking(ctx, wanted)


def lacking(ctx: Context, wanted: Iterable[str]) -> list[str]:
    return [name for name in wanted if not getattr(ctx.interaction.app_permissions, name)]


def named(permissions: list[str], ctx: Context) -> str:
    return ", ".join(ctx.words(f"permission.{name}") for name in permissions)


def note(lacked: list[str], ctx: Context) -> str:
    """What the players lose by these missing permissions."""
    loss = "pictures" if lacked == ["attach_files"] else "reminders"
    return ctx.words(
        "note-missing-permissions", permissions=named(lacked, ctx), count=len(lacked), loss=loss
    )
