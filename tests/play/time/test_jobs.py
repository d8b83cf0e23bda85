import asyncio
from unittest.mock import Mock

import pytest

from play.tasks import BackgroundTasks
from play.time.clock import Clock
from play.time.jobs import Jobs
from play.time.units import DAY


class Rig(Clock):
    """One job, whose runs end as they are told to, on a clock that is moved by hand."""

    def __init__(self):
        self.time, self.runs, self.timers = 1_800_000_000.0, 0, []
        self.endings, self.tasks = asyncio.Queue(), BackgroundTasks()
        self.jobs = Jobs(self.work, 10, self, self.tasks.spawn)

    def now(self):
        return self.time

    def call_later(self, seconds, callback):
        self.timers.append(Mock(seconds=seconds, fire=callback))
        return self.timers[-1]

    async def work(self, key):
        self.runs += 1
        if isinstance(ending := await self.endings.get(), Exception):
            raise ending
        return ending

    async def end_run(self, ending):
        self.endings.put_nowait(ending)
        await asyncio.sleep(0)

    async def fire(self, step=0):
        [timer] = [each for each in self.timers if not each.cancel.called]
        self.timers.clear()
        self.time += timer.seconds + step
        timer.fire()
        await asyncio.sleep(0)


@pytest.fixture
async def rig():
    rig = Rig()
    rig.jobs.wake(1)
    await asyncio.sleep(0)
    yield rig
    await rig.tasks.close()


async def test_a_job_that_is_woken_while_it_runs_is_run_again_as_soon_as_it_ends(rig):
    rig.jobs.wake(1)
    await asyncio.sleep(0)
    assert rig.runs == 1
    await rig.end_run(DAY)
    assert rig.runs == 2


@pytest.mark.parametrize(("step", "runs"), [(0, 1), (DAY, 2), (-40 * DAY, 2)])
async def test_a_job_follows_a_step_of_the_clock(rig, step, runs):
    await rig.end_run(DAY)
    await rig.fire(step)
    assert rig.runs == runs


async def test_a_job_that_fails_is_never_given_up(rig, caplog):
    for _ in range(20):
        await rig.end_run(ZeroDivisionError())
        await rig.fire()
    assert rig.runs == 21
    await rig.end_run(None)
    assert all(timer.cancel.called for timer in rig.timers)
    caplog.clear()
