"""Recording when the bot was of no use to its players, so that such a day breaks no streak."""

from data.store import Store
from play.tasks import Periodic
from play.time.clock import Clock, GameClock

_CHECK_SECONDS = 60
_NOTICEABLE_SECONDS = 5
_LAG = "game-clock-lag"
_SET_BACK_FROM = "clock-set-back-from"


class Downtime:
    """The game clock stands still while the bot is off, stalled, starting or unable to save.

    So whatever it has fallen behind the world's time since the last check was downtime. So is the
    time for which any shard is cut off from Discord. A step of the system clock looks the same,
    and is taken back out when the clock returns.
    """

    def __init__(self, store: Store, clock: Clock, time: GameClock) -> None:
        self._store = store
        self._clock = clock
        self._time = time
        self._checked: float | None = None
        self.checks = Periodic(clock, _CHECK_SECONDS, self.check)
        """Start them once the game clock is set."""

    async def check(self) -> None:
        now = self._clock.now()
        lag = now - self._time.now()
        cut_off = any(scope[0] == "shard" for scope in self._time.outages.open_scopes())
        stored = await self._store.recall(_LAG)
        lost = lag - float(stored) if stored else 0
        if lost > _NOTICEABLE_SECONDS:
            await self._note_gap(now - lost, now)
        elif lost < -_NOTICEABLE_SECONDS:
            await self._note_step_back(now, -lost)
        if not stored or abs(lost) > _NOTICEABLE_SECONDS:
            await self._store.remember(_LAG, repr(lag))
        since, self._checked = self._checked, self._clock.elapsed()
        if cut_off and since is not None:
            await self._store.streaks.add_downtime(now - (self._checked - since), now)

    async def _note_gap(self, began: float, now: float) -> None:
        """A clock that was behind skips, as it returns, a time that the bot has already seen."""
        seen = float(await self._store.recall(_SET_BACK_FROM) or 0)
        returned = began < seen <= now + _NOTICEABLE_SECONDS
        await self._store.streaks.add_downtime(min(seen, now) if returned else began, now)

    async def _note_step_back(self, now: float, step: float) -> None:
        """If a gap as long was recorded, the clock was ahead. If not, it may be behind now."""
        ahead = await self._store.streaks.downtimes(now)
        if sum(ended - began for began, ended in ahead) >= step - _CHECK_SECONDS:
            await self._store.streaks.end_downtimes(now)
        else:
            await self._store.remember(_SET_BACK_FROM, repr(now + step))
