"""The phrases that name a day, and the dates that they can stand for."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, timedelta

_DAY = r"(?P<day>\d\d?) (?:th )?"
_MONTH = r"month(?P<month>\d+) "
_YEAR = r"(?:(?:on )?(?P<year>\d{4}) (?:year )?)?"
_COUNT = r"(?:a |(?P<number>\d{1,3}) )?(?P<count>days|weeks) "
PHRASES = (
    ("weekday", r"(?:on )*(?P<next>next )?weekday(?P<weekday>\d) (?P<following>next )?"),
    ("week", r"(?:on )*next weeks |(?:on )*weeks next "),
    ("date", r"(?:on )*(?P<near>today|tomorrow|after-tomorrow) "),
    ("date", rf"in {_COUNT}"),
    ("date", rf"{_COUNT}later "),
    ("date", rf"(?:on )*{_DAY}(?:on )?{_MONTH}{_YEAR}"),
    ("date", rf"(?:on )*{_MONTH}(?:on )?{_DAY}{_YEAR}"),
    ("date", r"(?:on )*(?P<day>\d\d?) th "),
    ("date", r"(?:on )+(?P<day>\d\d?) (?=(?:at )+\d)"),
    ("date", r"(?:on )*(?P<digits>\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[./]\d\d?(?:[./]\d{2,4})?) "),
)
"""Each with its kind. A weekday may stand beside a date, and must then be that date's."""
_NEAR = ("today", "tomorrow", "after-tomorrow")
_HALF_YEAR = timedelta(183)


def is_named(parts: Mapping[str, str]) -> bool:
    return bool(parts.keys() & {"has-weekday", "has-date"})


def is_weekly(parts: Mapping[str, str]) -> bool:
    """A weekday alone, which is next week's once its time has passed."""
    return "has-weekday" in parts and "has-date" not in parts


def days(parts: Mapping[str, str], today: date) -> list[date]:
    """`parts` has the named groups of the phrases that were found."""
    weekday = int(parts["weekday"]) - 1 if "weekday" in parts else None
    if "has-week" in parts:
        if weekday is None or "has-date" in parts:
            return []
        return [today + timedelta(7 + weekday - today.weekday())]
    if "has-date" in parts:
        return [each for each in _dates(parts, today) if weekday in (None, each.weekday())]
    if weekday is None:
        return [today]
    ahead = (weekday - today.weekday()) % 7
    if not parts.keys() & {"next", "following"}:
        return [today + timedelta(ahead)]
    # "Next Friday" is the first to come for some, and next week's for others.
    either = weekday > today.weekday() or ahead == 1
    return [today + timedelta(each) for each in ((ahead, ahead + 7) if either else (ahead or 7,))]


def _dates(parts: Mapping[str, str], today: date) -> Iterator[date]:
    if "near" in parts:
        yield today + timedelta(_NEAR.index(parts["near"]))
    elif "count" in parts:
        yield today + timedelta(**{parts["count"]: int(parts.get("number", 1))})
    elif "digits" in parts:
        numbers = re.split("[-./]", parts["digits"])
        first, second, *year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        yield from _dated(int(first), int(second), "".join(year), today)
        if "/" in parts["digits"] and len(numbers[0]) < 4:  # Americans put the month first.
            yield from _dated(int(second), int(first), "".join(year), today)
    elif "month" in parts:
        yield from _dated(int(parts["day"]), int(parts["month"]), parts.get("year", ""), today)
    else:
        coming = (today + timedelta(ahead) for ahead in range(62))
        yield from [each for each in coming if each.day == int(parts["day"])][:1]


def _dated(day: int, month: int, year: str, today: date) -> Iterator[date]:
    """Without a year it is the nearest such day: January's is next year's in December."""
    years = [int(year) + 2000 * (len(year) == 2)] if year else range(today.year - 1, today.year + 2)
    for each in years:
        with suppress(ValueError):
            if year or abs(date(each, month, day) - today) <= _HALF_YEAR:
                yield date(each, month, day)
