"""Asking which time an organiser meant. The question's buttons hold the command's other options."""

from typing import Any

from cogs.core.context import Context
from cogs.core.taps import tap_id
from cogs.screens.screen import Screen, button
from cogs.screens.times import time_question
from play.refusal import RefusalError
from play.tournaments.service import TournamentOptions
from play.typed.times import AmbiguousTimeError
from render.words import Words

_CANCEL = tap_id("never-mind", "")
"""The tournament's name follows, since a time's own id has no room for it."""


def question(
    error: AmbiguousTimeError, options: TournamentOptions, latest: int, words: Words
) -> Screen:
    """`latest` is the id of the channel's latest tournament, by which a second tap is known."""

    def custom_id(moment: int) -> str:
        terms = options.game, options.format, options.pace, options.repeat
        return tap_id("tournament-at", moment, latest, *terms)

    cancel = button(words("when-question.cancel"), _CANCEL + (options.name or ""))
    return time_question(error, custom_id, words).buttons(cancel)


def name_asked_for(ctx: Context) -> str:
    parts: list[Any] = list(ctx.tapped.components if ctx.tapped else ())
    for part in parts:
        parts += getattr(part, "children", ())
        if (custom_id := getattr(part, "custom_id", None) or "").startswith(_CANCEL):
            return custom_id.removeprefix(_CANCEL)
    raise RefusalError("time-answered")
