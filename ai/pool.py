"""A bounded pool of worker processes for the computer players. Never imports numba or numpy."""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from time import monotonic
from typing import Any

from ai import budgets, uncompiled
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


class EnginePool:
    """Gets moves, hints and reviews from worker processes. Moves and hints go before reviews.

    It starts no process until one is needed, and runs no task of its own. Closing cancels every
    call that is still waiting, so that no fallback move is played during a shutdown.
    """

    def __init__(self, workers: int | None = None) -> None:
        count = _spare_cores() if workers is None else workers
        self._threads = ThreadPoolExecutor(count, "engine")  # Its queue is the line for a worker.
        self._workers = [Worker() for _ in range(count)]
        self._idle = list(self._workers)
        self._calls: set[asyncio.Future[Any]] = set()
        """Those in line and those being answered."""
        self._next_slice = asyncio.Lock()
        self._compiled: set[str] = set()
        self._compilers: list[Worker] = []
        self._compiling = asyncio.Lock()
        self._unloaded: set[str] = set()
        """From `warm_up` on, the games for which no worker has answered yet."""
        self._loading: set[type] = set()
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

    async def judge(self, view: View) -> Verdict:
        """A short look, the same every time, in line with the live moves. Raises as `hint` does."""
        verdicts: list[Verdict] = await self._call(
            self._ask, type(view), "judge_all", [view], budgets.SHORT_LOOK
        )
        return verdicts[0]

    async def review(
        self, views: Sequence[View], progress: Callable[[int], Awaitable[None]] | None = None
    ) -> list[Any]:
        """The game's verdict on each view, the same every time, in slices between the live moves.

        Raises as `hint` does.
        """
        if not views:
            return []
        verdicts: list[Any] = []
        reported = monotonic()
        count, budget = budgets.review_plan(views)
        while part := views[len(verdicts) : len(verdicts) + count]:
            async with self._next_slice:  # Reviews take turns, and never stand in line.
                while len(self._calls) >= len(self._workers):
                    await asyncio.wait(self._calls, return_when=asyncio.FIRST_COMPLETED)
            verdicts += await self._call(self._ask, type(part[0]), "judge_all", part, budget)
            if progress and monotonic() - reported >= PROGRESS_SECONDS:
                await progress(len(verdicts))
                reported = monotonic()
        return verdicts

    async def warm_up(self) -> None:
        """Compile every game's player in a process of its own, which then exits.

        Run it as a background task. No move waits for it, and a failure is only logged.
        """
        self._unloaded |= view_types().keys() - self._compiled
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

    def must_wait(self, view: View, skill: Level | float) -> bool:
        """Whether a move at this level or strength would have to wait for the compiler."""
        return not (self.is_ready(game_of(type(view)).name) or self._needs_no_worker(view, skill))

    async def close(self) -> None:
        self._closed = True
        for call in self._calls:
            call.cancel()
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
            await asyncio.to_thread(compile_and_stop)
        finally:
            worker.retire()  # If the task was cancelled, this ends the process and so the thread.

    async def _move(self, task: str, view: View, skill: Level | float) -> Move:
        legal = view.legal_moves()
        if len(legal) == 1:
            return legal[0]
        if self._needs_no_worker(view, skill):
            self._load_soon(type(view))
            return uncompiled.move(view, Random())
        try:
            move: Move = (await self._ask_live(task, view, skill)).move
        except WorkerError as error:
            log.error("No worker could think, so a plain legal move is made: %s", error)
            return legal[0]
        return move

    def _needs_no_worker(self, view: View, skill: Level | float) -> bool:
        return game_of(type(view)).name in self._unloaded and uncompiled.can_play(view, skill)

    def _load_soon(self, view_type: type) -> None:
        """Have a worker ready for the next move, unless `warm_up` is still compiling for it."""

        def load() -> None:
            with suppress(WorkerError):
                self._ask(view_type, "warm_up")

        compiled = self.is_ready(game_of(view_type).name) or not self._compiling.locked()
        if compiled and view_type not in self._loading:
            self._loading.add(view_type)
            self._call(load).add_done_callback(lambda _: self._loading.discard(view_type))

    async def _ask_live(self, task: str, view: View, *arguments: object) -> Any:
        engine_for(type(view))  # Raises for a game with no computer, before a worker is taken.
        began = monotonic()

        def ask() -> Any:
            behind = max(0, len(self._calls) / len(self._workers) - 1)
            budget = budgets.move_budget(view, waited=monotonic() - began, behind=behind)
            return self._ask(type(view), task, view, *arguments, budget)

        return await self._call(ask)

    def _call(self, function: Callable[..., Any], *arguments: object) -> asyncio.Future[Any]:
        if self._closed:
            raise asyncio.CancelledError
        call = asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        return call

    def _ask(self, view_type: type, task: str, *arguments: object) -> Any:
        """Runs in one of the threads. There are as many workers, so one is idle."""
        worker = self._idle.pop()  # The last to have worked, so that the rest need never start.
        try:
            answer = worker.ask(view_type, task, *arguments)
        except WorkerError as error:
            if not self._closed:
                log.warning("Asking again, because %s", error)
            answer = worker.ask(view_type, task, *arguments)
        finally:
            self._idle.append(worker)
        self._compiled.add(game_of(view_type).name)
        self._unloaded.discard(game_of(view_type).name)
        return answer

    def _reap(self) -> None:
        self._threads.shutdown()
        for worker in self._workers:
            worker.stop()


def _spare_cores() -> int:
    """All but the bot's own, and no more than `MAX_WORKERS`, since each worker holds numba."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(MAX_WORKERS, (cores or 1) - 1))
