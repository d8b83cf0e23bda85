"""Opening the replay or the review of a finished game."""

from contextlib import suppress

from cogs.core.context import Context
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.handle import Handle
from cogs.screens import replays as screens
from play.review import turning_points


async def replay(services: Services, ctx: Context, table_id: int, ply: int = 0) -> None:
    table = await services.archive.finished(ctx.caller, table_id)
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

    table, verdicts = await services.archive.review(ctx.caller, table_id, progress)
    views = [state.view(None) for state in table.record.states()]
    moments = turning_points(table.record, verdicts)
    assert message, "a review reports its progress at least once"
    await message.edit(screens.review_screen(table, views, verdicts, moments, ctx.viewer))
