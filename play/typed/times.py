"""A time to come, as people type it: `20m`, `fri 7pm`, `в 8 вечера`, `Jan 10 19:30 UTC`.

A reading accounts for every word. Where there are several, the person is asked.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, tzinfo

from play.refusal import RefusalError
from play.time.units import DAY, HOUR
from play.typed import MAX_LENGTH, REMARK, offsets, time_words
from play.typed.time_phrases import Reading, readings
from play.typed.vocabulary import folded

MOST_DAYS = 60
_MOST_OFFERED = 6
_SHORT_WAIT = 5 * HOUR
_TIMESTAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>")
_ISO = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}[t ][0-9:.]+(z|[+-][0-9:]+)")
_ISO_SEPARATOR = re.compile(r"(?<=-[0-9]{2})t(?=[0-9])")
_USUAL_WAITS = ("15m", "30m", "60m")
_USUAL_HOURS = ("18:00", "19:00", "20:00")


class AmbiguousTimeError(RefusalError):
    """The text may mean any of `moments`, or, if that is one, also a time that cannot be had."""

    def __init__(self, moments: Sequence[int], now: datetime) -> None:
        super().__init__("time-ambiguous")
        self.moments = moments
        self.now = now


def exact(moment: float) -> str:
    """The text that is read as this Unix time, whenever and wherever it is read."""
    return f"<t:{int(moment)}>"


def read_time(typed: str, now: datetime, language: str) -> int:
    """The Unix time. `now` is in the zone that is meant, unless the text ends in another.

    Words may be of any language, and `language` is tried first. Raises `AmbiguousTimeError`.
    """
    text = folded(typed.replace(REMARK, ",")).strip()
    found = _readings(text, now, language) if len(text) <= MAX_LENGTH else set()
    if not found:
        if word := time_words.unknown(offsets.split_zone(text[:MAX_LENGTH])[0], typed):
            raise RefusalError("time-word", word=word)
        raise RefusalError("time-unreadable")
    if not any(each.complete for each in found):
        raise RefusalError("time-missing")
    start, end = now.timestamp(), now.timestamp() + MOST_DAYS * DAY
    ahead = {each for each in found if each.moment > start and each.complete}
    if not ahead:
        raise RefusalError("time-past", zone=now, time=f"{now:%H:%M}")
    moments = sorted({each.moment for each in ahead if each.moment <= end})
    if not moments:
        raise RefusalError("time-far", days=MOST_DAYS)
    if _is_doubtful(found, start, end) or len({each.moment for each in ahead}) > 1:
        raise AmbiguousTimeError(moments[:_MOST_OFFERED], now)
    return moments[0]


def suggest_times(typed: str, now: datetime, language: str) -> list[int]:
    """Every reading of the text so far. Without a time of day it gets some usual ones."""
    if not typed.strip():
        return [read_time(wait, now, language) for wait in _USUAL_WAITS]
    try:
        return [read_time(typed, now, language)]
    except AmbiguousTimeError as error:
        return list(error.moments)
    except RefusalError as error:
        if error.reason != "time-missing" or typed.endswith(_USUAL_HOURS):
            return []
    texts = (f"{typed} {hour}" for hour in _USUAL_HOURS)
    return sorted({moment for text in texts for moment in suggest_times(text, now, language)})


def _is_doubtful(found: set[Reading], start: float, end: float) -> bool:
    """`23.10` is, if that day of October is near. So is a French `17h` once 17:00 has passed."""
    if any(not each.sure and start < each.moment <= end for each in found):
        return True
    waits = {each.wait for each in found}
    return 0 in waits and max(waits) > _SHORT_WAIT


def _readings(text: str, now: datetime, language: str) -> set[Reading]:
    if stamp := _TIMESTAMP.fullmatch(text):
        return {Reading(int(stamp[1]))}
    if _ISO.fullmatch(text) and (text[10] == "t" or text[-1] == "z" or "+" in text):
        with suppress(ValueError):
            return {Reading(int(datetime.fromisoformat(text.upper()).timestamp()))}
    zoned = list(_with_zones(_ISO_SEPARATOR.sub(" ", text), language))
    for vocabularies in time_words.by_preference(language):
        if found := {
            reading
            for rest, zone in zoned
            for vocabulary in vocabularies
            for meanings in time_words.translations(rest, vocabulary)
            for reading in readings(meanings, now.astimezone(zone or now.tzinfo), zoned=bool(zone))
        }:
            return found
    return set()


def _with_zones(text: str, language: str) -> Iterator[tuple[str, tzinfo | None]]:
    """At the end `pt` is Pacific Time, but to a speaker of Polish it is Friday."""
    yield text, None
    rest, zones = offsets.split_zone(text)
    [own] = next(time_words.by_preference(language))
    if (text[len(rest) :],) not in own:
        yield from ((rest, zone) for zone in zones)
