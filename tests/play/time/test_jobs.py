import asyncio

import pytest

from data.jobs import Job
from data.store import Store
from play.time.clock import SystemClock
from play.time.jobs import Jobs
from play.time.units import DAY


class SettableClock(SystemClock):
    time = 1_800_000_000.0

    def now(self):
        return self.time


@pytest.fixture
def clock():
    return SettableClock()


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "yard.db")
    await store.db.open()
    yield store
    await store.db.close()


@pytest.fixture
async def jobs(store, clock):
    jobs = Jobs(store.jobs, clock)
    yield jobs
    await jobs.stop()


@pytest.mark.parametrize("later", [0, 1])
async def test_a_job_set_for_now_while_it_runs_is_run_again_as_soon_as_it_ends(jobs, clock, later):
    runs, may_end = asyncio.Queue(), asyncio.Event()

    async def slow(job):
        runs.put_nowait(job.subject)
        await may_end.wait()

    jobs.handle("slow", slow)
    await jobs.schedule(Job("slow", 1, 1, clock.now()))
    jobs.start()
    async with asyncio.timeout(10):  # A poll would take 30 s.
        assert await runs.get() == 1
        clock.time += later
        await jobs.schedule(Job("slow", 1, 1, clock.now()))
        await jobs.schedule(Job("slow", 2, 1, clock.now()))
        assert await runs.get() == 2  # So a poll has passed the first one over.
        may_end.set()
        assert await runs.get() == 1


async def test_a_job_stored_while_the_clock_was_ahead_runs_once_it_is_right(jobs, store, clock):
    right, ran = clock.time, asyncio.Event()

    async def daily(job):
        await jobs.schedule(job._replace(due=clock.now() + DAY))
        ran.set()

    jobs.handle("daily", daily)
    await jobs.schedule(Job("daily", 1, 1, right + DAY))
    clock.time = right + 40 * DAY
    await jobs.schedule(Job("daily", 2, 2, clock.time + DAY))
    clock.time = right - 5
    assert [job.subject for job in await store.jobs.due_by(clock.time)] == [2]
    clock.time = right
    jobs.start()
    await asyncio.wait_for(ran.wait(), 10)
    assert await store.jobs.due_by(right) == []
    assert [job.due for job in await store.jobs.due_by(right + DAY)] == [right + DAY] * 2
