"""The names of time zones, cities and countries, which come from Babel."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from play.typed.offsets import ABBREVIATIONS

Names = Mapping[str, frozenset[str]]
"""The zones that go by each name's `key`."""

BEST_KNOWN = frozenset(ABBREVIATIONS) | {
    *("America/Toronto", "America/Lima", "America/Mexico_City", "Europe/Lisbon", "Europe/Madrid"),
    *("Europe/Rome", "Europe/Amsterdam", "Europe/Athens", "Europe/Samara", "Asia/Novosibirsk"),
    *("Asia/Almaty", "Asia/Jakarta", "Asia/Manila"),
}
"""Of zones whose clocks agree, these are named first."""
_MAINLAND = {"CN": "Asia/Shanghai", "ES": "Europe/Madrid", "UA": "Europe/Kyiv"}
"""Countries that are taken for one zone, although they have another."""
_OTHER_COUNTRY_NAMES = {
    "US": "us, usa, сша, eeuu, eua",
    "GB": "uk, Great Britain, England, Scotland, Wales, Англия",
}
_OTHER_NAMES = {
    "UTC": "Coordinated Universal Time",
    "Europe/Moscow": "Московское время, "
    "Saint Petersburg, St Petersburg, Petersburg, Kazan, Санкт-Петербург, "
    "Петербург, Питер, СПб, Казань, Нижний Новгород, Ростов-на-Дону, Краснодар, Сочи, Воронеж",
    "Asia/Yekaterinburg": "Челябинск, Уфа, Пермь, Тюмень",
    "Europe/Berlin": "Munich, München, Hamburg, Мюнхен",
    "Europe/Madrid": "Barcelona, Барселона, Córdoba",
    "Asia/Jerusalem": "Tel Aviv, Тель-Авив",
    "Asia/Kolkata": "Delhi, New Delhi, Mumbai, Дели",
    "Asia/Shanghai": "Beijing, Пекин",
    "Asia/Almaty": "Astana, Астана",
    "America/Sao_Paulo": "Brasília, Rio de Janeiro",
    "America/New_York": "nyc, Washington, Washington DC, Boston, Miami, Atlanta, Georgia, "
    "Вашингтон",
    "America/Chicago": "Dallas, Houston, Austin",
    "America/Los_Angeles": "San Francisco, Seattle, Washington, Сан-Франциско",
}
"""A name that is also another place's has both meanings."""
_CONTINENTS = ("Africa/", "America/", "Asia/", "Atlantic/", "Europe/", "Pacific/")


def key(name: str) -> str:
    """Without case, accents, spaces or punctuation, but for the sign of a number."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l").replace("ʼ", ""))
    return "".join(re.findall(r"[+-](?=\d)|[^\W_]+", plain))


@cache
def countries() -> Mapping[str, str]:
    """The country of each inhabited zone that this machine knows."""
    listed: Mapping[str, list[str]] = get_global("territory_zones")
    inhabited = {code: zones for code, zones in listed.items() if code not in ("001", "AQ", "ZZ")}
    return {zone: code for code in inhabited for zone in inhabited[code] if zone in available()}


@cache
def principal() -> frozenset[str]:
    """The better known zones: these, and one for each entry of the list that Windows offers."""
    return BEST_KNOWN.union(map(_current, get_global("windows_zone_mapping").values()))


@cache
def names_in(language: str) -> Names:
    found: dict[str, set[str]] = defaultdict(set)
    for name, zones in (*_from_babel(Locale.parse(language, sep="-")), *_in_any_language()):
        found[key(name)] |= set(zones) & available()
    return {name: frozenset(zones) for name, zones in found.items() if name and zones}


def _from_babel(locale: Locale) -> Iterator[tuple[str, Iterable[str]]]:
    for code, name in locale.territories.items():
        yield name, _zones_of(code)
    for zone, about in locale.time_zones.items():
        yield about.get("city", ""), {_current(zone)} & countries().keys()
    members: dict[str, set[str]] = defaultdict(set)
    for zone, group in get_global("meta_zones").items():
        members[group] |= {_current(zone)} & countries().keys()
    for group, about in locale.meta_zones.items():
        # Who says "Eastern Time" means New York's clocks, and not Panama's.
        zones = {"UTC"} if group == "GMT" else members[group] & ABBREVIATIONS.keys()
        for name in about.get("long", {}).values():
            yield name, zones or members[group]
            yield name.removesuffix(" Time"), zones or members[group]


def _in_any_language() -> Iterator[tuple[str, Iterable[str]]]:
    for zone in available():
        meant = _current(zone)
        if not any(zone.casefold() in names for names in ABBREVIATIONS.values()):
            yield zone, [zone if zone.startswith("Etc/") else meant]
        if zone in countries() or zone.startswith(_CONTINENTS):
            yield zone.rpartition("/")[2], [meant]
    for code, listed in _OTHER_COUNTRY_NAMES.items():
        yield from ((name, _zones_of(code)) for name in listed.split(", "))
    for zone, listed in _OTHER_NAMES.items():
        yield from ((name, [zone]) for name in listed.split(", "))
    for zone, abbreviations in ABBREVIATIONS.items():
        yield from ((name, [zone]) for name in abbreviations)


def _zones_of(country: str) -> Iterable[str]:
    zones: list[str] = get_global("territory_zones").get(country, [])
    return [_MAINLAND[country]] if country in _MAINLAND else zones


def _current(zone: str) -> str:
    """Today's name of a zone that has been renamed."""
    newer: str = get_global("zone_aliases").get(zone, zone)
    return "UTC" if newer == "Etc/UTC" else newer if newer in available() else zone


@cache
def available() -> frozenset[str]:
    """A system's folder of zones has other files too, such as `localtime`."""
    return frozenset(zone for zone in available_timezones() if zone[0].isupper()) - {"Factory"}
