import asyncio
from types import SimpleNamespace

import discord
import pytest
from multidict import CIMultiDict

from cogs.core import internals
from cogs.delivery import queue as queues
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import ChannelQueue, Priority


@pytest.fixture
def queue(monkeypatch):
    monkeypatch.setattr(queues, "_PER_SECOND", 200)
    paced = ChannelQueue()
    paced.paced = True
    return paced


async def run(queue, *calls):
    made = []

    async def request(name):
        made.append(name)

    await asyncio.gather(
        *(queue.call(route, priority, lambda n=name: request(n)) for name, route, priority in calls)
    )
    return made


async def test_an_urgent_request_overtakes_those_that_wait(queue):
    reminders = [(n, ("send", n), Priority.REMINDER) for n in range(20)]
    made = await run(queue, *reminders, ("board", ("edit", 1), Priority.TIMED_BOARD))
    assert made.index("board") < made.index(19)
    assert [each for each in made if each != "board"] == list(range(20))


async def test_a_channel_at_its_limit_keeps_no_other_waiting(queue, monkeypatch):
    monkeypatch.setattr(queues, "_ROUTE_SECONDS", 3600)
    board = ("board", ("edit", 1), Priority.BOARD)
    await run(queue, *[board] * 5)
    sixth = asyncio.create_task(run(queue, board))
    await asyncio.sleep(0)
    others = [(n, ("edit", n), Priority.CLEAN_UP) for n in (2, 3, 4)]
    assert await run(queue, *others) == [2, 3, 4]
    assert not sixth.done()
    sixth.cancel()


async def test_a_channels_sixth_request_goes_when_its_window_has_passed(queue, monkeypatch):
    monkeypatch.setattr(queues, "_ROUTE_SECONDS", 0.2)
    loop = asyncio.get_running_loop()
    began = loop.time()
    assert await run(queue, *[(n, ("edit", 1), Priority.BOARD) for n in range(6)]) == [*range(6)]
    assert loop.time() - began >= 0.2


async def test_a_429_is_waited_out_and_any_other_failure_is_raised(queue):
    errors = [DeliveryError(503), DeliveryError(429, retry_after=0.05)]

    async def request():
        raise errors.pop()

    with pytest.raises(DeliveryError, match="503"):
        await queue.call(("send", 1), Priority.MESSAGE, request)


async def test_an_old_timer_does_not_reopen_a_later_closure_of_the_gate(monkeypatch):
    gate = internals.GlobalGate()
    monkeypatch.setattr(internals, "_GATE_SECONDS", 0.01)
    gate.clear()
    gate.set()
    monkeypatch.setattr(internals, "_GATE_SECONDS", 60)
    gate.clear()
    await asyncio.sleep(0.05)
    assert not gate.is_set()
    gate.set()


async def test_a_bucket_keeps_a_spent_window_whatever_the_order_of_the_answers():
    async def answer(remaining):
        headers = {"Limit": 4, "Remaining": remaining, "Reset": 1000, "Reset-After": 60}
        named = CIMultiDict({f"X-RateLimit-{name}": str(each) for name, each in headers.items()})
        bucket.update(SimpleNamespace(headers=named))
        await bucket.__aexit__(None, None, None)

    bucket = internals._Bucket(max_ratelimit_timeout=0.5)
    await bucket.acquire()
    await answer(3)
    for _ in range(3):
        await bucket.acquire()
    for remaining in (0, 2, 1):
        await answer(remaining)
        with pytest.raises(discord.RateLimited):
            await bucket.acquire()
