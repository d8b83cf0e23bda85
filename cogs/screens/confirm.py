"""Asking before something that cannot be undone."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import Screen, button
from render.words import Words


def confirm_screen(key: str, custom_id: str, words: Words, subject: str | None = None) -> Screen:
    return Screen(subject, words(key)).buttons(
        button(words(f"{key}.confirm"), custom_id, ButtonStyle.danger),
        button(words(f"{key}.keep"), tap_id("never-mind")),
    )
