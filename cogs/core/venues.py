"""What a channel must allow before games start in it, and making a thread for one."""

from collections.abc import Iterable

import discord

from cogs.core import permissions
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from play.refusal import RefusalError
from rules.venue import Venue

FOR_THREADS = ("view_channel", "create_public_threads", "send_messages_in_threads")
_BLOCKED_BY_AUTOMOD = (200_000, 200_001)


def require_bot_user(ctx: Context) -> None:
    """A server can have the commands without it, and then refuses every channel route."""
    if ctx.venue.external and ctx.venue.server > 0:
        link = permissions.invite_link(ctx.interaction.application_id, ctx.venue.server)
        raise RefusalError("needs-bot-user", link=link)


def require_permissions(ctx: Context, wanted: Iterable[str]) -> None:
    if missing := permissions.lacking(ctx, wanted):
        raise RefusalError("needs-permission", permissions=permissions.named(missing, ctx))


def thread_parent(ctx: Context) -> discord.TextChannel | None:
    """Only text and announcement channels hold threads. A private thread's game stays private."""
    parent = ctx.thread.parent if ctx.thread else ctx.interaction.channel
    possible = ctx.venue.in_server and not ctx.venue.private
    return parent if possible and isinstance(parent, discord.TextChannel) else None


async def create_thread(
    services: Services, parent: discord.TextChannel, name: str, nameless: str
) -> Venue:
    """`nameless` has no text of a user's, for when AutoMod blocks `name`."""
    try:
        return await services.messenger.create_thread(parent, name)
    except DeliveryError as error:
        if error.code not in _BLOCKED_BY_AUTOMOD:
            raise
    return await services.messenger.create_thread(parent, nameless)
