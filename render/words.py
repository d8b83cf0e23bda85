"""The translations: one folder of Fluent files a language, named as Discord names the locale.

A folder such as `es`, without a country, serves every locale of its language.
"""

import logging
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle, FluentResource

log = logging.getLogger(__name__)

DEFAULT = "en"
_FOLDER = files("render") / "translations"
LANGUAGES = tuple(sorted(folder.name for folder in _FOLDER.iterdir() if folder.is_dir()))
_REMEMBERED = 2_500
"""Sentences. Fluent is slow, and a move says most of them once for each viewer."""
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-#a-zA-Z]).*)*", re.MULTILINE)
_QUOTED = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


class _Bundle(FluentBundle):
    """Parsing is slow, so each message is parsed when it is first asked for."""

    def __init__(self, locale: str, texts: Iterable[str]) -> None:
        super().__init__([locale], use_isolating=False)
        entries = [(entry[1], entry[0]) for text in texts for entry in _ENTRY.finditer(text)]
        self._unparsed = dict(reversed(entries))  # Of two with one name, the first counts.

    def has_message(self, message_id: str) -> bool:
        if entry := self._unparsed.pop(message_id, None):
            self.add_resource(FluentResource(entry))
            for quoted in _QUOTED.findall(entry):
                self.has_message(quoted)
        return super().has_message(message_id)


class Words:
    """Call it with a message's name, or `name.attribute`, and the facts that fill it in.

    A sentence that the language lacks, or has wrong, is said in English.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self.locale = language.replace("-", "_")
        """The language as Babel names it: `pt_BR` for `pt-BR`."""
        self._folders: list[Traversable] = [_FOLDER]
        self._reported: set[str] = set()
        self._bundle = cache(lambda locale: _Bundle(locale, self._texts()))
        self._say = lru_cache(_REMEMBERED)(self._format)

    def load(self, translations: Traversable) -> None:
        """Add the sentences of a folder that has a subfolder for each language, or for English."""
        if translations not in self._folders:
            self._folders.append(translations)
            self._bundle.cache_clear()
            self._say.cache_clear()

    def __call__(self, key: str, /, **facts: object) -> str:
        for name, fact in facts.items():
            if type(fact) not in (int, str):
                facts[name] = str(fact)
        return self._say(key, **facts)

    def __contains__(self, name: str) -> bool:
        if self._bundle(DEFAULT).has_message(name):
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
        # Without facts there is no plural to choose, and Babel's data for a language takes 2 MB.
        bundle, pattern = self._bundle(self.language if facts else DEFAULT), None
        if bundle.has_message(name):
            message = bundle.get_message(name)
            pattern = message.attributes.get(attribute) if attribute else message.value
        if pattern is None:
            raise LookupError(f"{key} has no text in {self.language}")
        text, errors = bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(f"{key} cannot be said in {self.language}: {errors[0]}")
        return str(text)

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


_loaded = cache(Words)
