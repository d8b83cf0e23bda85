"""What a channel must allow before games start in it, and making a thread for one."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import timedelta
from typing import TypeVar

import discord

from cogs.core import permissions
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.delivery.attempt import Code, DeliveryError
from play.refusal import RefusalError
from rules.venue import Venue

FOR_THREADS = ("view_channel", "create_public_threads", "send_messages_in_threads")
_THREAD_WAIT = 3
"""Seconds of Discord's limit on new threads that a person is made to sit out."""
FULL = (Code.TOO_MANY_THREADS, Code.TOO_MANY_ANNOUNCEMENT_THREADS)
_NOT_ABOUT_THE_NAME = (Code.UNKNOWN_CHANNEL, Code.MISSING_ACCESS, Code.MISSING_PERMISSIONS, *FULL)

T = TypeVar("T")


def require_bot_user(ctx: Context) -> None:
    """A server can have the commands without it, and then refuses every channel route."""
    if ctx.venue.external and ctx.venue.server > 0:
        link = permissions.invite_link(ctx.interaction.application_id, ctx.venue.server)
        raise RefusalError("needs-bot-user", link=link)


def require_permissions(ctx: Context, wanted: Iterable[str]) -> None:
    if missing := permissions.lacking(ctx, wanted):
        raise RefusalError("needs-permission", permissions=permissions.named(missing, ctx))


def is_public(client: discord.Client, venue: Venue) -> bool:
    found = client.get_channel(venue.channel)
    return (
        isinstance(found, discord.TextChannel)
        and found.permissions_for(found.guild.default_role).view_channel
    )


def thread_parent(ctx: Context) -> discord.TextChannel | None:
    """Only text and announcement channels hold threads. A private thread's game stays private."""
    parent = ctx.thread.parent if ctx.thread else ctx.interaction.channel
    possible = ctx.venue.in_server and not ctx.venue.private
    return parent if possible and isinstance(parent, discord.TextChannel) else None


async def create_thread(
    services: Services,
    parent: discord.TextChannel,
    name: str,
    nameless: str,
    patience: float = _THREAD_WAIT,
) -> Venue:
    return await under_any_name(
        lambda chosen: services.messenger.create_thread(parent, chosen, patience), name, nameless
    )


async def under_any_name(create: Callable[[str], Awaitable[T]], name: str, nameless: str) -> T:
    """`nameless` has no text of a user's, for when AutoMod or any other filter refuses `name`."""
    try:
        return await create(name)
    except DeliveryError as error:
        if error.passing or error.code in _NOT_ABOUT_THE_NAME or name == nameless:
            raise
    return await create(nameless)


def no_thread(error: DeliveryError) -> RefusalError:
    """What to tell the person for whom `create_thread` failed."""
    if error.limited:
        return RefusalError("threads-limited", wait=timedelta(seconds=error.retry_after or 1))
    if error.passing:
        return RefusalError("too-busy")
    return RefusalError("threads-full" if error.code in FULL else "no-threads-here")
