"""The time for which the bot has been connected, in which grace periods are counted."""

from data.store import Store
from play.time.clock import GameClock

_FACT = "connected-seconds"


class ConnectedClock:
    """It follows the game clock, which ignores the date, but stops while any shard is cut off.

    A crash sets it back to the last `save`, which can only make a grace period longer.
    """

    def __init__(self, store: Store, time: GameClock) -> None:
        self._store = store
        self._time = time
        self._seconds = self._saved = 0.0
        self._ticked: float | None = None
        self.started = False

    async def load(self) -> None:
        self._seconds = self._saved = float(await self._store.recall(_FACT) or 0)

    async def save(self) -> None:
        if (seconds := self._seconds) != self._saved:
            await self._store.remember(_FACT, repr(seconds))
            self._saved = seconds

    def start(self) -> None:
        self.started = True
        self.tick()

    def now(self) -> float:
        """As of the last `tick`."""
        return self._seconds

    def tick(self) -> bool:
        """Count the time since the last call, if the bot was connected at both. Is it now?"""
        before, cut_off = self._ticked, self._time.outages.cut_off
        self._ticked = self._time.now() if self.started and not cut_off else None
        if before is not None and self._ticked is not None:
            self._seconds += self._ticked - before
        return self._ticked is not None
