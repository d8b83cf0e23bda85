"""Recording when the bot was of no use to its players, so that such a day breaks no streak."""

from data.store import Store
from data.streaks import StreakStore
from play.time.clock import Clock, GameClock

CHECK_SECONDS = 60
_NOTICEABLE_SECONDS = 5
_LAG = "game-clock-lag"


class Downtime:
    """The game clock stands still while the bot is off, stalled, starting or unable to save.

    So whatever it has fallen behind the world's time since the last check was downtime. So is the
    time for which any shard is cut off from Discord.
    """

    def __init__(self, store: Store, clock: Clock, time: GameClock) -> None:
        self._store = store
        self._days = StreakStore(store.db)
        self._clock = clock
        self._time = time
        self._checked: float | None = None

    async def check(self) -> None:
        """Call it at start-up, once the game clock is set, and then every `CHECK_SECONDS`."""
        now = self._clock.now()
        lag = now - self._time.now()
        cut_off = any(scope[0] == "shard" for scope in self._time.outages.open_scopes())
        stored = await self._store.recall(_LAG)
        lost = lag - float(stored) if stored else 0
        if lost > _NOTICEABLE_SECONDS:
            await self._days.add_downtime(now - lost, now)
        if not stored or abs(lost) > _NOTICEABLE_SECONDS:
            await self._store.remember(_LAG, repr(lag))
        if cut_off and self._checked is not None and self._checked < now:
            await self._days.add_downtime(self._checked, now)
        self._checked = now
