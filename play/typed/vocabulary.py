"""The words that people type, read from each language's `typed.ftl` when it is first needed."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from play.typed import normalised

# Only data is read from there: this package may not import `render`.
_TRANSLATIONS = Path(__file__).parents[2] / "render" / "translations"
_ALWAYS = ("en", "ru")
"""Every player has always been able to type in these, whatever their own language."""
_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_SHORTEST_IN_WRONG_LAYOUT = 3
"""Shorter words would turn stray letters into moves."""


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The words of some languages. A meaning is a message's name without `typed-`, as `hen`."""

    languages: tuple[Mapping[str, frozenset[str]], ...]
    """For each, the meanings of every word. The reader's own language is first."""

    def meanings(self, word: str, among: frozenset[str]) -> frozenset[str]:
        """Those of `among` that a folded word has, in the first language that gives it any."""
        found = (words.get(word, frozenset()) & among for words in self.languages)
        return next(filter(None, found), frozenset())


@lru_cache(maxsize=64)
def vocabulary_for(*languages: str) -> Vocabulary:
    """These languages, by their folders' names, then English and Russian."""
    catalogues = [_catalogue(language) for language in dict.fromkeys((*languages, *_ALWAYS))]
    words = [_by_word(catalogue) for catalogue in catalogues]
    layouts = {"".join(catalogue.get("keyboard", ())) for catalogue in catalogues} - {_QWERTY}
    mistyped = [
        retyped
        for layout in sorted(layouts)
        if len(layout) == len(_QWERTY)
        for each in words
        for retyped in _in_other_layout(each, layout)
    ]
    return Vocabulary((*words, *mistyped))


def folded(text: str) -> str:
    """Normalised, and without the accents and apostrophes that people leave out or vary."""
    letters = unicodedata.normalize("NFD", normalised(text))
    return re.sub(r"[\u0300-\u036f'\u2019\u02bc]", "", letters)


@cache
def languages() -> list[str]:
    return sorted(path.parent.name for path in _TRANSLATIONS.glob("*/typed.ftl"))


def entries(language: str, prefix: str) -> dict[str, str]:
    """The folded text of each message whose name has the prefix, by the rest of its name.

    They are plain lists, and Fluent's parser would hold up a reply for those of all languages.
    """
    path = _TRANSLATIONS / language / "typed.ftl"
    text = path.read_text("utf-8-sig") if path.is_file() else ""
    found = re.findall(rf"^{prefix}(\S+) *=(.*(?:\n .*)*)", text, re.MULTILINE)
    return {name: folded(listed.replace('{""}', "")) for name, listed in found}


@cache
def _catalogue(language: str) -> dict[str, list[str]]:
    """The words of each meaning. A language without the file has none."""
    return {meaning: listed.split() for meaning, listed in entries(language, "typed-").items()}


def _by_word(catalogue: Mapping[str, list[str]]) -> dict[str, frozenset[str]]:
    meanings: dict[str, frozenset[str]] = {}
    for meaning, words in catalogue.items():
        for word in words:
            meanings[word] = meanings.get(word, frozenset()) | {meaning}
    return meanings


def _in_other_layout(
    words: Mapping[str, frozenset[str]], layout: str
) -> Iterator[dict[str, frozenset[str]]]:
    """The words as they come out when QWERTY is on in place of `layout`, and the reverse."""
    for meant, got in ((_QWERTY, layout), (layout, _QWERTY)):
        keys = str.maketrans(meant, got)
        yield {
            word.translate(keys): meanings
            for word, meanings in words.items()
            if len(word) >= _SHORTEST_IN_WRONG_LAYOUT and set(word) <= set(meant)
        }
