"""Compiling the computer players before anybody needs them."""

import asyncio
import logging

from ai.engines import view_types
from ai.worker import Worker, WorkerError
from rules.registry import game_of

_log = logging.getLogger(__name__)


class WarmUp:
    """Fills numba's cache in the background, and knows which games are compiled.

    It uses a process of its own at the lowest priority, so it never holds one of the pool's
    workers, and its memory is freed as soon as it has finished.
    """

    def __init__(self) -> None:
        self._done: set[str] = set()
        self._worker: Worker | None = None
        self._running = asyncio.Lock()
        self._closed = False

    def is_done(self, game_name: str) -> bool:
        """A game without a computer player has nothing to compile."""
        return game_name in self._done or game_name not in view_types()

    def mark_done(self, view_type: type) -> None:
        self._done.add(game_of(view_type).name)

    async def run(self) -> None:
        async with self._running:
            for name, view_type in view_types().items():
                if self._closed or self.is_done(name):
                    continue
                try:
                    await self._compile(view_type)
                except WorkerError as error:
                    if not self._closed:
                        _log.warning("The %s player was not compiled in advance: %s", name, error)
                else:
                    self.mark_done(view_type)

    async def close(self) -> None:
        """Kill the process, and wait until it is gone."""
        self._closed = True
        if self._worker:
            self._worker.retire()
        async with self._running:
            self._worker = None

    async def _compile(self, view_type: type) -> None:
        worker = self._worker = Worker(background=True)

        def compile_and_stop() -> None:
            try:
                worker.ask(view_type, "warm_up", view_type)
            finally:
                worker.stop()

        try:
            await asyncio.to_thread(compile_and_stop)
        finally:
            worker.retire()  # If the task was cancelled, this ends the process and so the thread.
