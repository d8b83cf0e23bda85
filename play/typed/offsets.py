"""The short names of time zones: offsets such as `UTC+3`, and abbreviations such as `EST`."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

ABBREVIATIONS: dict[str, dict[str, int | None]] = {
    "America/New_York": {"et": None, "est": -5, "edt": -4},
    "America/Chicago": {"ct": None, "cst": -6, "cdt": -5},
    "America/Denver": {"mt": None, "mst": -7, "mdt": -6},
    "America/Los_Angeles": {"pt": None, "pst": -8, "pdt": -7},
    "America/Sao_Paulo": {"brt": -3},
    "Europe/London": {"bst": 1},
    "Europe/Berlin": {"cet": 1, "cest": 2, "mez": 1, "mesz": 2},
    "Europe/Kyiv": {"за києвом": None, "по києву": None, "по киеву": None},
    "Europe/Moscow": {"по мск": None, "по москве": None},
    "Asia/Tokyo": {"jst": 9},
    "Australia/Sydney": {"aest": 10, "aedt": 11},
}
"""Each with the hours from UTC that it strictly means. People write `EST` in summer too."""
_BASES = {"utc": 0, "gmt": 0, "msk": 180, "мск": 180}
_BASE = "|".join(_BASES)
_OFFSET = re.compile(rf"({_BASE})?(?:([+-]?)([0-9]{{1,2}})(?:[:.,]?(00|30|45)|[.,](5))?)?")
_NAME = "|".join(name for names in ABBREVIATIONS.values() for name in names)
_DASH = re.compile("[\u2010-\u2015\u2212]")
_AT_END = re.compile(rf"(?<![^\W\d])({_NAME}|(?:{_BASE})(?: *[+-] *[0-9:.,]+)?)[ ).]*$")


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


def split_zone(text: str) -> tuple[str, list[tzinfo]]:
    """A lower-case text without the zone at its end, and what that may mean."""
    if not (found := _AT_END.search(_DASH.sub("-", text))):
        return text, []
    rest, name = text[: found.start()], found[1]
    for zone, names in ABBREVIATIONS.items():
        if name in names:
            hours = names[name]
            return rest, [ZoneInfo(zone), *([timezone(timedelta(hours=hours))] if hours else [])]
    minutes = read_offset(name.rstrip("."))
    return (text, []) if minutes is None else (rest, [timezone(timedelta(minutes=minutes))])
