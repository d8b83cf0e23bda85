"""A server's totals follow its time zone, also when that changes."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from data import zones
from data.models.periods import Period
from data.models.rankings import Measure, Query
from play.scores.scorer import Scorer
from play.time.units import HOUR
from tests.data.history import SERVER, Game, play, standings, standings_of

NEW_YEAR = datetime.fromisoformat("2024-01-01T00:00Z").timestamp()
"""A Monday."""
GAMES = [Game((1 + n % 3, 4 + n % 2), NEW_YEAR + 2 * (n - 8) * HOUR) for n in range(16)]


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    monkeypatch.setattr(zones, "_GAMES_AT_ONCE", 3)


async def leaders(store, period):
    ranking = await store.rankings.ranking(
        SERVER,
        Query("boop", None, Measure.WINS, period),
        now=NEW_YEAR - HOUR,
        lines=range(9),
        caller=0,
    )
    return [entry.user for entry in ranking.entries]


async def test_a_leaderboard_turns_in_the_servers_zone(store):
    await play(store, [Game((1, 2), NEW_YEAR - 10 * HOUR), Game((3, 4), NEW_YEAR - 2 * HOUR)])
    assert await leaders(store, Period.WEEK) == [1, 3, 2, 4]
    await Scorer(store).change_zone(SERVER, "Asia/Tokyo")
    assert await store.scores.zones.of(SERVER) == ZoneInfo("Asia/Tokyo")
    for period in (Period.WEEK, Period.MONTH, Period.YEAR):
        assert await leaders(store, period) == [3, 4]
    for period in (Period.LAST_WEEK, Period.LAST_MONTH):
        assert await leaders(store, period) == [1, 2]


@pytest.mark.parametrize("last", ["UTC", "America/Los_Angeles"])
async def test_totals_become_those_of_a_server_that_was_always_in_that_zone(store, opened, last):
    await play(store, GAMES)
    await store.db.write("UPDATE results SET tallied_on = NULL")  # As in format 1.
    for zone in ("Asia/Tokyo", last):
        await Scorer(store).change_zone(SERVER, zone)
    assert await standings(store) == await standings_of(opened, GAMES, last)


async def test_a_change_cut_short_by_a_restart_a_void_and_new_games_comes_right(store, opened):
    tables = await play(store, GAMES[:12])
    await store.scores.zones.change(SERVER, "Asia/Tokyo")
    for _ in range(2):
        assert await store.scores.zones.retally_part(SERVER)
    await store.db.close()

    store = await opened()
    for moved_or_not in (4, 7):
        await Scorer(store).voids.void(tables[moved_or_not].id, SERVER)
    await play(store, GAMES[12:])
    await Scorer(store).resume()
    kept = GAMES[:4] + GAMES[5:7] + GAMES[8:]
    assert await standings(store) == await standings_of(opened, kept, "Asia/Tokyo")
    assert await store.scores.zones.unfinished() == []


async def test_games_end_on_a_machine_that_lacks_the_stored_zone(store, opened):
    await store.db.write("INSERT INTO servers (id, zone) VALUES (?, 'Mars/Olympus')", (SERVER,))
    await play(store, GAMES)
    assert await standings(store) == await standings_of(opened, GAMES)
