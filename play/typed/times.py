"""A time to come, as people type it: `20m`, `fri 7pm`, `в 8 вечера`, `Jan 10 19:30 UTC`.

A reading accounts for every word. Where there are several, the person is asked.
A place's name is looked up in files, so call these functions in a thread.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, tzinfo
from itertools import combinations
from typing import NamedTuple
from zoneinfo import ZoneInfo

from play.refusal import RefusalError
from play.time.units import DAY, HOUR
from play.typed import MAX_LENGTH, REMARK, offsets, time_words, zones
from play.typed.time_phrases import Reading, readings
from play.typed.vocabulary import folded

MOST_DAYS = 60
_MOST_OFFERED = 6
_SHORT_WAIT = 5 * HOUR
_TIMESTAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>")
_ISO = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}[t ][0-9:.]+(z|[+-][0-9:]+)")
_ISO_SEPARATOR = re.compile(r"(?<=-[0-9]{2})t(?=[0-9])")
_BEFORE_PLACE = re.compile(r"^(?:in|heure de|hora de|horario de) ")
_LONGEST_PLACE = 4
"""Words."""
_USUAL_WAITS = ("15m", "30m", "60m")
_USUAL_HOURS = ("18:00", "19:00", "20:00")


class _Text(NamedTuple):
    """What is left to read, once a zone's name is taken out."""

    words: str
    zone: tzinfo | None = None
    sure: bool = True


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
    """The Unix time. `now` is in the zone that is meant, unless the text names another.

    Words may be of any language, and `language` is tried first. Raises `AmbiguousTimeError`.
    """
    text = folded(typed.replace(REMARK, ",")).strip()
    found = _readings(text, now, language) if len(text) <= MAX_LENGTH else set()
    if not found:
        before, _, after = offsets.split_zone(text[:MAX_LENGTH])
        if word := time_words.unknown(f"{before} {after}", typed):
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
    """Every reading of the text so far.

    A day alone gets some usual times, and a time that has passed today gets tomorrow's.
    """
    if not typed.strip():
        return [read_time(wait, now, language) for wait in _USUAL_WAITS]
    completions = [f"{typed} {hour}" for hour in _USUAL_HOURS], [f"tomorrow {typed}"]
    for texts in ([typed], *completions):
        if found := {moment for text in texts for moment in _moments(text, now, language)}:
            return sorted(found)
    return []


def _moments(typed: str, now: datetime, language: str) -> Sequence[int]:
    try:
        return [read_time(typed, now, language)]
    except AmbiguousTimeError as error:
        return error.moments
    except RefusalError:
        return []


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
    text = _ISO_SEPARATOR.sub(" ", text)
    own, *others = time_words.by_preference(language)
    plain, zoned = [_Text(text)], _without_abbreviation(text)
    # At the end `pt` is Pacific Time, but to a speaker of Polish it is Friday.
    found = _read(plain, [own], now) or _read(zoned, [own], now)
    found = found or _read(plain + zoned, others, now)
    if not found and time_words.unknown(text, text):
        return _read(list(_without_place(text, now, language)), [own, *others], now)
    return found


def _read(
    texts: Sequence[_Text], preferred: Iterable[list[time_words.TimeWords]], now: datetime
) -> set[Reading]:
    """In the first group of languages that has any reading."""
    for vocabularies in preferred:
        if found := {
            each._replace(sure=each.sure and sure)
            for text, zone, sure in texts
            for vocabulary in vocabularies
            for meanings in time_words.translations(text, vocabulary)
            for each in readings(meanings, now.astimezone(zone or now.tzinfo), zoned=bool(zone))
        }:
            return found
    return set()


def _without_abbreviation(text: str) -> list[_Text]:
    """Before the end it may be a word, as the French `et` is, and so it is asked about."""
    before, meant, after = offsets.split_zone(text)
    return [_Text(f"{before} {after}", zone, sure=not after) for zone in meant if before]


def _without_place(text: str, now: datetime, language: str) -> Iterator[_Text]:
    """It is always asked about: `Easter` and `Christmas` are islands too."""
    words = text.split()
    for start, end in combinations(range(len(words) + 1), 2):
        name = _BEFORE_PLACE.sub("", " ".join(words[start:end]))
        if end - start <= _LONGEST_PLACE and not re.search("[0-9]", name):
            rest = " ".join(words[:start] + words[end:])
            for zone in zones.zones_named(name, now.timestamp(), language):
                yield _Text(rest, ZoneInfo(zone), sure=False)
