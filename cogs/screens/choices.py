"""A menu for one preference or setting, and reading what was chosen in it."""

from collections.abc import Iterable
from typing import Any

from cogs.core.taps import tap_id
from cogs.screens.screen import Screen
from play.refusal import RefusalError
from render.words import LANGUAGES, Words, words_for

AUTOMATIC = "auto"
"""The value that stands for no choice."""


def choice_menu(
    screen: Screen, action: str, name: str, values: Iterable[Any], chosen: object, words: Words
) -> None:
    def label(value: str) -> str:
        if value in LANGUAGES:
            return words_for(value)("language")
        return words(f"{action}-{name}.{value}")

    options = {text: label(text) for text in map(_text, values)}
    shown = _text(chosen) if _text(chosen) in options else AUTOMATIC  # A host removed the language.
    screen.text(words(f"{action}-{name}"))
    screen.menu(tap_id(action, name), options[shown], options, chosen=shown)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return AUTOMATIC if value is None else str(value)


def chosen_value(name: str, values: list[str]) -> list[str] | str | None:
    """What was picked in the menu of one field."""
    picked = values if name == "channels" else None if values == [AUTOMATIC] else "".join(values)
    if name == "language" and picked not in (None, *LANGUAGES):
        raise RefusalError("unknown-choice")
    return picked
