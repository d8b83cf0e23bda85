"""The pool on real processes."""

import asyncio
import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from ai import worker
from ai.pool import EnginePool
from ai.worker import WorkerError
from rules.level import Level
from rules.registry import GAMES
from tests.ai.farm.positions import choices
from tests.games import random_game

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

FARM = choices()[0].view(choices()[0].turn)

BOT = """
import asyncio, sys
from ai.pool import EnginePool
from rules.level import Level
from tests.ai.farm.positions import choices

async def main():
    state = choices()[0]
    await EnginePool(1).hint(state.view(state.turn))
    print(sorted({"numba", "numpy"} & sys.modules.keys()), flush=True)
    await asyncio.Event().wait()

asyncio.run(main())
"""


@pytest.fixture
def processes(monkeypatch):
    """Every worker process that is started."""
    started, spawn = [], worker._spawn

    def note(background):
        started.append(spawn(background))
        return started[-1]

    monkeypatch.setattr(worker, "_spawn", note)
    return started


@pytest.fixture
async def engines(processes):
    engines = EnginePool(2)
    yield engines
    await engines.close()


async def test_one_worker_starts_on_first_need_serves_both_games_and_ends_on_close(
    engines, processes, caplog
):
    assert processes == []
    boop = [state.view(0) for state in random_game("boop", 0)[2][-3:]]
    assert await engines.move(FARM, Level.EXPERT) in FARM.legal_moves()
    assert await engines.move(boop[0], Level.EASY) in boop[0].legal_moves()
    verdicts = await engines.review(boop, progress=lambda _: engines.hint(FARM))
    assert [verdict.best is None for verdict in verdicts] == [False, False, True]
    assert [process.poll() for process in processes] == [None]
    assert caplog.text == ""

    await engines.close()
    assert processes[0].returncode == -signal.SIGKILL


@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
async def test_a_worker_that_dies_or_hangs_is_replaced(
    engines, processes, caplog, monkeypatch, blow
):
    await engines.hint(FARM)
    processes[0].send_signal(signal.Signals[blow])
    stop = worker.Worker.stop

    def be_patient_again(self):
        monkeypatch.setattr(worker, "ANSWER_SECONDS", 60)
        stop(self)

    monkeypatch.setattr(worker, "ANSWER_SECONDS", 0.05)
    monkeypatch.setattr(worker.Worker, "stop", be_patient_again)
    assert await engines.move(FARM, Level.EXPERT) in FARM.legal_moves()
    assert [process.poll() for process in processes] == [-signal.SIGKILL, None]
    assert [record.levelname for record in caplog.records] == ["WARNING"]


async def test_an_error_in_a_worker_shows_no_hand_and_spares_the_worker(engines, processes):
    with pytest.raises(WorkerError, match="KeyError") as failure:
        await engines.hint(replace(FARM, rules="a secret"))
    assert "secret" not in str(failure.value)
    assert (await engines.hint(FARM)).move in FARM.legal_moves()
    assert len(processes) == 1


async def test_a_move_is_made_even_if_no_worker_can_start(engines, monkeypatch):
    monkeypatch.setattr(worker, "COMMAND", (os.devnull,))
    assert await engines.move(FARM, Level.EXPERT) in FARM.legal_moves()


def test_the_bot_loads_no_numba_and_its_workers_do_not_outlive_a_kill():
    root, pipe = Path(__file__).parents[2], subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", BOT], cwd=root, stdout=pipe, stderr=pipe) as bot:
        loaded = bot.stdout.readline()
        bot.kill()
        # The worker shares the bot's stderr, so the pipe ends only once both are gone.
        _, errors = bot.communicate(timeout=60)
    assert (loaded, errors) == (b"[]\n", b"")


async def test_warming_up_leaves_no_process_behind(engines, processes, monkeypatch):
    monkeypatch.delitem(GAMES, "farm")
    await engines.warm_up()
    assert engines.is_ready("boop")
    assert [process.poll() for process in processes] == [-signal.SIGKILL]


@pytest.mark.parametrize("ending", ["close", "cancel"])
async def test_a_warm_up_that_is_cut_short_ends_its_process(
    engines, processes, monkeypatch, caplog, ending
):
    monkeypatch.setattr(worker, "COMMAND", (sys.executable, "-c", "import time; time.sleep(600)"))
    warming = asyncio.create_task(engines.warm_up())
    while not processes:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    if ending == "close":
        await engines.close()
    else:
        warming.cancel()
    await asyncio.wait([warming])
    assert [process.wait(30) for process in processes] == [-signal.SIGKILL]
    assert not engines.is_ready("boop")
    assert caplog.text == ""


async def test_a_review_is_the_same_whatever_the_worker_did_before(engines):
    views = [state.view(0) for state in random_game("boop", 0)[2][4:7]]

    async def ignore(done):
        pass

    first = await engines.review(views, ignore)
    await engines.move_at(views[1], 0.7)
    assert await engines.review(views, ignore) == first
    assert len({verdict.chance for verdict in first}) == 3
