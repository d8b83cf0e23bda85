"""The buttons by which a boop move is made, in a game or outside one.

A message has no room for 36 buttons. So the middle of the bed, where most pieces go, is a grid of
16, and the edge is a menu.
"""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from cogs.screens.screen import Button, Screen, Viewer, button
from render.text import emoji, names
from rules.boop import BOOP, CELLS, MIDDLE, BoopMove, BoopView, Cell, Graduate, Piece, Place

_ACROSS = 4
"""Buttons in a row. A fifth would wrap on a phone that is 320 px wide."""
_EDGE = {cell: str(cell) for cell in CELLS if cell not in MIDDLE}
_NOTATION = {(cell, cat): str(Place(cell, cat)) for cell in CELLS for cat in (False, True)}


def move_controls(
    screen: Screen,
    view: BoopView,
    viewer: Viewer,
    move_id: Callable[[object], str],
    switch_id: Callable[[str], str],
    *,
    suggestion: BoopMove | None = None,
    enabled: bool = True,
) -> Button | None:
    """Add at most 22 components. Returns the switch between kitten and cat, for the caller's row.

    `move_id` is given a button's move, or a letter for the menu, whose values are moves:
    `moving.notation` reads either. `switch_id` is given the next `Viewer.mode`.
    """
    screen.framed = False
    if view.position.choosing:
        _in_rows(screen, _groups(view, move_id, suggestion, enabled=enabled))
        return None
    words, cat, suggested = viewer.words, places_cat(view, viewer.mode), str(suggestion)

    def cell_button(cell: Cell) -> Button:
        move, standing = _NOTATION[cell, cat], view.bed[cell]
        return button(
            None,  # With no label, all are equally wide.
            move_id(move),
            ButtonStyle.success if move == suggested else _style(cat=cat and not standing),
            enabled=enabled and not standing,
            emoji=emoji.piece(standing) if standing else emoji.patch(cell),
        )

    _in_rows(screen, [cell_button(cell) for cell in MIDDLE])
    screen.menu(
        move_id("C" if cat else "K"),
        f"{BOOP.badges[view.turn]} {words('menu-cat' if cat else 'menu-kitten')}",
        {_NOTATION[cell, cat]: name for cell, name in _EDGE.items() if not view.bed[cell]},
        enabled=enabled,
    )
    if not (enabled and view.has_both_kinds):
        return None
    other, sign = "kitten" if cat else "cat", emoji.piece(Piece.of(view.turn, cat=not cat))
    return button(words(f"button-{other}"), switch_id(other), _style(cat=not cat), emoji=sign)


def places_cat(view: BoopView, mode: str | None) -> bool:
    """The player's choice counts only while their basket holds both kinds."""
    if view.has_both_kinds:
        return mode == "cat"
    return view.position.pool(Piece.of(view.turn, cat=True)) > 0


def _groups(
    view: BoopView, move_id: Callable[[object], str], suggestion: BoopMove | None, *, enabled: bool
) -> list[Button]:
    """Numbered as in the picture."""
    return [
        button(
            f"{number}. {names.cells(move.cells)}",
            move_id(move),
            ButtonStyle.success if move == suggestion else ButtonStyle.primary,
            enabled=enabled,
        )
        for number, move in enumerate(map(Graduate, view.position.groups()), 1)
    ]


def _style(*, cat: bool) -> ButtonStyle:
    return ButtonStyle.primary if cat else ButtonStyle.secondary


def _in_rows(screen: Screen, buttons: Sequence[Button]) -> None:
    for start in range(0, len(buttons), _ACROSS):
        screen.buttons(*buttons[start : start + _ACROSS])
