"""The grammar of a time, in the meanings of `typed.ftl`, and the moments that it can stand for.

A text is a wait, or else a day, a time on the clock and a part of the day, in any order.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import NamedTuple

from play.time.units import DAY, HOUR, MINUTE
from play.typed import time_clock, time_days

_UNITS = {"minutes": MINUTE, "hours": HOUR, "days": DAY, "weeks": 7 * DAY}
_UNIT = "|".join(_UNITS)
_NUMBER = r"\d{1,5}(?:[.,](?:\d|25|50|75))?"
_ARTICLE = r"a (?=\D|(?:15|30) minutes)"
_AMOUNT = rf"(?:{_ARTICLE})?(?:({_NUMBER}) )?(and-half )?({_UNIT}) (and-half )?"
_NEXT_AMOUNT = rf"(?:and )?(?={_NUMBER} ){_AMOUNT}"
_WAIT = re.compile(rf"(?:in |(?=\d|a )|(?=.* later )){_AMOUNT}(?:{_NEXT_AMOUNT})*(?:later )?")
_HOURS_AND_MINUTES = re.compile(
    r"(?P<hours>in \d+|[0-5](?=.* hours))(?: hours |[:.])(?P<minutes>[0-5]\d) (?:hours )?"
)
_PHRASES = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        *time_days.PHRASES,
        *time_clock.PHRASES,
        ("remark", rf"in (?P<amount>\d{{1,3}}) (?P<of>{_UNIT}) "),
    )
]
_DAWN = 5
_YEAR = 365 * DAY

Parts = Mapping[str, str]


class Reading(NamedTuple):
    moment: int
    sure: bool = True
    """It may be acted on unasked, if it is the only one."""
    complete: bool = True
    """False for a day without a time, whose `moment` is that day's end."""
    wait: int = 0
    """Seconds, if it was given as a wait."""


def readings(text: str, now: datetime, *, zoned: bool) -> list[Reading]:
    """`zoned` tells that a zone was named, so that `20h` is on the clock."""
    found: list[Reading] = []
    for parts in _parsed(text, {}):
        with suppress(ValueError, OverflowError):  # There is no such day, or no such time.
            found += _on_calendar(parts, now, zoned)
    if zoned:
        return found
    start = int(now.timestamp())
    if re.fullmatch(r"(in )?\d{1,3} ", text):
        found.append(Reading(start + int(int(text.removeprefix("in ")) * MINUTE), sure=False))
    for seconds in _waits(text):
        found.append(Reading(start + seconds, wait=seconds))
        if 0 < seconds < _YEAR and not seconds % DAY and "hours" not in text:  # Clocks may change.
            found.append(Reading(int((now + timedelta(seconds=seconds)).timestamp()), wait=seconds))
    return found


def _waits(text: str) -> Iterator[int]:
    short = _HOURS_AND_MINUTES.fullmatch(text)
    for each in {text, short.expand(r"\g<hours> hours \g<minutes> minutes ") if short else text}:
        if _WAIT.fullmatch(each):
            amounts = (
                (float(number.replace(",", ".") or 1) + 0.5 * bool(before or after)) * _UNITS[unit]
                for number, before, unit, after in re.findall(_AMOUNT, each)
            )
            yield round(sum(amounts))


def _parsed(text: str, parts: Parts) -> Iterator[Parts]:
    """Every way to split the whole text into phrases, with at most one of each kind."""
    if not text and parts:
        yield parts
    for kind, pattern in _PHRASES:
        if f"has-{kind}" not in parts and (found := pattern.match(text)):
            named = {name: value.strip() for name, value in found.groupdict().items() if value}
            yield from _parsed(text[found.end() :], {**parts, **named, f"has-{kind}": found[0]})


def _on_calendar(parts: Parts, now: datetime, zoned: bool) -> list[Reading]:
    days = time_days.days(parts, now.date())
    if "has-clock" not in parts:
        if "has-remark" in parts or ("count" in parts and "part" not in parts):  # It is a wait.
            return []
        ends = (datetime.combine(day, time.max, now.tzinfo) for day in days)
        return [Reading(int(end.timestamp()), sure=False, complete=False) for end in ends]
    if not _is_clock(parts, zoned):
        return []
    starts = [datetime.combine(day, time(), now.tzinfo) for day in days]
    times = time_clock.times_of_day(parts)
    moments = [start + each for start in starts for each in times]
    if not time_days.is_named(parts):
        moments += [each + timedelta(1) for each in moments if _may_be_tomorrow(each, parts, now)]
    elif time_days.is_weekly(parts) and not any(max(_stamps(m)) > now.timestamp() for m in moments):
        moments = [each + timedelta(weeks=1) for each in moments]
    return [
        Reading(stamp, _is_sure(parts, stamp - now.timestamp()))
        for moment in moments
        for stamp in _stamps(moment)
    ]


def _stamps(moment: datetime) -> set[int]:
    """Two, in an hour that the clocks repeat or skip."""
    return {int(moment.replace(fold=fold).timestamp()) for fold in (0, 1)}


def _is_clock(parts: Parts, zoned: bool) -> bool:
    """`2h` and `1h30m` are waits, unless something says otherwise. `20h` may be on the clock."""
    if "has-remark" in parts:  # As in a suggestion's own text, which a client may send back.
        return {"weekday", "month", "minute"} <= parts.keys()
    if "unit" not in parts or parts.keys() & {"at", "half", "part"} or zoned:
        return True
    if "count" in parts:
        return parts["unit"] == "oclock" or int(parts["hour"]) > 12
    if time_days.is_named(parts):
        return True
    afternoon = 12 < int(parts["hour"]) < 24
    return "minutes" not in parts and (parts["unit"] == "oclock" or "minute" in parts or afternoon)


def _may_be_tomorrow(moment: datetime, parts: Parts, now: datetime) -> bool:
    """With no day given, `00:30` is in the coming night, and `7:30` may be the next morning's."""
    if moment > now or moment.date() != now.date():
        return False
    if time_clock.may_be_twelve_hour(parts):
        return "minute" in parts and moment.hour < 12 and moment + timedelta(hours=12) > now
    return moment.hour < _DAWN and now.hour >= 12


def _is_sure(parts: Parts, wait: float) -> bool:
    if "has-remark" not in parts:
        return parts.keys() != {"has-clock", "hour"}  # A bare number.
    unit = _UNITS[parts["of"]]
    return abs(int(parts["amount"]) * unit - wait) <= unit + HOUR
