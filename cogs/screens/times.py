"""Showing how a typed time was read, before anything is done by it."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from cogs.screens.screen import Screen, button
from play.typed.times import AmbiguousTimeError, exact
from render.text import seasons, small, times
from render.words import Words


def time_suggestions(moments: Iterable[int], now: datetime, words: Words) -> dict[str, str]:
    """For autocomplete: each exact time, with its label."""
    return {exact(moment): times.in_full(moment, now, words) for moment in moments}


def time_question(
    error: AmbiguousTimeError, custom_id: Callable[[int], str], words: Words
) -> Screen:
    """A button for each reading. `custom_id` makes its id from its Unix time."""
    now = error.now
    shown = {each: datetime.fromtimestamp(each, now.tzinfo) for each in error.moments}
    labels = [times.day_and_time(local, words) for local in shown.values()]
    screen = Screen(
        words("when-question" if len(shown) > 1 else "when-question.one"),
        *(f"- {times.in_full(moment, now, words)}" for moment in shown),
    ).text(small(seasons.zone(now.tzinfo or UTC, now.timestamp(), words)))
    for (moment, local), label in zip(shown.items(), labels, strict=True):
        repeated = f" {times.offset(local)}" if labels.count(label) > 1 else ""
        screen.buttons(button(label + repeated, custom_id(moment)))
    return screen
