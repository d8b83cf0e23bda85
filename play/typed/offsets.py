"""The short names of time zones: offsets such as `UTC+3`, and abbreviations such as `EST`."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from play.typed.vocabulary import folded

ABBREVIATIONS: dict[str, dict[str, int | None]] = {
    "America/New_York": {"et": None, "est": -5, "edt": -4},
    "America/Chicago": {"ct": None, "cst": -6, "cdt": -5},
    "America/Denver": {"mt": None, "mst": -7, "mdt": -6},
    "America/Los_Angeles": {"pt": None, "pst": -8, "pdt": -7},
    "America/Sao_Paulo": {"brt": -3},
    "Europe/London": {"bst": 1},
    "Europe/Berlin": {"cet": 1, "cest": 2, "mez": 1, "mesz": 2},
    "Europe/Kyiv": dict.fromkeys(("за києвом", "за київським часом", "по києву", "по киеву")),
    "Europe/Moscow": dict.fromkeys(("по мск", "по москве", "по московскому времени")),
    "Asia/Tokyo": {"jst": 9},
    "Australia/Sydney": {"aest": 10, "aedt": 11},
}
"""Each with the hours from UTC that it strictly means. People write `EST` in summer too."""
_BASES = {"utc": 0, "gmt": 0, "msk": 180, "мск": 180}
_BASE = "|".join(_BASES)
_OFFSET = re.compile(rf"({_BASE})?(?:([+-]?)([0-9]{{1,2}})(?:[:.,]?(00|30|45)|[.,](5))?)?")
_NAMED = {
    folded(name): (zone, hours)
    for zone, names in ABBREVIATIONS.items()
    for name, hours in names.items()
}
_DASH = re.compile("[\u2010-\u2015\u2212]")
_ZONE = re.compile(
    rf"(?<![^\W\d])({'|'.join(_NAMED)}|(?:{_BASE})(?: *[+-] *[0-9:.,]*[0-9])?)(?!\w)[ ).]*"
)


def read_offset(text: str) -> int | None:
    """Minutes east of UTC. A number needs its sign, or it may be a time of day."""
    found = _OFFSET.fullmatch("".join(_DASH.sub("-", text.casefold()).split()))
    if not (found and found[0]):
        return None
    base, sign, hours, rest, half = found.groups()
    minutes = 60 * int(hours or 0) + (30 if half else int(rest or 0))
    if minutes and not sign:
        return None
    minutes = _BASES.get(base, 0) + (-minutes if sign == "-" else minutes)
    return minutes if -12 * 60 <= minutes <= 14 * 60 else None


def split_zone(text: str) -> tuple[str, list[tzinfo], str]:
    """What a folded text has before its zone, what that may mean, and what follows it."""
    if not (found := [*_ZONE.finditer(_DASH.sub("-", text))]):
        return text, [], ""
    last = found[-1]
    zones = _meanings(last[1])
    return (text[: last.start()], zones, text[last.end() :]) if zones else (text, [], "")


def _meanings(name: str) -> list[tzinfo]:
    if name in _NAMED:
        zone, hours = _NAMED[name]
        return [ZoneInfo(zone), *([timezone(timedelta(hours=hours))] if hours else [])]
    minutes = read_offset(name)
    return [] if minutes is None else [timezone(timedelta(minutes=minutes))]
