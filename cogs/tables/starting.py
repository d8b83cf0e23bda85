"""Opening a table for whoever asked: in their channel or, if that is taken, in a new thread."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import discord

from cogs.core import permissions, places, venues
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap_id
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import Handle
from cogs.screens import finding
from cogs.screens.screen import Screen
from cogs.tables.options import packed
from play.refusal import RefusalError
from play.tables import lobby
from play.tables.drafts import TableOptions
from play.tables.tables import BusyChannelError
from render.text import names
from rules.table import Phase, Table, Venue


async def start(services: Services, ctx: Context, options: TableOptions) -> None:
    draft = await services.app.lobbies.draft(ctx.caller, options)
    try:
        await open_here(services, ctx, draft)
    except BusyChannelError as busy:
        await open_beside(services, ctx, draft, busy.table, tap_id("thread", packed(options)))


@asynccontextmanager
async def dismissing(ctx: Context) -> AsyncIterator[None]:
    """Delete the private message that was tapped, unless the block is refused.

    Only a token whose first response was about that message can reach it, so the tap is deferred.
    """
    tapped = ctx.tapped if ctx.tapped_privately else None
    if tapped:
        await ctx.responder.hold_on()
    yield
    if tapped:
        with suppress(DeliveryError):
            await Handle(ctx.responder.token, tapped.id).delete()


def require_challengeable(ctx: Context, opponent: discord.abc.User) -> None:
    if opponent.bot:
        raise RefusalError("challenged-bot")
    if not ctx.interaction.guild_id:
        return
    player = names.mention(opponent.id)
    if not isinstance(opponent, discord.Member):
        raise RefusalError("challenged-stranger", player=player)
    granted = opponent.resolved_permissions
    public = replace(ctx.venue, private=False)  # The ping brings them into a private thread.
    if not (
        granted.view_channel if granted else ctx.venue.external or places.can_see(opponent, public)
    ):
        raise RefusalError("challenged-unseeing", player=player)


async def open_here(services: Services, ctx: Context, draft: Table) -> None:
    venues.require_allowed(ctx)
    presenter = services.presenter
    with presenter.withholding():
        table = await services.app.lobbies.open(ctx.caller, draft)
        ctx.table_id = table.id
        if not ctx.venue.external:
            presenter.panels.promise(table, ctx)
        await presenter.post(table, ctx)
    board = (await presenter.boards.of(table)).handle
    if board and board.private:  # Nobody else could see it, or play.
        await services.app.tables.discard(table.id)
        await board.edit(Screen(ctx.words("refused-board-is-private")))
    elif ctx.venue.external:  # Only now is it certain that there is a game to have a hand in.
        presenter.panels.promise(table, ctx)
        await presenter.panels.refresh(await services.app.tables.get(table.id))


async def open_beside(
    services: Services, ctx: Context, draft: Table, busy: Table, in_thread: str
) -> None:
    """For a channel that has the table `busy`. `in_thread` is the id of "Start in a thread".

    The new game goes straight to a thread, unless the user is in that lobby or could join it.
    """
    possible = venues.thread_parent(ctx) is not None
    seat = lobby.has_seat_for(busy, ctx.user)
    if possible and not seat and not (busy.phase is Phase.LOBBY and ctx.user in busy.people):
        await open_in_thread(services, ctx, draft)
        return
    link = await services.presenter.boards.link(busy)
    offered = in_thread if possible and not permissions.lacking(ctx, venues.FOR_THREADS) else None
    screen = finding.busy_screen(busy, link, ctx.words, seat=seat, in_thread=offered)
    await ctx.responder.tell(screen)


async def open_in_thread(services: Services, ctx: Context, draft: Table) -> None:
    """Whatever could refuse the game is asked first, so that no empty thread is left."""
    venues.require_allowed(ctx)
    if (parent := venues.thread_parent(ctx)) is None:
        raise RefusalError("no-threads-here")
    venues.require_permissions(ctx, venues.FOR_THREADS)
    presenter, words = services.presenter, ctx.public.words
    async with services.app.lobbies.numbering(ctx.caller) as number:
        numbered = replace(draft, number=number)
        name, nameless = finding.thread_name(numbered, words), names.title(numbered.view(), words)
        try:
            thread = await venues.create_thread(services, parent, name, nameless)
        except DeliveryError:
            raise RefusalError("no-threads-here") from None
        table = await _open_or_close(services, ctx, draft, thread)
    with suppress(DeliveryError):
        line = await presenter.thread_links.screen(table)
        if ctx.venue.channel == parent.id:
            message = (await ctx.responder.post(line)).message
        else:
            await ctx.responder.tell(
                Screen(ctx.words("note-thread", thread=f"<#{thread.channel}>"))
            )
            message = await services.messenger.send(Venue(thread.server, parent.id), line)
        services.app.tasks.spawn(presenter.thread_links.keep(table, message))


async def _open_or_close(services: Services, ctx: Context, draft: Table, thread: Venue) -> Table:
    presenter = services.presenter
    with presenter.withholding():
        try:
            table = await services.app.lobbies.open(ctx.caller, draft, thread)
        except Exception:
            with suppress(DeliveryError):
                await services.messenger.put_thread_away(thread)
            raise
        await presenter.boards.adopt(table, ctx)
    return table
