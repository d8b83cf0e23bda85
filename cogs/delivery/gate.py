"""A repair to discord.py's wait for the global rate limit."""

import asyncio

from cogs.delivery.attempt import PATIENCE


class GlobalGate(asyncio.Event):
    """All requests wait while it is shut. It opens again by itself.

    discord.py leaves the opening to the request that met the limit. If that one runs out of
    patience meanwhile, the bot would never send to a channel again.
    """

    def __init__(self) -> None:
        super().__init__()
        self.set()

    def clear(self) -> None:
        super().clear()
        asyncio.get_running_loop().call_later(PATIENCE, self.set)
