"""Finding a time zone by its name, or by the time there. Nothing is guessed from spelling.

These functions read files, so call them in a thread.
"""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from babel.languages import get_official_languages

from play.typed import normalised, zone_names
from play.typed.offsets import read_offset
from play.typed.vocabulary import languages

MOST_OFFERED = 25
_DAY_MINUTES = 24 * 60
_SLACK_MINUTES = 7
"""How far a typed time of day may be off. Offsets are a quarter of an hour apart, or more."""
_CLOCK = re.compile(r"([0-9]{1,2}) ?[:.h] ?([0-5][0-9]) ?(?:([ap])\.? ?m\.?|uhr)?")
_UNEVEN = {
    -570: "Pacific/Marquesas",
    -210: "America/St_Johns",
    -150: "America/St_Johns",
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    525: "Australia/Eucla",
    570: "Australia/Darwin",
    630: "Australia/Adelaide",
    765: "Pacific/Chatham",
    825: "Pacific/Chatham",
}
"""A place for each offset, in minutes, that is no whole hour and so has no `Etc/GMT` zone."""


def zones_named(text: str, now: float, language: str) -> list[str]:
    """The IANA names of the zones that a city, a country, a zone's name or an offset may mean.

    Of zones whose clocks always agree, one is given. The reader's `language` is tried first.
    """
    if (minutes := read_offset(normalised(text))) is not None:
        moscow = minutes and not re.search("[0-9]", text)
        return ["Europe/Moscow"] if moscow else _with_offset(minutes)
    zones = _named(text, language) or _named(re.sub(r"(?i) time *$", "", text), language)
    words = re.split("[,(]" if re.search("[,(]", text) else " ", text.strip())
    for cut in range(1, len(words)):  # `Paris, France`
        first, second = " ".join(words[:cut]), " ".join(words[cut:])
        zones = zones or _named(first, language) & _named(second, language)
    return _one_of_each_kind(_best_first(zones, language), now)[:MOST_OFFERED]


def offsets_at(text: str, now: float) -> list[int]:
    """The minutes east of UTC at which it is now the typed time of day, if that is one."""
    if not (found := _CLOCK.fullmatch(normalised(text).strip())) or int(found[1]) > 23:
        return []
    hour, minute = int(found[1]), int(found[2])
    hours = {hour, (hour + 12) % 24} if hour <= 12 and found[1][0] != "0" else {hour}
    if found[3]:
        hours = {hour % 12 + 12 * (found[3] == "p")}
    return [
        offset
        for offset in offsets_in_use(now)
        for each in hours
        if (now // 60 + offset - 60 * each - minute + _SLACK_MINUTES) % _DAY_MINUTES
        <= 2 * _SLACK_MINUTES
    ]


def offsets_in_use(now: float) -> list[int]:
    """Minutes east of UTC, one for each time of day that it is somewhere."""
    uneven = {_offset(zone, now) for zone in (*_UNEVEN.values(), "Australia/Lord_Howe")}
    return sorted({*range(-11 * 60, 13 * 60, 60), *uneven})


def zones_at(offsets: Iterable[int], now: float, language: str) -> list[str]:
    """Zones with the time of day of one of these offsets: each kind, and the best known places.

    Well-known places in which the reader's language is spoken come first.
    """
    wanted = {offset % _DAY_MINUTES for offset in offsets}
    fit = (zone for zone in zone_names.countries() if _offset(zone, now) % _DAY_MINUTES in wanted)
    ranked = _best_first(fit, language)
    known = [zone for zone in ranked if zone in zone_names.principal()]
    own = {zone_names.countries()[z]: z for z in reversed(ranked) if _is_spoken(z, language)}
    offered = dict.fromkeys([*_one_of_each_kind(ranked, now), *known, *reversed(own.values())])
    listed = sorted(
        list(offered)[:MOST_OFFERED],
        key=lambda zone: (not (zone in known and _is_spoken(zone, language)), ranked.index(zone)),
    )
    return listed or [zone for each in offsets for zone in _with_offset(each)]


def is_zone(name: str) -> bool:
    """Whether it is a name that the other functions can give."""
    return name in zone_names.available()


def _with_offset(minutes: int) -> list[str]:
    if minutes % 60:
        return [_UNEVEN[minutes]] if minutes in _UNEVEN else []
    return [f"Etc/GMT{-minutes // 60:+}" if minutes else "UTC"]  # IANA's signs are the wrong way.


def _named(name: str, language: str) -> frozenset[str]:
    """A language's names are loaded only if those before it have failed."""
    order = dict.fromkeys((language, "en", *languages()))
    found = (zone_names.names_in(each).get(zone_names.key(name)) for each in order)
    return next(filter(None, found), frozenset())


def _best_first(zones: Iterable[str], language: str) -> list[str]:
    def rank(zone: str) -> tuple[bool, bool, bool, str]:
        lesser = zone not in zone_names.principal()
        return zone not in zone_names.BEST_KNOWN, lesser, not _is_spoken(zone, language), zone

    return sorted(zones, key=rank)


def _is_spoken(zone: str, language: str) -> bool:
    country = zone_names.countries().get(zone, "")
    return language.partition("-")[0] in get_official_languages(country, de_facto=True)


def _one_of_each_kind(zones: Iterable[str], now: float) -> list[str]:
    """The first of those whose clocks agree throughout the coming year."""
    weeks = [now + timedelta(weeks=week).total_seconds() for week in range(53)]
    kinds: dict[tuple[int, ...], str] = {}
    for zone in zones:
        kinds.setdefault(tuple(map(partial(_offset, zone), weeks)), zone)
    return list(kinds.values())


def _offset(zone: str, moment: float) -> int:
    offset = datetime.fromtimestamp(moment, ZoneInfo(zone)).utcoffset() or timedelta()
    return offset // timedelta(minutes=1)
