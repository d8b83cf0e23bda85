"""Work that is asked for often, and needs doing only once more."""

from collections.abc import Awaitable, Callable

from play.tasks import Spawn


class CoalescedRuns:
    """Runs `work` for an id in the background, one run at a time.

    However many requests come during a run, one further run follows it.
    """

    def __init__(self, work: Callable[[int], Awaitable[None]], spawn: Spawn) -> None:
        self._work = work
        self._spawn = spawn
        self._wanted: dict[int, bool] = {}

    def request(self, key: int) -> None:
        if key not in self._wanted:
            self._spawn(self._run(key))
        self._wanted[key] = True

    async def _run(self, key: int) -> None:
        try:
            while self._wanted[key]:
                self._wanted[key] = False
                await self._work(key)
        finally:
            del self._wanted[key]
