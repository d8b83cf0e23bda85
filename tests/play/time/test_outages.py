from dataclasses import replace

import pytest

from play.time import clock as clocks
from play.time.clock import GameClock, SystemClock
from play.time.outages import Outages
from tests.play.tables.test_tables import playing

TABLE = replace(playing(), id=7, since=100)
SERVER, OWN = ("server", TABLE.venue.server), ("table", 7)


def outages(*spans):
    made = Outages()
    for scope, began, ended in spans:
        made.begin(scope, began)
        if ended:
            made.end(scope, ended)
    return made


@pytest.mark.parametrize(
    ("spans", "lost"),
    [
        ([(SERVER, 110, 130)], 20),
        ([(SERVER, 50, 130)], 30),
        ([(SERVER, 50, 90)], 0),
        ([(SERVER, 150, None)], 50),
        ([(SERVER, 110, 130), (OWN, 120, 140), (("shard", 0, 2), 125, 135)], 30),
        ([(("server", 11), 110, 130), (("table", 8), 110, 130), (("shard", 1, 2), 110, 130)], 0),
    ],
)
def test_a_turn_is_owed_its_own_outages_and_each_moment_once(spans, lost):
    assert outages(*spans).lost(TABLE, 200) == lost


def test_only_a_servers_outage_outlasts_a_restart():
    restored = Outages()
    restored.restore(outages((SERVER, 150, None), (("shard", 0, 1), 110, None)).dump(), 120)
    assert restored.open_scopes() == [SERVER]
    assert restored.lost(TABLE, 200) == 60


def test_what_no_live_game_is_owed_is_dropped():
    kept = outages((("shard", 0, 1), 10, 20), (("shard", 0, 1), 110, 120), (("server", 5), 1, None))
    kept.prune({TABLE.venue.server: TABLE.since})
    assert kept.dump() == outages((("shard", 0, 1), 110, 120)).dump()


async def test_neither_a_stall_nor_a_step_of_the_system_clock_counts(monkeypatch):
    class Time:
        steady = wall = 0
        monotonic = staticmethod(lambda: Time.steady)
        time = staticmethod(lambda: Time.wall)

    monkeypatch.setattr(clocks, "time", Time)
    clock = SystemClock()
    game = GameClock(clock, 0)
    clock.watch_for_stalls()
    readings = []
    for steady, wall in [(0.5, 0.5), (0.5, 86_400), (0.5, -86_400), (63, 63)]:
        Time.steady, Time.wall = Time.steady + steady, Time.wall + wall
        readings.append(game.now())
    clock.stop_watching()
    assert readings == [0.5, 1, 1.5, 2.5]
