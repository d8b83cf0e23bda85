"""Which servers are due a welcome."""

from data.store import Store
from play.time.clock import Clock
from play.time.units import HOUR

_NEW_FOR = 12 * HOUR
"""For so long after adding the bot, a server that it found only later still counts as new."""


class WelcomeService:
    """The bot welcomes unasked, so there is no caller."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    async def is_due(self, server: int, joined: float | None, *, seen_joining: bool) -> bool:
        """As far as the database knows. `joined` is when the bot was added, by Discord's clock."""
        if not (seen_joining or (joined is not None and await self._is_recent(joined))):
            return False
        return await self.post(server) is None

    async def settle(self, server: int, message: int = 0) -> None:
        """The server has had its welcome, or does without one."""
        await self._store.welcomes.note(server, message)

    async def post(self, server: int) -> int | None:
        """The id of the welcome, if that is known."""
        return await self._store.welcomes.post(server)

    async def _is_recent(self, joined: float) -> bool:
        if abs(self._clock.now() - joined) > _NEW_FOR:
            return False
        return joined > float(await self._store.recall("welcomes-since") or 0)
