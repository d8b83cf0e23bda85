import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

import data
from data.file import APPLICATION_ID
from data.models.seasons import Streak
from data.store import Store
from play.seasons.streaks import Kind, Streaks
from play.time.clock import Clock
from play.time.units import DAY, HOUR
from rules.venue import Venue, VenueKind

TOKYO, SEATTLE, DM = Venue(1, 1), Venue(2, 2), Venue(-3, 3, VenueKind.BOT_DM)
FRIENDS = Venue(-4, 4, VenueKind.EXTERNAL)
ANN, BOB = 10, 11


class Calendar(Clock):
    """June 2026, in UTC."""

    def __init__(self, store):
        self.store, self.streaks = store, Streaks(store, self)

    def now(self):
        return self.time

    def go(self, day, hour):
        self.time = datetime(2026, 6, day, hour, tzinfo=UTC).timestamp()
        return self.streaks

    async def solve(self, day, hour, venue, user=ANN, kind=Kind.PUZZLE):
        streaks = self.go(day, hour)
        return await streaks.record(user, venue, kind, await streaks.today(venue))


@pytest.fixture
async def june(tmp_path):
    store = Store(tmp_path / "purrnyard.sqlite3")
    await store.db.open()
    await store.scores.zones.change(TOKYO.server, "Asia/Tokyo")
    await store.scores.zones.change(SEATTLE.server, "America/Los_Angeles")
    yield Calendar(store)
    await store.db.close()


async def test_a_streak_grows_once_a_day_and_ends_when_a_day_is_missed(june):
    assert [(await june.solve(day, 12, DM)).days for day in (1, 1, 2, 3)] == [1, 1, 2, 3]
    assert await june.go(4, 23).of(ANN, Kind.PUZZLE, DM) == Streak(3, 3)
    assert await june.go(5, 0).of(ANN, Kind.PUZZLE, DM) == Streak(0, 3)
    assert await june.streaks.of(ANN, Kind.SUMS, DM) == Streak()
    assert await june.solve(5, 1, DM) == Streak(1, 3)


async def test_crossing_zones_breaks_no_streak_and_counts_no_day_twice(june):
    await june.solve(2, 3, SEATTLE)  # The evening of the 1st.
    assert await june.solve(3, 3, TOKYO) == Streak(2, 2)  # The 3rd, a day later.
    assert await june.solve(3, 4, SEATTLE) == Streak(3, 3)  # The 2nd.
    assert await june.solve(3, 5, DM) == Streak(3, 3)


async def test_an_old_task_mends_no_streak(june):
    await june.solve(1, 12, DM)
    assert await june.go(4, 12).record(ANN, DM, Kind.PUZZLE, date(2026, 6, 2)) == Streak(0, 1)


@pytest.mark.parametrize("venue", [DM, TOKYO, SEATTLE])
async def test_a_task_finished_a_day_late_does_not_stand_for_that_day(june, venue):
    await june.go(2, 10).record(ANN, venue, Kind.PUZZLE, date(2026, 6, 1))
    assert await june.solve(3, 10, venue) == Streak(1, 1)


@pytest.mark.parametrize(("hours", "days"), [([0.2], 1), ([8, 3.9], 1), ([8, 4], 2)])
async def test_a_day_is_excused_only_if_the_bot_was_down_for_half_of_it(june, hours, days):
    await june.solve(1, 12, DM)
    for start, length in zip((0, 18), hours, strict=False):
        june.go(2, start)
        await june.store.streaks.add_downtime(june.time, june.time + length * HOUR)
    assert (await june.solve(3, 12, DM)).days == days


async def test_a_solve_stored_by_a_clock_that_was_ahead_changes_nothing(june):
    await june.solve(1, 3, TOKYO)
    await june.solve(2, 3, TOKYO)
    await june.solve(29, 3, TOKYO)
    assert await june.solve(3, 3, TOKYO) == Streak(3, 3)
    assert await june.store.streaks.solvers(TOKYO.server, Kind.PUZZLE, date(2026, 6, 2)) == [ANN]
    assert await june.go(5, 3).shared(TOKYO) == Streak(0, 3)


async def test_an_upgrade_keeps_the_streaks_that_the_old_rules_allowed(tmp_path):
    noon = datetime(2020, 6, 1, 12, tzinfo=UTC).timestamp()
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as db, db:
        for script in sorted((Path(data.__file__).parent / "migrations").glob("*.sql"))[:7]:
            db.executescript(script.read_text())
        db.executescript(f"PRAGMA user_version = 7; PRAGMA application_id = {APPLICATION_ID}")
        db.execute("INSERT INTO downtimes VALUES (?, ?)", (noon + DAY, noon + DAY + HOUR))
        for day, solved in ((1, 1), (3, 4), (5, 5)):
            row = ANN, f"2020-06-0{day}", noon + (solved - 1) * DAY
            db.execute("INSERT INTO player_days VALUES (?, 'puzzle', ?, ?, 0)", row)
    store = Store(tmp_path / "old.sqlite3")
    await store.db.open()
    calendar = Calendar(store)
    calendar.time = noon + 5 * DAY
    kept = await calendar.streaks.of(ANN, Kind.PUZZLE, DM)
    await store.streaks.add_downtime(calendar.time, calendar.time + HOUR)
    calendar.time += DAY
    later = await calendar.streaks.of(ANN, Kind.PUZZLE, DM)
    await store.db.close()
    assert (kept, later) == (Streak(3, 3), Streak(0, 3))


@pytest.mark.parametrize("venue", [TOKYO, FRIENDS])
async def test_anybody_keeps_the_shared_streak_and_it_outlives_them(june, venue):
    await june.solve(1, 3, venue)
    await june.solve(2, 3, venue, BOB, Kind.SUMS)
    await june.store.forgetting.forget(ANN)
    assert await june.streaks.shared(venue) == Streak(2, 2)
    assert await june.streaks.shared(SEATTLE) == Streak()
    assert await june.streaks.of(ANN, Kind.PUZZLE, venue) == Streak()
