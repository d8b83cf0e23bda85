"""The clock stands on the very moment of a deadline."""

import asyncio
from contextlib import suppress
from random import Random

import pytest

from ai.pool import EnginePool
from data.store import Store
from play.refusal import RefusalError
from play.tables import drafts, pace, turns
from play.tables.tables import Tables
from play.time.clock import Clock
from rules.boop import parse_move
from rules.choices import ServerSettings
from rules.table import Ending, Pace
from rules.venue import Venue

ONE_MOVE_FROM_A_WIN = ["K@a4", "K@b1", "K@b2", "K@e2", "K@c1", "K@d5"]
WIN = parse_move("K@a2")


class StillClock(Clock):
    time = 0

    def now(self):
        return self.time


@pytest.fixture
async def store(tmp_path, quick_databases):
    store = Store(tmp_path / "purrnyard.sqlite3")
    await store.db.open()
    yield store
    await store.db.close()


async def race(store, channel, rng):
    """A winning move, its timeout and a resignation, each after a random number of loop turns."""
    clock, host, guest = StillClock(), 2 * channel, 2 * channel + 1
    tables = Tables(store, clock, EnginePool(1), rng)
    options = drafts.TableOptions("boop", "kittens", pace=Pace.BLITZ)
    table = await tables.open(drafts.for_host(options, host, Venue(1, channel), ServerSettings()))
    await tables.join(table.id, guest, table.venue.channel)
    for move in map(parse_move, ONE_MOVE_FROM_A_WIN):
        table = await tables.change(table.id, lambda table, move=move: turns.move(table, move))
    mover, clock.time = table.mover.user, pace.MINUTE

    def win(now):
        turns.seat_on_turn(now, mover, table.position_id)
        return turns.move(now, WIN)

    async def soon(change):
        for _ in range(rng.randrange(6)):
            await asyncio.sleep(0)
        with suppress(RefusalError):
            await tables.change(table.id, change)

    await asyncio.gather(
        soon(win),
        soon(lambda now: pace.lapse(now, tables.time.now())),
        soon(lambda now: turns.resign(now, mover)),
    )
    return await store.games.load(table.id)


async def test_a_move_racing_its_timeout_gives_one_result(store):
    rng = Random(1)
    ended = [await race(store, channel, rng) for channel in range(1, 21)]
    assert {table.ending for table in ended} == {Ending.PLAYED, Ending.TIMED_OUT, Ending.RESIGNED}
    for table in ended:
        played = table.ending is Ending.PLAYED
        assert len(table.record.moves) == len(ONE_MOVE_FROM_A_WIN) + played
        finishes = [result.finish for result in table.results]
        assert finishes == (["win", "loss"] if played else ["loss", "win"])
    totals = "SELECT wins + losses + draws FROM totals WHERE period = 'all'"
    assert await store.db.column(totals) == 40 * [1]
