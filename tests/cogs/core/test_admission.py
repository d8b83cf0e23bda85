import asyncio

import pytest

from cogs.core import admission
from cogs.core.admission import Admission


@pytest.fixture
def line(monkeypatch):
    limits = {"AT_ONCE": 1, "WAITING": 3, "REFUSING_AT_ONCE": 1, "TO_REFUSE": 2, "LONGEST_TURN": 60}
    for name, value in limits.items():
        monkeypatch.setattr(admission, name, value)
    return Admission()


async def test_who_is_in_the_middle_of_something_has_room_and_passes_newcomers(line):
    served = []

    async def come(name):
        leave = await line.enter(newcomer=name != "solver")
        served.append(name)
        leave()

    leave = await line.enter(newcomer=True)
    crowd = asyncio.gather(*map(come, ["a", "b", "c", "solver"]))
    await asyncio.sleep(0)
    assert not served
    assert (line.has_room(newcomer=True), line.has_room(newcomer=False)) == (False, True)
    leave()
    await crowd
    assert served == ["a", "solver", "b", "c"]
    assert line.has_room(newcomer=True)


async def test_a_slow_handler_loses_its_turn_and_ends_no_other(line, monkeypatch):
    with monkeypatch.context() as hasty:
        hasty.setattr(admission, "LONGEST_TURN", 0)
        slow = await line.enter(newcomer=True)
    await line.enter(newcomer=True)
    slow()
    third = asyncio.create_task(line.enter(newcomer=True))
    await asyncio.sleep(0)
    assert not third.done()
    third.cancel()


@pytest.mark.parametrize(("within", "told"), [(60, 2), (0, 0)])
async def test_only_so_many_are_refused_and_none_too_late(line, monkeypatch, within, told):
    monkeypatch.setattr(admission, "_REFUSE_WITHIN", within)
    refused = []

    async def refuse():
        await asyncio.sleep(0)
        refused.append(1)

    await asyncio.gather(*(line.turn_away(refuse) for _ in range(5)))
    assert len(refused) == told
