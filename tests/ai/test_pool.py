"""The pool's own logic, on workers that answer when the test lets them."""

import asyncio
import gc
from queue import SimpleQueue
from threading import Semaphore

import pytest

from ai import budgets, pool
from ai.pool import EnginePool
from ai.thought import Hint, Thought, Verdict
from ai.worker import WorkerError
from rules.level import Level
from tests.games import random_game

BOOP = random_game("boop", 0)[2][0].view(0)
FORCED = next(s.view(s.turn) for s in random_game("farm", 0)[2] if len(s.legal_moves()) == 1)


class Desk:
    """Stands in for every worker, and notes what they are asked."""

    def __init__(self):
        self.asked = []
        self.failures = 0
        self._arrivals, self._permits = SimpleQueue(), Semaphore(0)

    def allow(self, answers=10_000):
        self._permits.release(answers)

    async def until_asked(self):
        await asyncio.to_thread(self._arrivals.get, timeout=30)

    def ask(self, view_type, task, subject, *arguments):
        self.asked.append((task, arguments[-1].ms))
        self._arrivals.put(task)
        self._permits.acquire()
        if self.failures:
            self.failures -= 1
            raise WorkerError("it died")
        if task == "judge_all":
            return [Verdict(0.5, None)] * len(subject)
        move = subject.legal_moves()[-1]
        return Thought(move, 1) if task == "think" else Hint(move, "position")

    def retire(self):
        self.failures = 10_000
        self.allow()

    def stop(self):
        pass


@pytest.fixture
def desk(monkeypatch):
    desk = Desk()
    monkeypatch.setattr(pool, "Worker", lambda: desk)
    monkeypatch.setattr(pool, "monotonic", lambda: 0.0)
    return desk


@pytest.fixture
async def thinkers(desk):
    thinkers = EnginePool(1)
    yield thinkers
    await thinkers.close()


def ask_moves(thinkers, count):
    return [asyncio.create_task(thinkers.move(BOOP, Level.EXPERT)) for _ in range(count)]


async def ignore(done):
    pass


async def test_a_forced_move_asks_no_worker(thinkers, desk):
    assert [await thinkers.move(FORCED, Level.EXPERT)] == FORCED.legal_moves()
    assert desk.asked == []


async def test_there_is_less_thought_when_many_wait(thinkers, desk):
    desk.allow()
    await asyncio.gather(*ask_moves(thinkers, 50))
    alone, *crowded = [ms for _, ms in desk.asked]
    assert alone == crowded[-1] == budgets.MOVE_MS
    assert crowded[0] == pytest.approx(budgets.PATIENCE_MS / 49)
    assert crowded == sorted(crowded)


def test_a_move_that_has_waited_too_long_is_hurried():
    assert budgets.move_budget(BOOP, waited=5, behind=0).ms == budgets.HURRIED_MS


async def test_live_moves_go_before_every_review(thinkers, desk):
    reviews = [asyncio.create_task(thinkers.review([BOOP] * 3, ignore)) for _ in range(2)]
    await desk.until_asked()
    moves = ask_moves(thinkers, 3)
    await asyncio.sleep(0)
    desk.allow()
    await asyncio.gather(*moves)
    assert [len(await review) for review in reviews] == [3, 3]
    assert [task for task, _ in desk.asked] == ["judge_all", *["think"] * 3, *["judge_all"] * 5]


@pytest.mark.parametrize("views", [1, 30, 400, 50_000])
@pytest.mark.parametrize("spent", [0, 9, 60])
def test_a_review_holds_a_worker_for_one_slice_at_most(views, spent):
    count, budget = budgets.review_slice(views, spent=spent)
    assert 0 < count * budget.ms <= budgets.SLICE_MS


async def test_a_review_reports_its_progress(thinkers, desk, monkeypatch):
    monkeypatch.setattr(pool, "monotonic", lambda: len(desk.asked) * pool.PROGRESS_SECONDS / 2)
    reports = []

    async def progress(done):
        reports.append(done)

    desk.allow()
    await thinkers.review([BOOP] * 5, progress)
    assert reports == [2, 4]


async def test_when_every_worker_fails_the_move_is_still_made_but_a_hint_is_not(thinkers, desk):
    desk.failures = 4
    desk.allow()
    assert await thinkers.move(BOOP, Level.EXPERT) in BOOP.legal_moves()
    with pytest.raises(WorkerError):
        await thinkers.hint(BOOP)
    assert (await thinkers.hint(BOOP)).move == BOOP.legal_moves()[-1]


async def test_callers_who_leave_cost_the_pool_no_worker(thinkers, desk):
    served, waiting, patient = ask_moves(thinkers, 3)
    await desk.until_asked()
    served.cancel()
    waiting.cancel()
    desk.allow()
    assert await patient == BOOP.legal_moves()[-1]
    assert len(desk.asked) == 2


async def test_closing_cancels_every_call_instead_of_making_a_hasty_move(thinkers, desk):
    moves = ask_moves(thinkers, 3)
    await desk.until_asked()
    await thinkers.close()
    moves += ask_moves(thinkers, 1)
    await asyncio.wait(moves)
    assert all(move.cancelled() for move in moves)


async def test_closing_after_the_caller_left_logs_nothing(thinkers, desk, caplog):
    moves = ask_moves(thinkers, 1)
    await desk.until_asked()
    moves[0].cancel()
    await asyncio.wait(moves)
    await thinkers.close()
    moves.clear()
    gc.collect()
    assert caplog.text == ""
