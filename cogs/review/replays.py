"""Opening the replay or the review of a finished game, and playing on from one of its steps."""

from contextlib import suppress

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.core.taps import tap_id
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import Handle
from cogs.review import screens
from cogs.tables import starting
from play.review import from_here
from play.review.turning_points import turning_points
from play.tables.tables import BusyChannelError
from render.text import names


async def replay(services: Services, ctx: Context, table_id: int, ply: int = 0) -> None:
    table = await services.app.archive.finished(ctx.caller, table_id)
    await ctx.responder.tell(screens.replay_screen(table, ply, ctx.viewer))


async def review(services: Services, ctx: Context, table_id: int) -> None:
    message: Handle | None = None

    async def progress(done: int, total: int) -> None:
        nonlocal message
        screen = screens.progress_screen(done, total, ctx.words)
        if message is None:
            message = await ctx.responder.tell(screen)
        else:
            with suppress(DeliveryError):
                await message.edit(screen)

    table, verdicts = await services.app.archive.review(ctx.caller, table_id, progress)
    views = [state.view(None) for state in table.record.states()]
    moments = turning_points(table.record, verdicts)
    assert message, "a review reports its progress at least once"
    await message.edit(screens.review_screen(table, views, verdicts, moments, ctx.viewer))


async def play_from(
    services: Services, ctx: Context, table_id: int, ply: int, *, in_thread: bool = False
) -> None:
    last = await services.app.archive.finished(ctx.caller, table_id)
    dial = await services.app.store.dials.load(ctx.user, last.game.name)
    level = from_here.level_for(last, dial[0] if dial else None)
    draft = from_here.draft(last, ply, ctx.user, level, ctx.venue, ctx.settings)
    for live in await services.app.archive.own_live(ctx.caller):
        if live.setup == draft.setup and live.venue.server == ctx.venue.server and not live.moves:
            game = names.link(live.view(), await services.presenter.boards.link(live), ctx.words)
            await ctx.responder.tell(ctx.words("note-playing-from-here", game=game))
            return
    if in_thread:
        async with starting.dismissing(ctx):
            await starting.open_in_thread(services, ctx, draft)
        return
    try:
        await starting.open_here(services, ctx, draft)
    except BusyChannelError as busy:
        beside = tap_id("from-here", table_id, ply, "thread")
        await starting.open_beside(services, ctx, draft, busy.table, beside)
