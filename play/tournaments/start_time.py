"""Reading a starting time as people type it: `20m`, `19:30`, `fri 7pm`, `19h30`, `5.06 19:30`."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta, tzinfo

from play.refusal import RefusalError
from play.time.units import DAY, HOUR, MINUTE

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_UNITS = {"m": MINUTE, "h": HOUR, "d": DAY}
_SMALL_WORDS = ("in", "at", "filler")
MEANINGS = (*_WEEKDAYS, *_UNITS, "today", "tomorrow", *_SMALL_WORDS)
"""What a word can stand for. "in" and "at" tell a span from a clock time; a filler is skipped."""
_LETTER = r"[^\W\d_]"
_APOSTROPHE = re.compile(rf"(?<={_LETTER})['’‘ʼ`](?={_LETTER})")
_HYPHEN = re.compile(rf"(?<={_LETTER})-(?={_LETTER})")
_AM_OR_PM = re.compile(r"(?<=[0-9]) *([ap])\.? ?m\.?$")
_HOURS = re.compile(r"(?P<day>.+ )?(?P<hour>[0-9]{1,2}) h(?: (?P<minute>[0-9]{2})(?P<unit> m)?)?")
_MOST_DAYS = 60
_SPAN = r"([0-9]{1,5}(?:[.,][0-9]+)?) ([mhd])"
_CLOCK = re.compile(
    r"(?:(?P<day>.+) )??(?P<hour>[0-9]{1,2})(?:[:.](?P<minute>[0-9]{2}))?(?: (?P<half>am|pm))?"
)
_DATE = re.compile(r"([0-9]{1,2})\.([0-9]{1,2})(?:\.([0-9]{4})?)?")


def read(typed: str, now: float, zone: tzinfo, vocabulary: Mapping[str, str]) -> float:
    """The Unix time. `vocabulary` gives each known word one of the `MEANINGS`."""
    local = datetime.fromtimestamp(now, zone)
    meant = _meanings(typed, vocabulary)
    text = _with_hours_settled(" ".join(each for each in meant if each not in _SMALL_WORDS), meant)
    try:
        if stamp := re.fullmatch(r"<t:([0-9]{1,12})(?::\w)?>", typed.strip()):
            moment = float(stamp[1])
        elif re.fullmatch(rf"{_SPAN}(?: {_SPAN})*", text):
            spans = re.findall(_SPAN, text)
            moment = now + sum(float(n.replace(",", ".")) * _UNITS[unit] for n, unit in spans)
        else:
            moment = _on_the_clock(text, local).timestamp()
    except (ValueError, OverflowError):
        raise RefusalError("tournament-time-unreadable", zone=local) from None
    if moment <= now:
        raise RefusalError("tournament-time-past", zone=local)
    if moment > now + _MOST_DAYS * DAY:
        raise RefusalError("tournament-time-far", days=_MOST_DAYS)
    return moment


def _meanings(typed: str, vocabulary: Mapping[str, str]) -> list[str]:
    """The words and numbers of the text, with each known word replaced by its meaning."""
    text = _HYPHEN.sub(" ", _APOSTROPHE.sub("", typed.casefold().strip()))
    # `am` and `a.m.` are set aside first, since `am`, `a` and `m` are words too.
    half = _AM_OR_PM.search(text)
    tokens = re.findall(rf"{_LETTER}+|[-\d](?:[-\d:.]|,(?=\d))*|[^\s,.]", _AM_OR_PM.sub("", text))
    meant = [vocabulary.get(token, token) for token in tokens]
    return [*meant, f"{half[1]}m"] if half else meant


def _with_hours_settled(text: str, meant: list[str]) -> str:
    """`20h` and `1h30m` are spans, unless a day or "at" is given. `19h30` is one only with "in"."""
    if "at" in meant and "in" not in meant and text.isdecimal():
        return f"{text}:00"
    found = _HOURS.fullmatch(text)
    if not found or re.match(_SPAN, found["day"] or ""):
        return text
    no_unit = found["minute"] and not found["unit"]
    if "in" in meant and not found["day"]:
        return f"{text} m" if no_unit else text
    if found["day"] or "at" in meant or no_unit:
        return f"{found['day'] or ''}{found['hour']}:{found['minute'] or '00'}"
    return text


def _on_the_clock(text: str, now: datetime) -> datetime:
    found = _CLOCK.fullmatch(text)
    if not found or not any(found.group("day", "minute", "half")):  # `20` could be either.
        raise ValueError(text)
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(text)
        hour = hour % 12 + 12 * (found["half"] == "pm")
    clock = time(hour, int(found["minute"] or 0))
    moment = datetime.combine(_day(found["day"] or "today", now.date()), clock, now.tzinfo)
    return moment + timedelta(weeks=found["day"] in _WEEKDAYS and moment <= now)


def _day(text: str, today: date) -> date:
    if text in _WEEKDAYS:
        return today + timedelta((_WEEKDAYS.index(text) - today.weekday()) % 7)
    if text in ("today", "tomorrow"):
        return today + timedelta(text == "tomorrow")
    if not (found := _DATE.fullmatch(text)):
        return date.fromisoformat(text)
    day = date(int(found[3] or today.year), int(found[2]), int(found[1]))
    next_year = not found[3] and today - day > timedelta(183)  # January, typed in December.
    return day.replace(year=day.year + next_year)
