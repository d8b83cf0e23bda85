"""The phrases that name a time on the clock, and the times of day that they can stand for."""

from collections.abc import Mapping
from datetime import timedelta

_HOUR = r"(?P<hour>\d\d?)"
PHRASES = (
    ("clock", rf"(?P<at>at )*{_HOUR}[:.](?P<minute>\d\d)(?::00)? (?:oclock |hours )?"),
    ("clock", rf"(?P<at>at )+{_HOUR}[- ](?P<minute>\d\d) "),
    ("clock", rf"(?P<at>at )*{_HOUR} ?(?P<minute>[0-5]\d) (?=am |pm )"),
    ("clock", r"(?P<at>at )*(?P<hour>\d\d) ?(?P<minute>00|15|30|45) "),
    (
        "clock",
        rf"(?P<at>at )*{_HOUR} (?:(?P<unit>oclock|hours) (?:(?:and )?(?P<minute>\d\d) "
        r"(?P<minutes>minutes )?)?)?(?P<shift>and-half |and-quarter )?",
    ),
    ("clock", rf"(?P<at>at )*(?P<shift>(?:half|quarter)-(?:past|to) ){_HOUR} (?:oclock )?"),
    ("clock", r"(?P<at>at )*(?:12 )?(?P<named>noon|midnight) "),
    ("clock", r"(?P<at>at )hours "),  # Russian has "at the hour" for one o'clock.
    ("half", r"(?P<half>am|pm) "),
    ("part", r"(?:on |at )*(?P<part>morning|afternoon|evening|night) "),
)
_SHIFTS = {
    "and-half": 30,
    "and-quarter": 15,
    "half-past": 30,
    "quarter-past": 15,
    "half-to": -30,
    "quarter-to": -15,
}
_HOURS = {
    "morning": {*range(1, 13), 24},
    "afternoon": set(range(11, 22)),
    "evening": set(range(15, 25)),
    "night": set(range(17, 30)),
}
"""From 24 on they are past the midnight that ends the day."""


def times_of_day(parts: Mapping[str, str]) -> set[timedelta]:
    hour, minute = int(_hour(parts)), int(parts.get("minute", 0))
    if minute > 59 or hour * 60 + minute > 24 * 60 or ("half" in parts and not 1 <= hour <= 12):
        raise ValueError(hour, minute)
    hours = {hour}
    if "named" not in parts and hour <= 12:
        if "part" in parts or "half" in parts:
            hours = {hour, hour + 12, hour + 24} if hour else {24}
        elif may_be_twelve_hour(parts):
            hours = {hour, hour + 12}
    if "half" in parts:
        hours = {each for each in hours if (each % 24 >= 12) == (parts["half"] == "pm")}
    hours &= _HOURS[parts["part"]] if "part" in parts else set(range(25))
    minute += _SHIFTS.get(parts.get("shift", ""), 0)
    times = {timedelta(hours=each, minutes=minute) for each in hours}
    # Friday's midnight may be at either end of it, as may 1 at night. `24:00` is at its end.
    return times | {each % timedelta(1) for each in times if hour <= 12 or "named" in parts}


def _hour(parts: Mapping[str, str]) -> str:
    return parts.get("hour") or {"noon": "12", "midnight": "24"}.get(parts.get("named", ""), "1")


def may_be_twelve_hour(parts: Mapping[str, str]) -> bool:
    """`7:30` and `at 10:30` may be in the evening. `07:30` and `10:30` are as they stand."""
    hour = _hour(parts)
    if (
        parts.keys() & {"named", "half", "part", "has-remark"}
        or hour.startswith("0")
        or int(hour) > 12
    ):
        return False
    spoken = "at" in parts and "digits" not in parts and hour != "12"
    return "minute" not in parts or len(hour) == 1 or spoken
