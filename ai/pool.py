"""A bounded pool of worker processes for the computer players. Never imports numba or numpy."""

import asyncio
import logging
import os
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Any

from ai import budgets
from ai.engines import engine_for, view_types
from ai.strength import check_strength
from ai.thought import Hint, Verdict
from ai.worker import Worker, WorkerError
from rules.game import Move, View
from rules.level import Level
from rules.registry import game_of

log = logging.getLogger(__name__)

MAX_WORKERS = 4
PROGRESS_SECONDS = 2.0

_Queue = deque[asyncio.Future[Worker]]


class EnginePool:
    """Gets moves, hints and reviews from worker processes. Moves and hints go before reviews.

    It starts no process until one is needed, and runs no task of its own. Closing cancels every
    call that is still waiting, so that no fallback move is played during a shutdown.
    """

    def __init__(self, workers: int | None = None) -> None:
        count = _spare_cores() if workers is None else workers
        self._threads = ThreadPoolExecutor(count + 1, "engine")  # One more, for `warm_up`.
        self._workers = [Worker() for _ in range(count)]
        self._idle = list(self._workers)
        self._live: _Queue = deque()
        self._reviews: _Queue = deque()
        self._compiled: set[str] = set()
        self._compilers: list[Worker] = []
        self._compiling = asyncio.Lock()
        self._closed = False

    async def move(self, view: View, level: Level) -> Move:
        """A legal move, even if every worker fails."""
        return await self._move("think", view, level)

    async def move_at(self, view: View, strength: float) -> Move:
        """As `move`, at a strength from 0 to 1. Raises `ValueError` for any other."""
        check_strength(strength)
        return await self._move("think_at", view, strength)

    async def hint(self, view: View) -> Hint:
        """Raises `WorkerError` if a worker and its replacement both fail."""
        hint: Hint = await self._ask_live("hint", view)
        return hint

    async def review(
        self, views: Sequence[View], progress: Callable[[int], Awaitable[None]] | None = None
    ) -> list[Verdict]:
        """One verdict a view, the same every time, in slices between the live moves.

        Raises as `hint` does.
        """
        verdicts: list[Verdict] = []
        reported = monotonic()
        while rest := views[len(verdicts) :]:
            count, budget = budgets.review_plan(views)
            worker = await self._acquire(self._reviews)
            verdicts += await self._ask(worker, type(rest[0]), "judge_all", rest[:count], budget)
            if progress and monotonic() - reported >= PROGRESS_SECONDS:
                await progress(len(verdicts))
                reported = monotonic()
        return verdicts

    async def warm_up(self) -> None:
        """Compile every game's player in a process of its own, which then exits.

        Run it as a background task. No move waits for it, and a failure is only logged.
        """
        async with self._compiling:
            for name, view_type in view_types().items():
                try:
                    if not (self._closed or self.is_ready(name)):
                        await self._compile(view_type)
                        self._compiled.add(name)
                except WorkerError as error:
                    if not self._closed:
                        log.warning("The %s player was not compiled in advance: %s", name, error)

    def is_ready(self, game_name: str) -> bool:
        """False until `warm_up` or an answer has shown that the game's player is compiled."""
        return game_name in self._compiled or game_name not in view_types()

    async def close(self) -> None:
        self._closed = True
        for waiter in (*self._live, *self._reviews):
            waiter.cancel()
        for worker in (*self._workers, *self._compilers):
            worker.retire()
        await asyncio.to_thread(self._reap)

    async def _compile(self, view_type: type) -> None:
        self._compilers.append(worker := Worker(background=True))

        def compile_and_stop() -> None:
            try:
                worker.ask(view_type, "warm_up")
            finally:
                worker.stop()

        try:
            await asyncio.get_running_loop().run_in_executor(self._threads, compile_and_stop)
        finally:
            worker.retire()  # If the task was cancelled, this ends the process and so the thread.

    async def _move(self, task: str, view: View, skill: Level | float) -> Move:
        legal = view.legal_moves()
        if len(legal) == 1:
            return legal[0]
        try:
            move: Move = (await self._ask_live(task, view, skill)).move
        except WorkerError as error:
            log.error("No worker could think, so a plain legal move is made: %s", error)
            return legal[0]
        return move

    async def _ask_live(self, task: str, view: View, *arguments: object) -> Any:
        engine_for(type(view))  # Raises for a game with no computer, before a worker is taken.
        began = monotonic()
        worker = await self._acquire(self._live)
        behind = len(self._live) / len(self._workers)
        budget = budgets.move_budget(view, waited=monotonic() - began, behind=behind)
        return await self._ask(worker, type(view), task, view, *arguments, budget)

    async def _acquire(self, queue: _Queue) -> Worker:
        if self._closed:
            raise asyncio.CancelledError
        if self._idle:
            return self._idle.pop()  # The last to have worked, so that the rest need never start.
        waiter: asyncio.Future[Worker] = asyncio.get_running_loop().create_future()
        queue.append(waiter)
        try:
            return await waiter
        except asyncio.CancelledError:
            if not waiter.cancelled():
                self._release(waiter.result())
            raise

    async def _ask(self, worker: Worker, view_type: type, task: str, *arguments: object) -> Any:
        """The worker is released when it has answered, even if the caller left before that."""

        def ask_twice() -> Any:
            try:
                result = worker.ask(view_type, task, *arguments)
            except WorkerError as error:
                if not self._closed:
                    log.warning("Asking again, because %s", error)
                result = worker.ask(view_type, task, *arguments)
            self._compiled.add(game_of(view_type).name)
            return result

        def release(answer: asyncio.Future[Any]) -> None:
            answer.exception()  # Or asyncio would log it, when the caller has left.
            self._release(worker)

        if self._closed:
            raise asyncio.CancelledError
        answer = asyncio.get_running_loop().run_in_executor(self._threads, ask_twice)
        answer.add_done_callback(release)
        try:
            return await asyncio.shield(answer)
        except WorkerError:
            if self._closed:
                raise asyncio.CancelledError from None
            raise

    def _release(self, worker: Worker) -> None:
        while queue := self._live or self._reviews:
            if not (waiter := queue.popleft()).cancelled():
                waiter.set_result(worker)
                return
        self._idle.append(worker)

    def _reap(self) -> None:
        self._threads.shutdown()
        for worker in self._workers:
            worker.stop()


def _spare_cores() -> int:
    """All but the bot's own, and no more than `MAX_WORKERS`, since each worker holds numba."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(MAX_WORKERS, (cores or 1) - 1))
