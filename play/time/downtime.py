"""Noticing when the bot was of no use to its players, and when the date cannot be trusted."""

import asyncio
import json

from data.store import Store
from play.tasks import Periodic
from play.time.clock import Clock, GameClock
from play.time.units import DAY

_CHECK_SECONDS = 60
_NOTICEABLE_SECONDS = 5
_LAG = "game-clock-lag"
_LEAPS = "game-clock-leaps"
"""For each of the last day's changes of the lag: when, on the game clock, and the lag before it."""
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
        self._noting = asyncio.Lock()
        self.checks = Periodic(clock, _CHECK_SECONDS, self._check)
        """Start them once the game clock is set."""

    async def leaps(self) -> list[tuple[float, float]]:
        """By how many seconds the date has leapt, and how long ago, for each leap of the last day.

        Only by lasting does downtime differ from a wrong clock. A leap that was undone is about 0.
        """
        async with self._noting:
            now, running = self._clock.now(), self._time.now()
            lag, stored = now - running, await self._store.recall(_LAG)
            leaps = json.loads(await self._store.recall(_LEAPS) or "[]")
            leaps = [(at, before) for at, before in leaps if running - at < DAY]
            if not stored:
                await self._store.remember(_LAG, repr(lag))
            elif abs(lost := lag - float(stored)) > _NOTICEABLE_SECONDS:
                leaps.append((running, float(stored)))
                await self._store.remember(_LEAPS, json.dumps(leaps))
                if lost > 0:
                    await self._note_gap(now - lost, now)
                else:
                    await self._note_step_back(now, -lost)
                await self._store.remember(_LAG, repr(lag))
        return [(lag - before, running - at) for at, before in leaps]

    async def _check(self) -> None:
        await self.leaps()
        since, self._checked, now = self._checked, self._clock.elapsed(), self._clock.now()
        if self._time.outages.cut_off and since is not None:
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
