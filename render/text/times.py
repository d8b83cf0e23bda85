"""Moments and time zones, written out so that a wrong one is seen at once."""

from datetime import datetime, tzinfo

from babel import Locale
from babel.core import get_global
from babel.dates import format_date, get_timezone_location

from render.text import dotted
from render.words import Words

_MOST_MINUTES = 120
_MOST_HOURS = 48


def in_full(moment: int, now: datetime, words: Words) -> str:
    """`Fri 8 Jan, 21:00, in 15 h (UTC+1)`. Typed back, it is read as the same minute."""
    minutes = max(1, round((moment - now.timestamp()) / 60))
    if minutes < _MOST_MINUTES:
        wait = words("when-wait.minutes", count=minutes)
    elif minutes < _MOST_HOURS * 60:
        wait = words("when-wait.hours", count=round(minutes / 60))
    else:
        wait = words("when-wait.days", count=round(minutes / 60 / 24))
    local = datetime.fromtimestamp(moment, now.tzinfo)
    return f"{day_and_time(local, words)}, {wait} ({offset(local)})"


def day_and_time(local: datetime, words: Words) -> str:
    return f"{format_date(local, words('when-day'), words.locale)}, {local:%H:%M}"


def offset(local: datetime) -> str:
    sign, hours, minutes = f"{local:%z}"[0], int(f"{local:%z}"[1:3]), f"{local:%z}"[3:5]
    return f"UTC{sign}{hours}:{minutes}".removesuffix(":00").removesuffix("+0")


def zone(local: datetime, words: Words) -> str:
    """`Berlin · UTC+1`."""
    return dotted(_city(local.tzinfo, words), offset(local))


def place(local: datetime, words: Words) -> str:
    """`Berlin, Germany`, or else the offset."""
    code = get_global("zone_territories").get(str(local.tzinfo))
    country = Locale.parse(words.locale).territories.get(code)
    if not (city := _city(local.tzinfo, words)):
        return offset(local)
    return f"{city}, {country}" if country and country != city else city


def _city(chosen: tzinfo | None, words: Words) -> str | None:
    if "/" not in str(chosen) or str(chosen).startswith("Etc/"):
        return None
    return str(get_timezone_location(chosen, words.locale, return_city=True))
