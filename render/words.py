"""The translations: one folder of Fluent files a language, named as Discord names the locale."""

from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle, FluentResource

DEFAULT = "en"
_FOLDER = files("render") / "translations"
LANGUAGES = tuple(sorted(folder.name for folder in _FOLDER.iterdir() if folder.is_dir()))
_REMEMBERED = 1_000
"""Sentences. Fluent is slow, and a move says most of them once for each viewer."""


class Words:
    """Call it with a message's name, or `name.attribute`, and the facts that fill it in."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._say = lru_cache(_REMEMBERED)(self._format)
        self.load(_FOLDER)

    def load(self, translations: Traversable) -> None:
        """Add the sentences of a folder that has a subfolder for each language, or for English."""
        own = translations / self.language
        for path in (own if own.is_dir() else translations / DEFAULT).iterdir():
            self._bundle.add_resource(FluentResource(path.read_text("utf-8")))

    def __call__(self, key: str, /, **facts: object) -> str:
        plain = {name: fact if type(fact) is int else str(fact) for name, fact in facts.items()}
        return self._say(key, **plain)

    def __contains__(self, name: str) -> bool:
        return self._bundle.has_message(name)

    def _format(self, key: str, /, **facts: int | str) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise LookupError(f"{key} has no text in {self.language}")
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(f"{key} cannot be said in {self.language}: {errors[0]}")
        return str(text)


def words_for(locale: str) -> Words:
    """The language nearest to a Discord locale such as `ru` or `en-GB`."""
    nearest = (each for each in (locale, locale.partition("-")[0]) if each in LANGUAGES)
    return _loaded(next(nearest, DEFAULT))


@cache
def _loaded(language: str) -> Words:
    return Words(language)
