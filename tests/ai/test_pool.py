"""The pool's own logic, on workers that answer when the test lets them."""

import asyncio
import gc
import sys
from dataclasses import replace
from queue import SimpleQueue
from threading import Semaphore
from types import SimpleNamespace

import pytest

from ai import budgets, pool
from ai.boop import NODES_PER_MS
from ai.pool import EnginePool
from ai.thought import Budget, Hint, Thought, Verdict
from ai.worker import WorkerError
from rules.game import Ability
from rules.level import Level
from rules.registry import GAMES
from tests.games import random_game

BOOP = random_game("boop", 0)[2][0].view(0)
FORCED = next(s.view(s.turn) for s in random_game("farm", 0)[2] if len(s.legal_moves()) == 1)


class FakeWorker:
    """Stands in for every worker, and notes what they are asked."""

    def __init__(self):
        self.asked, self.budgets = [], []
        self.failures = 0
        self._arrivals, self._permits = SimpleQueue(), Semaphore(0)

    def allow(self, answers=10_000):
        self._permits.release(answers)

    async def until_asked(self):
        await asyncio.to_thread(self._arrivals.get, timeout=30)

    def ask(self, view_type, task, subject=None, *arguments):
        self.asked.append((task, arguments[-1].ms if arguments else None))
        self.budgets += arguments[-1:]
        self._arrivals.put(task)
        self._permits.acquire()
        if self.failures:
            self.failures -= 1
            raise WorkerError("it died")
        if task == "warm_up":
            return None
        if task == "judge_all":
            return [Verdict(0.5, None)] * len(subject)
        move = subject.legal_moves()[-1]
        return Hint(move, "position") if task == "hint" else Thought(move, 1)

    def retire(self):
        self.failures = 10_000
        self.allow()

    def stop(self):
        pass


@pytest.fixture
def fake(monkeypatch):
    fake = FakeWorker()
    monkeypatch.setattr(pool, "Worker", lambda: fake)
    monkeypatch.setattr(pool, "monotonic", lambda: 0.0)
    return fake


@pytest.fixture
async def engines(fake):
    engines = EnginePool(1)
    yield engines
    await engines.close()


def ask_moves(engines, count):
    return [asyncio.create_task(engines.move(BOOP, Level.EXPERT)) for _ in range(count)]


async def ignore(done):
    pass


async def test_a_forced_move_asks_no_worker(engines, fake):
    assert [await engines.move(FORCED, Level.EXPERT)] == FORCED.legal_moves()
    assert fake.asked == []


async def test_there_is_less_thought_when_many_wait(engines, fake):
    moves = ask_moves(engines, 1)
    await fake.until_asked()
    moves += ask_moves(engines, 49)
    await asyncio.sleep(0)
    for move in moves:
        fake.allow(1)
        await move
    alone, *crowded = [ms for _, ms in fake.asked]
    assert alone == budgets.MAX_MOVE_MS
    # The call that was answered last may still be counted.
    assert crowded[0] == pytest.approx(budgets.DEADLINE_MS / 49, rel=0.03)
    assert crowded == sorted(crowded)
    assert crowded[-1] == budgets.MAX_MOVE_MS


def test_a_move_that_has_waited_too_long_is_hurried():
    assert budgets.move_budget(BOOP, waited=5, behind=0).ms == budgets.MIN_MOVE_MS


async def test_live_moves_go_before_every_review(engines, fake):
    reviews = [asyncio.create_task(engines.review([BOOP] * 3, ignore)) for _ in range(2)]
    await fake.until_asked()
    moves = ask_moves(engines, 3)
    await asyncio.sleep(0)
    fake.allow()
    await asyncio.gather(*moves)
    assert [len(await review) for review in reviews] == [3, 3]
    assert [task for task, _ in fake.asked] == ["judge_all", *["think"] * 3, *["judge_all"] * 5]


async def test_a_short_review_does_not_wait_for_a_long_one_to_end(engines, fake):
    long = asyncio.create_task(engines.review([BOOP] * 9))
    await fake.until_asked()
    fake.allow(3)
    assert len(await engines.review([BOOP])) == 1
    assert not long.done()


@pytest.mark.parametrize("views", [1, 30, 400, 50_000])
def test_a_review_holds_a_worker_for_one_slice_at_most(views):
    count, budget = budgets.review_plan([BOOP] * views)
    assert 0 < count * budget.nodes <= budgets.SLICE_MS * NODES_PER_MS


async def test_a_review_reports_its_progress(engines, fake, monkeypatch):
    monkeypatch.setattr(pool, "monotonic", lambda: len(fake.asked) * pool.PROGRESS_SECONDS / 2)
    reports = []

    async def progress(done):
        reports.append(done)

    fake.allow()
    await engines.review([BOOP] * 5, progress)
    assert reports == [2, 4]


async def test_when_every_worker_fails_the_move_is_still_made_but_a_hint_is_not(engines, fake):
    fake.failures = 4
    fake.allow()
    assert await engines.move(BOOP, Level.EXPERT) in BOOP.legal_moves()
    with pytest.raises(WorkerError):
        await engines.hint(BOOP)
    assert (await engines.hint(BOOP)).move == BOOP.legal_moves()[-1]


async def test_callers_who_leave_cost_the_pool_no_worker(engines, fake):
    served, waiting, patient = ask_moves(engines, 3)
    await fake.until_asked()
    served.cancel()
    waiting.cancel()
    await asyncio.wait([served, waiting])
    fake.allow()
    assert await patient == BOOP.legal_moves()[-1]
    assert len(fake.asked) == 2


async def test_closing_cancels_every_call_instead_of_making_a_hasty_move(engines, fake):
    moves = ask_moves(engines, 3)
    await fake.until_asked()
    await engines.close()
    moves += ask_moves(engines, 1)
    await asyncio.wait(moves)
    assert all(move.cancelled() for move in moves)


async def test_closing_after_the_caller_left_logs_nothing(engines, fake, caplog):
    moves = ask_moves(engines, 1)
    await fake.until_asked()
    moves[0].cancel()
    await asyncio.wait(moves)
    await engines.close()
    moves.clear()
    gc.collect()
    assert caplog.text == ""


async def test_a_move_at_a_strength_is_live_and_a_strength_out_of_range_is_refused(engines, fake):
    fake.allow()
    assert await engines.move_at(BOOP, 0.5) == BOOP.legal_moves()[-1]
    for strength in (-0.1, 1.1, float("nan")):
        with pytest.raises(ValueError, match="from 0 to 1"):
            await engines.move_at(BOOP, strength)
    assert fake.asked == [("think_at", budgets.MAX_MOVE_MS)]


async def test_a_review_gets_the_same_nodes_however_slowly_it_goes(engines, fake, monkeypatch):
    fake.allow()
    await engines.review([BOOP] * 300, ignore)
    quick, fake.budgets = fake.budgets, []
    monkeypatch.setattr(pool, "monotonic", lambda: 60.0 * len(fake.asked))
    await engines.review([BOOP] * 300, ignore)
    assert fake.budgets == quick == [Budget(nodes=60_000, seed=0)] * 100


async def test_a_game_that_cannot_be_reviewed_is_refused_and_costs_no_worker(
    engines, fake, monkeypatch
):
    monkeypatch.setitem(GAMES, "farm", replace(GAMES["farm"], abilities=Ability.COMPUTER))
    fake.allow()
    with pytest.raises(LookupError, match="REVIEW"):
        await engines.review([FORCED], ignore)
    assert await engines.review([], ignore) == []
    assert await engines.move(BOOP, Level.EASY) == BOOP.legal_moves()[-1]


async def test_a_new_game_is_found_by_its_name_with_its_own_thinking_time(
    engines, fake, monkeypatch
):
    class CoinView:
        def legal_moves(self):
            return ["heads", "tails"]

    coin = replace(GAMES["boop"], name="coin", view_type=CoinView)
    monkeypatch.setitem(GAMES, "coin", coin)
    monkeypatch.setitem(sys.modules, "ai.coin", SimpleNamespace(MOVE_MS=7.0))
    fake.allow()
    assert not engines.is_ready("coin")
    assert await engines.move(CoinView(), Level.EASY) == "tails"
    assert fake.asked == [("think", 7.0)]
    assert engines.is_ready("coin")

    monkeypatch.setitem(GAMES, "coin", replace(coin, abilities=Ability.DRAW))
    with pytest.raises(LookupError, match="COMPUTER"):
        await engines.hint(CoinView())


@pytest.fixture
def compiler(engines, monkeypatch):
    compiler = FakeWorker()
    monkeypatch.setattr(pool, "Worker", lambda background: compiler)
    monkeypatch.setattr(compiler, "retire", lambda: None)
    yield compiler
    compiler.allow()


def ready(engines):
    return [name for name in ("boop", "farm") if engines.is_ready(name)]


async def test_a_game_is_ready_once_compiled_and_no_move_waits_for_that(engines, fake, compiler):
    warming = asyncio.create_task(engines.warm_up())
    await compiler.until_asked()
    assert ready(engines) == []
    compiler.allow(1)
    await compiler.until_asked()
    fake.allow()
    assert await engines.hint(BOOP)
    assert ready(engines) == ["boop"]
    compiler.allow(1)
    await warming
    await engines.warm_up()
    assert ready(engines) == ["boop", "farm"]
    assert len(compiler.asked) == 2


async def test_while_compiling_a_newcomers_games_and_any_opening_need_no_worker(
    engines, fake, compiler
):
    warming = asyncio.create_task(engines.warm_up())
    await compiler.until_asked()
    for game in ("boop", "farm"):
        for state in random_game(game, 0)[2][:-1]:
            view = state.view(state.turn)
            assert not engines.must_wait(state.view(None), 0.15)
            move = engines.move(view, Level.EASY) if state.turn else engines.move_at(view, 0.15)
            assert await move in view.legal_moves()
    second = BOOP.apply(await engines.move(BOOP, Level.EXPERT))
    third = second.apply(await engines.move_at(second, 1))
    assert {str(each.last.cell) for each in (second, third)} < {"c3", "c4", "d3", "d4"}
    assert not fake.asked
    assert all(engines.must_wait(third, skill) for skill in (Level.MEDIUM, 0.0, 0.2))
    compiler.allow()
    await warming
    assert not engines.must_wait(third, Level.MEDIUM)
    await engines.move(third, Level.EASY)  # It waits for no worker's start either, but causes one.
    await fake.until_asked()
    fake.allow()
    await engines.hint(third)
    await engines.move(third, Level.EASY)
    assert len(fake.asked) == 3


async def test_a_failed_warm_up_is_logged_and_the_other_game_goes_on(engines, compiler, caplog):
    compiler.failures = 1
    compiler.allow()
    await engines.warm_up()
    assert ready(engines) == ["farm"]
    assert "boop player was not compiled" in caplog.text
