"""Private questions, which may be answered after the game has moved on."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cogs.core.context import Context
from play.refusal import RefusalError
from render.text.refusals import explain


@asynccontextmanager
async def closing_if_refused(ctx: Context) -> AsyncIterator[None]:
    """The reason takes the question's place, so that its buttons and its picture do not linger."""
    try:
        yield
    except RefusalError as refusal:
        if refusal.reason == "no-such-game":
            raise
        await ctx.reply(explain(refusal.reason, refusal.facts, ctx.words))
