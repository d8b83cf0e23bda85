"""boop's part of a course: the board and the grid of a real game."""

from collections.abc import Callable
from dataclasses import replace

from cogs.boop.controls import move_controls
from cogs.boop.screens import diagram
from cogs.screens.screen import Button, Screen, Viewer
from render.text import boop as text
from rules.boop import BoopState, Place


def position(screen: Screen, state: BoopState, viewer: Viewer, hint: Place | None) -> None:
    screen.framed = False  # As with the grid, so that the board keeps its size after a move.
    diagram(screen, None, state, viewer, hint, wide=True)
    if not viewer.sees_pictures():
        screen.text(text.turn(state.last, viewer.words))


def controls(
    screen: Screen,
    state: BoopState,
    viewer: Viewer,
    hint: Place | None,
    move_id: Callable[[object], str],
    switch_id: Callable[[str], str],
) -> Button | None:
    if hint:
        viewer = replace(viewer, mode="cat" if hint.cat else "kitten")
    return move_controls(screen, state, viewer, move_id, switch_id, suggestion=hint)
