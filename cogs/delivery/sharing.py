"""The Share buttons. Each posts once, and can be tapped again if nobody saw its post."""

from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from cogs.core.context import Context
from cogs.delivery.attempt import DeliveryError
from cogs.screens.screen import Screen
from play.refusal import RefusalError

_REMEMBERED = 1_000


async def post(ctx: Context, screen: Screen, unshare: Callable[[], Awaitable[object]]) -> bool:
    """Returns whether the channel sees it. Where it is certain not to, `unshare` is called.

    A server without the bot may make the post private. One that got no answer may still arrive.
    It is a follow-up, so that the caller can then redraw the tapped message without its button.
    """
    seen = False
    try:
        await ctx.responder.hold_on()
        seen = not (await ctx.responder.post(screen)).private
    except DeliveryError as error:
        seen = error.may_land_late
        raise
    finally:
        if not seen:
            await unshare()
    return seen


class OncePerMessage:
    """For a Share that is not stored: it remembers the messages whose button has been used."""

    def __init__(self) -> None:
        self._used = LRUCache[int, bool](_REMEMBERED)

    async def post(self, ctx: Context, draw: Callable[[], Awaitable[Screen]]) -> bool:
        """The button is taken before `draw` runs, so that a second tap is refused meanwhile."""
        if not ctx.tapped or (message := ctx.tapped.id) in self._used:
            raise RefusalError("already-shared")
        self._used[message] = True

        async def unshare() -> None:
            self._used.pop(message, None)

        try:
            screen = await draw()
        except BaseException:
            await unshare()
            raise
        return await post(ctx, screen, unshare)
