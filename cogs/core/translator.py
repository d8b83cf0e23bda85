"""The words of commands, which come from the translations.

`/boop start` has the sentence `command-boop-start`. Its option `pace` has
`command-boop-start-pace` if there is one, and otherwise `option-pace`. A sentence's value is the
name, its attribute `about` is the description, and its other attributes name the choices.
The entry Challenge of a context menu has `context-menu-challenge`.
"""

import logging
import re
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Command, ContextMenu, Group, Parameter, locale_str

from render.words import DEFAULT, words_for
from rules.registry import GAMES

log = logging.getLogger(__name__)

_Command = Command[Any, ..., Any]
_NAME = re.compile(r"[-\w']{1,32}")
_LONGEST_NAME, _LONGEST_TEXT = 32, 100


class CommandTranslator(app_commands.Translator):
    """Gives discord.py the names and descriptions in every language but English."""

    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        words = words_for(locale.value)
        if words.language == DEFAULT:
            return None
        key = string.extras.get("key") or _key(context.data)
        if key is None or key.partition(".")[0] not in words:
            return None
        location = context.location.name
        key = f"{key}.about" if location.endswith("description") else key
        text = words(key)
        if not _is_valid(text, location, context.data):  # Discord would refuse the whole list.
            log.error("%s in %s breaks Discord's rules, so it stays English", key, locale.value)
            return None
        return text


def describe(command: _Command | Group) -> None:
    """Give a command, or a group and its commands, their English descriptions and choices."""
    words, key = words_for(DEFAULT), _key(command)
    if key is None or key not in words:  # An extension's own command, with its own words.
        return
    command.description = words(f"{key}.about")
    if isinstance(command, Group):
        for child in command.commands:
            describe(child)
        return
    options = command.parameters
    about = {each.name: locale_str(words(f"{_key(each)}.about")) for each in options}
    app_commands.describe(**about)(command)
    app_commands.choices(**{each.name: _choices(each) for each in options if each.choices})(command)


def game_choices() -> list[Choice[str]]:
    """For an option that names any of the games."""
    return [Choice(name=name, value=name) for name in GAMES]


def _is_valid(text: str, location: str, subject: object) -> bool:
    if isinstance(subject, ContextMenu):
        return 0 < len(text) <= _LONGEST_NAME
    if location in ("command_name", "group_name", "parameter_name"):
        return bool(_NAME.fullmatch(text)) and text == text.lower()
    return 0 < len(text) <= _LONGEST_TEXT


def _choices(option: Parameter) -> list[Choice[Any]]:
    def named(value: Any) -> Choice[Any]:
        key = f"game-{value}.name" if value in GAMES else f"{_key(option)}.{value}"
        return Choice(name=locale_str(words_for(DEFAULT)(key), key=key), value=value)

    return [named(choice.value) for choice in option.choices]


def _key(subject: object) -> str | None:
    if isinstance(subject, ContextMenu):
        return f"context-menu-{subject.name.lower()}"
    if isinstance(subject, Command | Group):
        return f"command-{subject.qualified_name.replace(' ', '-')}"
    if isinstance(subject, Parameter) and (command := _key(subject.command)):
        own = f"{command}-{subject.name}"
        return own if own in words_for(DEFAULT) else f"option-{subject.name}"
    return None
