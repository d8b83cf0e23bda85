"""A step of a course, what a move made of it, and the way on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any, Protocol

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, Viewer, button, with_fallbacks
from cogs.tables.options import packed
from play.course.steps import Step, course_of, courses
from play.tables.drafts import TableOptions
from render.text import dotted, small
from render.words import Words
from rules.game import State
from rules.level import Level
from rules.registry import GAMES


class CourseUI(Protocol):
    """One game's part of a step's screen. `hint` is a right move to point out, or `None`."""

    def position(self, screen: Screen, state: Any, viewer: Viewer, hint: Any) -> None:
        """Add the position, with what the last move did."""

    def controls(
        self,
        screen: Screen,
        state: Any,
        viewer: Viewer,
        hint: Any,
        move_id: Callable[[object], str],
        switch_id: Callable[[str], str],
    ) -> Button | None:
        """Add the ways to move that a real game has. Returns any button that belongs below."""


def learn_button(words: Words) -> Button:
    """It opens the courses privately, from any message."""
    return button(words("button-learn"), tap_id("learn"), ButtonStyle.primary)


def try_button(game: str, page: str, words: Words) -> Button | None:
    if not (game in courses() and (step := course_of(game).for_page(page))):
        return None
    return button(words("button-try-it"), _step_id(game, step), ButtonStyle.primary)


def choice_screen(words: Words) -> Screen:
    screen = Screen(words("course-title"))
    for game, course in courses().items():
        begin = button(words(f"game-{game}"), _step_id(game, course.steps[0]), ButtonStyle.primary)
        screen.text(words(f"help-{game}")).buttons(begin)
    return screen


@with_fallbacks
def step_screen(game: str, step: Step, viewer: Viewer, *, hinted: bool) -> Screen:
    words, ui = viewer.words, _ui(game)
    hint = GAMES[game].parse_move(step.answer) if hinted else None
    screen = Screen(_heading(game, step, words), f"**{words(f'step-{game}-{step.name}')}**")
    ui.position(screen, step.start, viewer, hint)
    move_id = partial(tap_id, "learn-move", game, step.name, viewer.mode)
    switch_id = partial(_step_id, game, step, 0)
    switch = ui.controls(screen, step.start, viewer, hint, move_id, switch_id)
    help_me = button(words("button-hint"), _step_id(game, step, 1, viewer.mode, "hint"))
    return screen.buttons(switch, None if hinted else help_me)


@with_fallbacks
def result_screen(game: str, step: Step, after: State, viewer: Viewer, *, right: bool) -> Screen:
    words, task = viewer.words, f"step-{game}-{step.name}"
    screen = Screen(_heading(game, step, words), f"**{words(task)}**")
    _ui(game).position(screen, after, viewer, None)
    if not right:
        again = _step_id(game, step, 0, viewer.mode)
        return screen.text(words("course-wrong")).buttons(
            button(words("button-try-again"), again, ButtonStyle.primary),
            button(words("button-hint"), _step_id(game, step, 1, viewer.mode)),
        )
    screen.text(f"✅ {words(f'{task}.done')}")
    if following := course_of(game).after(step):
        onward = button(words("button-next-step"), _step_id(game, following), ButtonStyle.success)
        return screen.buttons(onward)
    return screen.text(words("course-over")).buttons(*_first_games(game, words))


def _first_games(game: str, words: Words) -> list[Button]:
    """Where a match has a length, it is the shortest."""
    short = TableOptions(game, target=1)
    alone = tap_id("begin", packed(replace(short, computer=Level.ADAPTIVE)))
    return [
        button(words("button-play-computer"), alone, ButtonStyle.success),
        button(words("hotseat", players=2), tap_id("begin", packed(replace(short, hotseat=True)))),
    ]


def _heading(game: str, step: Step, words: Words) -> str | None:
    steps = course_of(game).steps
    number = steps.index(step) + 1 if step in steps else None
    place = words("course-step", step=number, steps=len(steps)) if number else None
    return small(dotted(words(f"game-{game}"), place))


def _step_id(game: str, step: Step, *rest: object) -> str:
    return tap_id("learn-step", game, step.name, *rest)


def _ui(game: str) -> CourseUI:
    return import_module(f"cogs.course.{game}")
