"""The bot's way to a computer player: a bounded pool of workers. Never imports numba or numpy."""

import asyncio
import logging
import os
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Any

from ai import budgets
from ai.thought import Hint, Verdict
from ai.worker import Worker, WorkerError
from rules.boop import BoopView
from rules.game import Move, View
from rules.level import Level

log = logging.getLogger(__name__)

MAX_WORKERS = 4
PROGRESS_SECONDS = 2.0

_Line = deque[asyncio.Future[Worker]]


class EnginePool:
    """Starts no process until one is needed, and runs no task of its own.

    Closing cancels every call that is still waiting, so no hasty move is made on the way out.
    """

    def __init__(self, workers: int | None = None) -> None:
        count = _spare_cores() if workers is None else workers
        self._threads = ThreadPoolExecutor(count, thread_name_prefix="thinker")
        self._workers = [Worker() for _ in range(count)]
        self._idle = list(self._workers)
        self._live: _Line = deque()
        self._reviews: _Line = deque()
        self._closed = False

    async def move(self, view: View, level: Level) -> Move:
        """A legal move, whatever becomes of the workers."""
        legal = view.legal_moves()
        if len(legal) == 1:
            return legal[0]
        try:
            move: Move = (await self._ask_live("think", view, level)).move
        except WorkerError as error:
            log.error("No worker could think, so a plain legal move is made: %s", error)
            return legal[0]
        return move

    async def hint(self, view: View) -> Hint:
        """Raises `WorkerError` if a worker and its replacement both fail."""
        hint: Hint = await self._ask_live("hint", view)
        return hint

    async def review(
        self, views: Sequence[BoopView], progress: Callable[[int], Awaitable[None]]
    ) -> list[Verdict]:
        """One verdict a view, in slices between the live moves. Raises as `hint` does."""
        verdicts: list[Verdict] = []
        began = reported = monotonic()
        while rest := views[len(verdicts) :]:
            worker = await self._wait_in(self._reviews)
            count, budget = budgets.review_slice(len(rest), spent=monotonic() - began)
            verdicts += await self._ask(worker, BoopView, "judge_all", rest[:count], budget)
            if monotonic() - reported >= PROGRESS_SECONDS:
                await progress(len(verdicts))
                reported = monotonic()
        return verdicts

    async def close(self) -> None:
        self._closed = True
        for waiter in (*self._live, *self._reviews):
            waiter.cancel()
        for worker in self._workers:
            worker.retire()
        await asyncio.to_thread(self._reap)

    async def _ask_live(self, task: str, view: View, *arguments: object) -> Any:
        began = monotonic()
        worker = await self._wait_in(self._live)
        behind = len(self._live) / len(self._workers)
        budget = budgets.move_budget(view, waited=monotonic() - began, behind=behind)
        return await self._ask(worker, type(view), task, view, *arguments, budget)

    async def _wait_in(self, line: _Line) -> Worker:
        if self._closed:
            raise asyncio.CancelledError
        if self._idle:
            return self._idle.pop()  # The last to have worked, so that the rest need never start.
        waiter: asyncio.Future[Worker] = asyncio.get_running_loop().create_future()
        line.append(waiter)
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
                return worker.ask(view_type, task, *arguments)
            except WorkerError as error:
                if not self._closed:
                    log.warning("Asking again, because %s", error)
                return worker.ask(view_type, task, *arguments)

        def release(answer: asyncio.Future[Any]) -> None:
            answer.exception()  # Or asyncio would log the failure of a call that nobody awaits.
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
        while line := self._live or self._reviews:
            if not (waiter := line.popleft()).cancelled():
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
