"""farm's part of a course: the table and the buttons of a real hand."""

from collections.abc import Callable

from cogs.farm.screens import move_button
from cogs.screens.screen import Screen, Viewer
from render import pictures
from render.text import farm as text
from rules.farm import FarmMove, FarmState


def position(screen: Screen, state: FarmState, viewer: Viewer, hint: FarmMove | None) -> None:
    words, view = viewer.words, state.view(0)
    if viewer.sees_pictures():
        screen.picture(pictures.farm_table(view), text.alt_text(view, words))
    else:
        screen.text(text.cards(view, words), text.story(view, words, 0))
    screen.text(f"💡 **{text.move(view, hint, words)}**" if hint else None)


def controls(
    screen: Screen,
    state: FarmState,
    viewer: Viewer,
    hint: FarmMove | None,
    move_id: Callable[[object], str],
    switch_id: Callable[[str], str],
) -> None:
    view = state.view(0)
    screen.buttons(*(move_button(view, m, move_id(m), viewer.words) for m in view.legal_moves()))
