"""Opening a table for whoever asked: in their channel or, if that is taken, in a new thread."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import discord

from cogs.core import permissions, places, venues
from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap_id
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import Handle
from cogs.delivery.reminder_screen import reminder_text
from cogs.delivery.thread_links import thread_name
from cogs.screens.lobby import join_button
from cogs.screens.screen import Screen, button
from cogs.tables.options import packed
from play.refusal import RefusalError
from play.tables import lobby
from play.tables.drafts import TableOptions
from play.tables.reminders import due_for
from play.tables.tables import BusyChannelError
from render.text import archive, names
from rules.table import Phase, Table
from rules.venue import Venue


async def start(
    services: Services, ctx: Context, options: TableOptions, *, in_thread: bool = False
) -> None:
    draft = await services.app.lobbies.draft(ctx.caller, options)
    await open_table(services, ctx, draft, tap_id("thread", packed(options)), in_thread=in_thread)


async def open_table(
    services: Services, ctx: Context, draft: Table, thread_tap: str, *, in_thread: bool = False
) -> None:
    """`thread_tap` is the id of "Start in a thread", whose handler calls this with `in_thread`."""
    if in_thread:
        await dismiss_after(services, ctx, lambda: _open_in_thread(services, ctx, draft))
        return
    try:
        await _open_here(services, ctx, draft)
    except BusyChannelError as busy:
        challenge = await services.app.lobbies.challenge_to(ctx.caller)
        await _open_beside(services, ctx, draft, challenge or busy.table, thread_tap)


async def dismiss_after(
    services: Services, ctx: Context, work: Callable[[], Awaitable[None]]
) -> None:
    """Delete the private message that was tapped, unless `work` is refused.

    Only a token whose first response was about that message can reach it, so the tap is deferred.
    That frees its button for a second tap, which does nothing.
    """
    if not (ctx.tapped and ctx.tapped_privately):
        await work()
    elif (message := ctx.tapped.id) not in services.dismissing:
        services.dismissing.add(message)
        try:
            await ctx.responder.hold_on()
            await work()
            await Handle(ctx.responder.token, message).delete()
        finally:
            services.dismissing.remove(message)


async def challenged(services: Services, ctx: Context, opponent: discord.abc.User) -> int:
    """The id of somebody who can be challenged here. Their name is noted, for the invitation."""
    await services.directory.note(ctx.venue.server, opponent)
    _require_challengeable(ctx, opponent)
    return opponent.id


def _require_challengeable(ctx: Context, opponent: discord.abc.User) -> None:
    if opponent.id == ctx.user:
        return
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


async def _open_here(services: Services, ctx: Context, draft: Table) -> None:
    presenter, lobbies = services.presenter, services.app.lobbies
    table = await presenter.commit_and_post(ctx, lobbies.open(ctx.caller, draft))
    if draft.terms.hotseat:
        return
    if table and (handle := (await presenter.boards.of(table)).handle) and handle.private:
        await lobbies.discard(ctx.caller, table.id)  # Nobody else could see it, or play.
        await handle.edit(Screen(ctx.words("refused-board-is-private")))


async def _open_beside(
    services: Services, ctx: Context, draft: Table, busy: Table, thread_tap: str
) -> None:
    """The new game goes straight to a thread, unless the user is in `busy` or could join it."""
    possible = venues.thread_parent(ctx) is not None
    seat = lobby.has_seat_for(busy, ctx.user)
    if possible and not seat and not (busy.phase is Phase.LOBBY and ctx.user in busy.people):
        await _open_in_thread(services, ctx, draft)
        return
    link = await services.presenter.boards.link(busy)
    if seat and (invitation := due_for(busy)) and ctx.user in busy.people:
        screen = Screen(reminder_text(busy, replace(invitation, users=[ctx.user]), link, ctx.words))
    else:
        screen = Screen(ctx.words("note-free-seat" if seat else "note-busy", link=link))
        screen.text(archive.open_game(busy, link, ctx.words) if seat else None)
    offered = possible and not permissions.lacking(ctx, venues.FOR_THREADS)
    screen.buttons(
        join_button(busy, ctx.words) if seat else None,
        button(ctx.words("button-thread"), thread_tap) if offered else None,
    )
    await ctx.responder.tell(screen)


async def _open_in_thread(services: Services, ctx: Context, draft: Table) -> None:
    """Whatever could refuse the game is asked first, so that no empty thread is left."""
    lobbies, links, words = services.app.lobbies, services.updater.thread_links, ctx.public.words
    async with lobbies.numbering(ctx.caller, draft) as numbered:
        if (parent := venues.thread_parent(ctx)) is None:
            raise RefusalError("no-threads-here")
        venues.require_permissions(ctx, venues.FOR_THREADS)
        name, nameless = thread_name(numbered, words), names.title(numbered, words)
        try:
            thread = await venues.create_thread(services, parent, name, nameless)
        except DeliveryError as error:
            raise venues.no_thread(error) from None
        try:
            opening = lobbies.open(ctx.caller, numbered, thread)
            table = await services.presenter.post_elsewhere(
                opening, ctx.locale, attach=ctx.can_attach
            )
        except Exception:
            with suppress(DeliveryError):
                await services.messenger.put_thread_away(thread)
            raise
    with suppress(DeliveryError):
        line = await links.screen(table)
        if ctx.venue.channel == parent.id:
            message = (await ctx.responder.post(line)).message
        else:
            await ctx.responder.tell(
                Screen(ctx.words("note-thread", thread=f"<#{thread.channel}>"))
            )
            message = await services.messenger.send(Venue(thread.server, parent.id), line)
        await links.keep(table, message)
