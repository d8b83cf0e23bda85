"""The welcome, and the page behind its **Set up**."""

from datetime import tzinfo

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.course.screens import learn_button
from cogs.screens.choices import AUTOMATIC
from cogs.screens.screen import Screen, button
from cogs.seasons.screens import channel_menu
from render.text import seasons, small
from render.words import LANGUAGES, Words, words_for
from rules.registry import GAMES


def welcome_screen(picture: bytes | None, words: Words) -> Screen:
    screen = Screen(words("help-title"))
    if picture:
        screen.picture(picture, words("welcome-picture"))
    screen.text(*(words(f"help-{game}") for game in GAMES)).text(words("welcome-thanks"))
    return screen.buttons(
        button(words("button-play"), tap_id("play"), ButtonStyle.success),
        learn_button(words),
        button(words("button-setup"), tap_id("setup")),
    )


def setup_screen(
    language: str | None,
    zone: tzinfo,
    channel: int | None,
    now: float,
    words: Words,
    warning: str | None,
) -> Screen:
    languages = {AUTOMATIC: words("set-language.auto")}
    languages |= {each: words_for(each)("language") for each in LANGUAGES}
    chosen = language if language in languages else AUTOMATIC
    screen = Screen(words("setup-title"), words("setup-language"))
    screen.menu(tap_id("setup-language"), words("setup-language"), languages, chosen=chosen)
    screen.text(seasons.zone(zone, now, words))
    screen.buttons(button(words("zone-button"), tap_id("setup-ask-zone")))
    screen.text(words("announcements-button"), small(words("announcements-channel.about")))
    screen.row(channel_menu(tap_id("setup-channel"), channel, words))
    screen.text(warning and f"⚠️ {warning}", small(words("setup-saved")))
    check = button(words("button-setup-check"), tap_id("setup-check"), ButtonStyle.success)
    return screen.buttons(check)
