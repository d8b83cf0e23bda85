"""Opening a table for whoever asked, in their channel or in a new thread."""

from dataclasses import asdict, fields
from typing import Final

import discord
from pydantic import TypeAdapter

from cogs.core import permissions
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap_id
from cogs.delivery.attempt import DeliveryError, attempt
from cogs.screens.screen import Screen, button
from play.lobby import TableOptions
from play.refusal import RefusalError
from play.tables import BusyChannelError
from rules.table import Table

_OPTIONS = TypeAdapter(TableOptions)
_WEEK: Final = 10080
"""Minutes of quiet before a thread is archived: the most that Discord allows."""


async def start(services: Services, ctx: Context, options: TableOptions) -> None:
    """Open a table here. A busy channel offers a thread instead."""
    try:
        await open_here(services, ctx, await services.lobbies.draft(ctx.caller, options))
    except BusyChannelError as busy:
        await offer_thread(services, ctx, busy.table, tap_id("thread", packed(options)))


async def open_here(services: Services, ctx: Context, draft: Table) -> None:
    _require_allowed(ctx)
    with services.presenter.withholding():
        table = await services.lobbies.open(ctx.caller, draft)
        ctx.table_id = table.id
        services.presenter.panels.promise(table, ctx)
        invited = [seat.user for seat in table.seats if seat.user and not seat.joined]
        await services.presenter.post(table, ctx, invited)


async def open_in_thread(services: Services, ctx: Context, draft: Table) -> None:
    _require_allowed(ctx)
    parent = ctx.thread.parent if ctx.thread else ctx.interaction.channel
    if not isinstance(parent, discord.TextChannel):
        raise RefusalError("no-threads-here")
    needed = ("view_channel", "create_public_threads", "send_messages_in_threads")
    if missing := permissions.lacking(ctx, needed):
        raise RefusalError("needs-permission", permissions=permissions.named(missing, ctx))
    public = discord.ChannelType.public_thread
    name = ctx.public.words(f"game-{draft.game.name}")
    try:
        thread = await attempt(
            parent.create_thread(name=name, type=public, auto_archive_duration=_WEEK)
        )
    except DeliveryError:
        raise RefusalError("no-threads-here") from None
    with services.presenter.withholding():
        table = await services.lobbies.open(ctx.caller, draft, thread.id)
        await ctx.responder.hold_on()
        # A ping is what brings a player into a thread.
        await services.presenter.post(table, ctx, people(table))
    await ctx.responder.replace(Screen(ctx.words("note-thread", thread=thread.mention)))


async def offer_thread(services: Services, ctx: Context, busy: Table, in_thread: str) -> None:
    words = ctx.words
    screen = Screen(words("note-busy", link=await services.presenter.boards.link(busy)))
    if not ctx.venue.direct:
        screen.buttons(button(words("button-thread"), in_thread, discord.ButtonStyle.primary))
    await ctx.responder.tell(screen)


def people(table: Table, but: int | None = None) -> list[int]:
    return [seat.user for seat in table.seats if seat.user and seat.user != but]


def packed(options: TableOptions) -> str:
    """The options as one argument of a button's id."""
    return ",".join("" if value is None else str(value) for value in asdict(options).values())


def unpacked(text: str) -> TableOptions:
    pairs = zip(fields(TableOptions), text.split(","), strict=False)
    return _OPTIONS.validate_python({field.name: value for field, value in pairs if value})


def _require_allowed(ctx: Context) -> None:
    allowed = ctx.allowed_channels
    here = {ctx.venue.channel, ctx.thread and ctx.thread.parent_id}
    if allowed and here.isdisjoint(allowed):
        raise RefusalError("not-in-this-channel", channels=" ".join(f"<#{c}>" for c in allowed))
