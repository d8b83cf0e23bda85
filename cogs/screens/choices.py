"""A player's preferences and a server's settings. Each menu saves at once."""

from collections.abc import Iterable
from typing import Any

import discord

from cogs.core.taps import parse, tap_id
from cogs.screens.screen import MENU_SIZE, Screen, button
from play.refusal import RefusalError
from render.text import small
from render.words import LANGUAGES, Words, words_for
from rules.choices import Preferences, ServerSettings
from rules.table import Look, Pace

AUTOMATIC = "auto"
"""The value that stands for no choice."""


def preferences_screen(chosen: Preferences, words: Words) -> Screen:
    screen = Screen(words("preferences-title"))
    _choose(screen, "prefer", "language", (None, *LANGUAGES), chosen.language, words)
    _choose(screen, "prefer", "look", (None, *Look), chosen.look, words)
    _choose(screen, "prefer", "reminders", (True, False), chosen.reminders, words)
    _choose(screen, "prefer", "autoplay", (False, True), chosen.autoplay, words)
    _choose(screen, "prefer", "confirm", (None, True, False), chosen.confirm, words)
    forget = button(words("ask-forget.confirm"), tap_id("forget"))
    return screen.text(small(words("choices-saved"))).buttons(forget)


def settings_screen(settings: ServerSettings, words: Words, calendar: str | None = None) -> Screen:
    """`calendar` says which time zone and announcements channel the server has."""
    screen = Screen(words("settings-title"))
    _choose(screen, "set", "language", (None, *LANGUAGES), settings.language, words)
    _choose(screen, "set", "look", Look, settings.look, words)
    _choose(screen, "set", "pace", Pace, settings.pace, words)
    channels = discord.ui.ChannelSelect[discord.ui.LayoutView](
        custom_id=tap_id("set", "channels"),
        placeholder=words("set-channels.anywhere"),
        channel_types=[discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")],
        min_values=0,
        max_values=MENU_SIZE,
        default_values=[discord.Object(channel) for channel in settings.channels],
    )
    screen.text(words("set-channels")).row(channels).text(calendar)
    screen.buttons(
        button(words("zone-button"), tap_id("ask-zone")),
        button(words("announcements-button"), tap_id("announcements")),
    )
    return screen.text(small(words("choices-saved")))


def _choose(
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


def chosen_value(owner: type, name: str, values: list[str]) -> Any:
    """What was picked in the menu of one field, as that field's type."""
    picked = values if name == "channels" else None if values == [AUTOMATIC] else "".join(values)
    try:
        if name == "language" and picked not in (None, *LANGUAGES):
            raise ValueError(picked)
        return parse(owner.__annotations__[name], picked)
    except ValueError:
        raise RefusalError("unknown-choice") from None
