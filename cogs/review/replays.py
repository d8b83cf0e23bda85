"""Opening the replay or the review of a finished game, by a command or by a button."""

from contextlib import suppress
from dataclasses import replace

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import Handle
from cogs.review import screens


async def replay(
    services: Services, ctx: Context, table_id: int, ply: int = 0, seat: int | None = None
) -> None:
    table = await services.app.reviews.replay(ctx.caller, table_id)
    await ctx.responder.tell(screens.replay_screen(table, ply, ctx.viewer, seat))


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

    reviewed = await services.app.reviews.review(ctx.caller, table_id, progress)
    assert message, "a review reports its progress at least once"
    first, *more = screens.review_screens(reviewed, ctx.viewer)
    await message.edit(first)
    if first.refusal is not None:  # In emoji it may take several messages.
        first, *more = screens.review_screens(reviewed, replace(ctx.viewer, attach=False))
        await message.edit(first)
    for screen in more:
        await ctx.responder.tell(screen)
