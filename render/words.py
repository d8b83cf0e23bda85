"""The translations: one folder of Fluent files a language, named as Discord names the locale.

A folder such as `es`, without a country, serves every locale of its language.
"""

import logging
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

log = logging.getLogger(__name__)

DEFAULT = "en"
_FOLDER = files("render") / "translations"
LANGUAGES = tuple(sorted(folder.name for folder in _FOLDER.iterdir() if folder.is_dir()))
_REMEMBERED = 2_500
"""Sentences. Fluent is slow, and a move says most of them once for each viewer."""
_LABELS = ("command-", "option-", "game-", "language")
"""How the names of those messages begin that are needed in every language, spoken here or not."""
_BEFORE_ENTRY = re.compile(r"^(?=[-#a-zA-Z])", re.MULTILINE)


class Words:
    """Call it with a message's name, or `name.attribute`, and the facts that fill it in.

    A sentence that the language lacks, or has wrong, is said in English. Only the labels of
    commands and menus are read until something else is to be said.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self.locale = language.replace("-", "_")
        """The language as Babel names it: `pt_BR` for `pt-BR`."""
        self._folders: list[Traversable] = [_FOLDER]
        self._labels: FluentBundle | None = None
        self._whole: FluentBundle | None = None
        self._reported: set[str] = set()
        self._say = lru_cache(_REMEMBERED)(self._format)

    def load(self, translations: Traversable) -> None:
        """Add the sentences of a folder that has a subfolder for each language, or for English."""
        if translations not in self._folders:
            self._folders.append(translations)
            self._labels = self._whole = None
            self._say.cache_clear()

    def preload(self) -> None:
        """Read every sentence now, so that no reply has to wait for it."""
        self._bundle_for("")

    def __call__(self, key: str, /, **facts: object) -> str:
        if not facts:
            return self._say(key)
        for name, fact in facts.items():
            if type(fact) is not int:
                facts[name] = str(fact)
        return self._say(key, **facts)

    def __contains__(self, name: str) -> bool:
        if self._bundle_for(name).has_message(name):
            return True
        return self.language != DEFAULT and name in words_for(DEFAULT)

    def _format(self, key: str, /, **facts: int | str) -> str:
        try:
            return self._own(key, facts)
        except LookupError as fault:
            if self.language == DEFAULT:
                raise
            english = words_for(DEFAULT)(key, **facts)
            if key not in self._reported:
                self._reported.add(key)
                log.error("%s, so it is said in English", fault)
            return english

    def _own(self, key: str, facts: dict[str, int | str]) -> str:
        name, _, attribute = key.partition(".")
        if facts:
            self.preload()
        bundle, pattern = self._bundle_for(name), None
        if bundle.has_message(name):
            message = bundle.get_message(name)
            pattern = message.attributes.get(attribute) if attribute else message.value
        if pattern is None:
            raise LookupError(f"{key} has no text in {self.language}")
        text, errors = bundle.format_pattern(pattern, facts)
        if errors and bundle is self._labels:  # The label may quote a sentence that is not read.
            self.preload()
            return self._own(key, facts)
        if errors:
            raise LookupError(f"{key} cannot be said in {self.language}: {errors[0]}")
        return str(text)

    def _bundle_for(self, name: str) -> FluentBundle:
        if not self._whole and name.startswith(_LABELS):
            # A label has no plural to choose, and Babel's data for a language takes 2 MB.
            self._labels = self._labels or self._parsed(_LABELS, locale=DEFAULT)
            return self._labels
        self._whole, self._labels = self._whole or self._parsed(("",), self.language), None
        return self._whole

    def _parsed(self, beginnings: tuple[str, ...], locale: str) -> FluentBundle:
        """Parsing is the slow part, so the entries are picked out of the text before it."""
        bundle = FluentBundle([locale], use_isolating=False)
        for text in self._texts():
            entries = (each for each in _BEFORE_ENTRY.split(text) if each.startswith(beginnings))
            bundle.add_resource(FluentParser(with_spans=False).parse("".join(entries)))
        return bundle

    def _texts(self) -> Iterator[str]:
        for folder in self._folders:
            own = folder / self.language
            for path in (own if own.is_dir() else folder / DEFAULT).iterdir():
                try:
                    if path.name.endswith(".ftl"):
                        yield path.read_text("utf-8-sig")
                except UnicodeDecodeError:
                    log.error("%s/%s is skipped: save it as UTF-8", self.language, path.name)


def words_for(locale: str) -> Words:
    """The language nearest to a Discord locale such as `ru`, `en-GB` or `es-419`."""
    nearest = (each for each in (locale, locale.partition("-")[0]) if each in LANGUAGES)
    return _loaded(next(nearest, DEFAULT))


@cache
def _loaded(language: str) -> Words:
    return Words(language)
