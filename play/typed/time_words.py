"""Putting a typed time into the words that `time_phrases` knows, from each `typed.ftl`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from math import prod

from play.typed.vocabulary import entries, folded, languages

TimeWords = Mapping[tuple[str, ...], frozenset[str]]
"""The meanings of each word, or run of words."""

_LETTERS = r"[^\W\d_]+"
_SEPARATOR = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])|(?<=\w)-(?=[^\W\d])| [-–—] ")
_TOKEN = re.compile(rf"{_LETTERS}|[0-9]+(?:[-:.,/][0-9]+)*|[^\s,.()!`\"“”„«»]")
_LONGEST_RUN = 4
_MOST_TRANSLATIONS = 64
_COUNTED = {"numbers": "{}", "weekdays": "weekday{}", "months": "month{}"}
_SPELT_OUT = {
    "tonight": "today night",
    "quarter-hour": "15 minutes",
    "half-hour": "30 minutes",
    "hour-and-half": "90 minutes",
}
_EVERYWHERE = {
    "am": "am a-m",
    "pm": "pm p-m",
    "at": "@",
    "minutes": "m min",
    "hours": "h",
    "days": "d",
}


def by_preference(language: str) -> Iterator[list[TimeWords]]:
    """The person's own language, then each of the others, and last a mixture of them all."""
    yield [_words_of(language)]
    yield [_words_of(other) for other in languages() if other != language]
    yield [_words_of(*languages())]


def translations(text: str, words: TimeWords) -> list[str]:
    """A folded text with a meaning in place of each word, in every way. Each ends in a space."""
    options = [meanings for _, meanings in _looked_up(text, words)]
    if prod(map(len, options)) > _MOST_TRANSLATIONS:
        return []
    return [" ".join((*meanings, "")) for meanings in product(*options)]


def unknown(text: str, typed: str) -> str | None:
    """The first word of a folded text that no language has, spelt as it was typed."""
    spelt = {folded(word): word for word in re.findall(_LETTERS, typed)}
    strange = (word for word, meanings in _looked_up(text, _words_of(*languages())) if not meanings)
    return next((spelt.get(word, word) for word in strange if word.isalpha()), None)


def _looked_up(text: str, words: TimeWords) -> Iterator[tuple[str, frozenset[str]]]:
    """The longest run wins: "pasado mañana" is not "mañana"."""
    tokens = _TOKEN.findall(_SEPARATOR.sub(" ", text))
    while tokens:
        runs = (tuple(tokens[:size]) for size in range(_LONGEST_RUN, 0, -1))
        run = next((each for each in runs if each in words), (tokens[0],))
        number = frozenset(run if run[0][0] in "0123456789" else ())
        yield run[0], words.get(run, number)
        del tokens[: len(run)]


@cache
def _words_of(*spoken: str) -> TimeWords:
    words: dict[tuple[str, ...], frozenset[str]] = {}
    for meaning, listed in (*_EVERYWHERE.items(), *_listed(spoken)):
        for word in listed.split():
            run = tuple(word.split("-"))
            words[run] = words.get(run, frozenset()) | {meaning}
    return words


def _listed(spoken: Sequence[str]) -> Iterator[tuple[str, str]]:
    for language in spoken:
        for name, listed in entries(language, "time-").items():
            if name in _COUNTED:
                places = enumerate(listed.split(","), 1)
                yield from ((_COUNTED[name].format(place), each) for place, each in places)
            else:
                yield _SPELT_OUT.get(name, name), listed
