from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from data.models.periods import Period

NEW_YEARS_EVE = datetime.fromisoformat("2023-12-31T20:00Z").timestamp()
"""A Sunday. In Tokyo a new week, month and year have begun."""


@pytest.mark.parametrize(
    ("period", "zone", "name", "first", "last"),
    [
        ("week", "UTC", "2023-W52", "2023-12-25", "2023-12-31"),
        ("week", "Asia/Tokyo", "2024-W01", "2024-01-01", "2024-01-07"),
        ("last-week", "UTC", "2023-W51", "2023-12-18", "2023-12-24"),
        ("last-week", "Asia/Tokyo", "2023-W52", "2023-12-25", "2023-12-31"),
        ("month", "UTC", "2023-12", "2023-12-01", "2023-12-31"),
        ("month", "Asia/Tokyo", "2024-01", "2024-01-01", "2024-01-31"),
        ("last-month", "UTC", "2023-11", "2023-11-01", "2023-11-30"),
        ("last-month", "Asia/Tokyo", "2023-12", "2023-12-01", "2023-12-31"),
        ("year", "UTC", "2023", "2023-01-01", "2023-12-31"),
        ("year", "Asia/Tokyo", "2024", "2024-01-01", "2024-12-31"),
    ],
)
def test_a_period_turns_at_midnight_in_its_zone(period, zone, name, first, last):
    period, zone = Period(period), ZoneInfo(zone)
    assert period.around(NEW_YEARS_EVE, zone) == name
    assert period.dates(NEW_YEARS_EVE, zone) == tuple(map(date.fromisoformat, (first, last)))


def test_last_month_on_the_last_of_march_is_all_of_february():
    now = datetime.fromisoformat("2024-03-31T12:00Z").timestamp()
    assert Period.LAST_MONTH.dates(now, UTC) == (date(2024, 2, 1), date(2024, 2, 29))


def test_all_time_has_no_dates():
    assert (Period.ALL.around(0, UTC), Period.ALL.dates(0, UTC)) == ("all", None)
