"""The faint traces of the turn before the last, which its reply would otherwise wipe out.

`covered` are the cells that hold a piece or a trace of the last turn.
"""

from collections.abc import Container

from render.pictures.boop import marks
from render.pictures.boop.pieces import figure
from render.pictures.boop.quilt import PATCH, centre
from render.pictures.scene import Scene
from render.pictures.sprites import sprite
from rules.boop import Cell, Turn

_GHOST = 62
"""Too small to be taken for a piece on the bed, or to hide its cell's name."""


def draw_under_pieces(scene: Scene, turn: Turn, covered: Container[Cell]) -> None:
    scene.put(sprite("boop/spotlight", PATCH, "landed", faint=True), *centre(turn.cell))
    for boop in turn.boops:
        if not boop.target:
            at = marks.beside_bed(turn.cell, boop)
            scene.put(sprite("boop/puff", _GHOST, faint=True), *at)
            scene.put(figure(boop.piece, "startled", _GHOST, angle=40, faint=True), *at)
    for cell, piece in turn.graduated:
        if cell not in covered:
            x, y = centre(cell)
            scene.put(figure(piece, "happy", _GHOST, faint=True), x + 8, y + 16)
            scene.put(sprite("boop/cap", 40, angle=-10, faint=True), x + 12, y - 8)


def draw_over_pieces(scene: Scene, turn: Turn, covered: Container[Cell]) -> None:
    """On a covered cell a mark moves to the side, where it hides no face."""
    graduated = dict(turn.graduated)
    for boop in turn.boops:
        aside = boop.source in covered or boop.source in graduated
        arrow = sprite(
            "marks/arrow", 48, "push", angle=marks.heading(turn.cell, boop.source), faint=True
        )
        scene.put(arrow, *marks.along(turn.cell, boop.source, 0.45 if aside else 0.1))
    for cell in graduated:
        if cell in covered:
            x, y = centre(cell)
            scene.put(sprite("boop/cap", 40, angle=-10, faint=True), x + 28, y - 30)
