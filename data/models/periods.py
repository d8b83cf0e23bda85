"""The calendar weeks, months and years that leaderboards cover."""

from datetime import date, datetime, timedelta, tzinfo
from enum import StrEnum

_DAY = timedelta(days=1)


class Period(StrEnum):
    """A calendar period in some time zone. Weeks begin on Monday."""

    WEEK = "week"
    LAST_WEEK = "last-week"
    MONTH = "month"
    LAST_MONTH = "last-month"
    YEAR = "year"
    ALL = "all"

    def around(self, moment: float, zone: tzinfo) -> str:
        """The name under which its totals are stored, such as `2026-W52`."""
        period, day = _resolved(self, local_day(moment, zone))
        return day.strftime(_PATTERNS[period])

    def dates(self, now: float, zone: tzinfo) -> tuple[date, date] | None:
        """The first day and the last, or `None` for all time."""
        period, day = _resolved(self, local_day(now, zone))
        if period is Period.WEEK:
            monday = day - day.weekday() * _DAY
            return monday, monday + 6 * _DAY
        if period is Period.MONTH:
            first = day.replace(day=1)
            return first, (first + 31 * _DAY).replace(day=1) - _DAY
        if period is Period.YEAR:
            return date(day.year, 1, 1), date(day.year, 12, 31)
        return None


_PATTERNS = {Period.WEEK: "%G-W%V", Period.MONTH: "%Y-%m", Period.YEAR: "%Y", Period.ALL: "all"}


def local_day(moment: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def containing(day: date) -> list[str]:
    """The names of the periods in whose totals a result of that day counts."""
    return [day.strftime(pattern) for pattern in _PATTERNS.values()]


def _resolved(period: Period, today: date) -> tuple[Period, date]:
    """Last week is the week of an earlier day, and so is last month."""
    if period is Period.LAST_WEEK:
        return Period.WEEK, today - 7 * _DAY
    if period is Period.LAST_MONTH:
        return Period.MONTH, today.replace(day=1) - _DAY
    return period, today
