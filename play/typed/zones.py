"""A time zone as people type it: a city, a country, an offset or an IANA name."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from play.refusal import RefusalError

_OFFSET = re.compile(r"(utc|gmt|msk|мск)?([+-]?)(\d{1,2})(?:[:.,]?(00|30|45)|[.,](5))?")
_MOSCOW_MINUTES = 180
_LONGEST_ABBREVIATION = 3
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
_OTHER_NAMES = {
    "UTC": "utc, gmt",
    "Europe/Moscow": "msk, мск, Saint Petersburg, St Petersburg, Kazan, Санкт-Петербург, "
    "Петербург, Питер, СПб, Казань, Нижний Новгород, Ростов-на-Дону, Краснодар, Сочи, Воронеж",
    "Asia/Yekaterinburg": "Челябинск, Уфа, Пермь, Тюмень",
    "Europe/Kyiv": "Kiev, Ukraine, Украина",
    "Europe/London": "uk, bst, England, Англия",
    "Europe/Berlin": "cet, cest, Germany, Munich, Hamburg, Германия, Мюнхен",
    "Europe/Madrid": "Spain, Barcelona, Испания, Барселона",
    "Asia/Jerusalem": "Tel Aviv, Тель-Авив",
    "Asia/Kolkata": "Delhi, New Delhi, Mumbai, Дели",
    "Asia/Shanghai": "China, Beijing, Китай, Пекин",
    "Asia/Tokyo": "jst",
    "Asia/Almaty": "Astana, Астана",
    "Australia/Sydney": "aest, aedt",
    "America/New_York": "et, est, edt, nyc, Washington, Boston, Miami, Atlanta, Вашингтон",
    "America/Chicago": "ct, cst, cdt, Dallas, Houston, Austin",
    "America/Denver": "mt, mst, mdt",
    "America/Los_Angeles": "pt, pst, pdt, San Francisco, Seattle, Сан-Франциско",
}
"""Those who type `EST` mean New York's clocks, which change in summer, unlike IANA's `EST`."""


def read_zone(text: str, languages: Iterable[str], own: str) -> str:
    """The zone's IANA name. The first call reads files, so make it in a thread.

    For a misspelt name, one in the reader's `own` language is suggested first.
    """
    compact = re.sub(r"\s", "", re.sub("[\u2010-\u2015\u2212]", "-", text.casefold()))
    if offset := _OFFSET.fullmatch(compact):
        return _with_offset(offset)
    known = _names(tuple(languages))
    if found := known.get(_key(text)):
        return found[1]
    for names in (_names((own,)), known):
        spelt_out = [key for key in names if len(key) > _LONGEST_ABBREVIATION]
        if near := get_close_matches(_key(text), spelt_out, n=1, cutoff=0.75):
            raise RefusalError("zone-misspelt", name=names[near[0]][0])
    raise RefusalError("unknown-zone")


def _with_offset(offset: re.Match[str]) -> str:
    base, sign, hours, rest, half = offset.groups()
    minutes = (60 * int(hours) + (30 if half else int(rest or 0))) * (-1 if sign == "-" else 1)
    if minutes and not sign:  # It may be the time of day.
        raise RefusalError("unknown-zone")
    minutes += _MOSCOW_MINUTES * (base in ("msk", "мск"))
    if minutes in _UNEVEN:
        return _UNEVEN[minutes]
    if minutes % 60 or not -12 <= minutes // 60 <= 14:
        raise RefusalError("unknown-zone")
    return f"Etc/GMT{-minutes // 60:+}" if minutes else "UTC"  # IANA's signs are the wrong way.


@cache
def _names(languages: tuple[str, ...]) -> dict[str, tuple[str, str]]:
    """For each key, its spelling and its zone. Later entries replace earlier ones."""
    # A system's folder of zones has other files too, such as `localtime`.
    zones = {zone for zone in available_timezones() if zone[0].isupper()} - {"Factory"}
    aliases, of_country = get_global("zone_aliases"), get_global("territory_zones")
    # Two zones may end in one city's name. That of a country wins over an old alias.
    inhabited = sorted(zones, key=lambda zone: (zone not in aliases, zone))
    names = [
        (zone.rpartition("/")[2].replace("_", " "), zone)
        for zone in inhabited
        if not zone.startswith("Etc/")
    ]
    for locale in (Locale.parse(each, sep="-") for each in languages):
        names += [
            (locale.territories[country], found[0])
            for country, found in of_country.items()
            if len(found) == 1 and country in locale.territories
        ]
        names += [
            (each["city"], zone) for zone, each in locale.time_zones.items() if "city" in each
        ]
    names += [(zone, zone if "/" in zone else aliases.get(zone, zone)) for zone in zones]
    names += [(name, zone) for zone, listed in _OTHER_NAMES.items() for name in listed.split(", ")]
    return {_key(name): (name, zone) for name, zone in names if zone in zones}


def _key(name: str) -> str:
    """Without case, accents, spaces or punctuation, but for the sign of a number."""
    return "".join(re.findall(r"[+-](?=\d)|[^\W_]", unicodedata.normalize("NFKD", name.casefold())))
