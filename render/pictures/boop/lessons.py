"""Illustrations for the rules of boop."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from render.pictures.boop import marks
from render.pictures.boop.board import board
from render.pictures.boop.pieces import figure
from render.pictures.boop.quilt import LEFT, PATCH, TOP, centre, patch
from render.pictures.colours import AMBER, CREAM, INK, NAVY, SUNLIGHT
from render.pictures.scene import WIDTH, Box, Scene
from render.pictures.sprites import Sprite, panel, sprite
from rules.boop import BoopState, Cell, Piece, Place
from rules.game import Setup

_CORNER = Box(0, 0, LEFT + 4 * PATCH, TOP + 4 * PATCH)
"""a6 to d3, which is all that fits twice across a phone."""
_INSET = 342, 330
_MARGIN = 12


def place() -> Scene:
    before, move = _position("..../.og./g.../...."), Place(Cell.parse("b4"))
    aiming = board(before)
    aiming.put(patch(move.cell), *centre(move.cell))
    marks.draw_spotlight(aiming, move.cell, "frame")
    aiming.put(figure(Piece.ORANGE_KITTEN, faint=True), *centre(move.cell))
    return _pair(aiming, board(before.apply(move)), leads_to=True)


def block() -> Scene:
    before = _position("..../.G../..gg/....", cats="1 1")
    return _pair(*(_with_blocks(before, Place(Cell.parse("b4"), cat)) for cat in (False, True)))


def graduate() -> Scene:
    before, move = _position("...g/..../oo../...."), Place(Cell.parse("c4"))
    bed = before.bed.changed({move.cell: Piece.ORANGE_KITTEN})
    lined_up = board(replace(before, position=replace(before.position, bed=bed)))
    marks.draw_band(lined_up, bed.lines_of(0)[0], INK)

    grown = Scene(_CORNER.bottom, _CORNER.right)
    x, y = grown.width / 2, grown.height / 2
    grown.fill(CREAM)
    grown.put(panel(400, 400, SUNLIGHT, AMBER, radius=200), x, y)
    for offset in (-96, 0, 96):
        grown.put(figure(Piece.ORANGE_CAT, "happy", 132), x + offset, y - 10)
        grown.put(sprite("boop/cap", 66, angle=-10), x + offset, y - 70)
        grown.put(sprite("marks/sparkle", 36), x + offset, y - 140 + abs(offset) / 4)
    grown.put(sprite("boop/basket", 380, "orange front"), x, y + 50)
    return _pair(lined_up, grown, leads_to=True)


def win() -> Scene:
    line = _position("O..g/.O../..../G...", cats="3 1").apply(Place(Cell.parse("c4"), cat=True))
    eight = _position("OO.O/OO.O/..../O...", cats="8 0").apply(Place(Cell.parse("c3"), cat=True))
    return _pair(board(line), board(eight))


LESSONS: dict[str, Callable[[], Scene]] = {
    "boop-place": place,
    "boop-block": block,
    "boop-graduate": graduate,
    "boop-win": win,
}


def _position(corner: str, cats: str = "0 0") -> BoopState:
    bed = "/".join(row.ljust(6, ".") for row in [*corner.split("/"), "", ""])
    return BoopState.start(Setup("standard", position=f"{bed} o {cats}"))


def _with_blocks(before: BoopState, move: Place) -> Scene:
    """The board after a move, with a cross towards each neighbour that stayed."""
    after = before.apply(move)
    scene = board(after)
    for cell, _ in after.bed.pieces():
        if max(abs(cell.file - move.cell.file), abs(cell.rank - move.cell.rank)) == 1:
            scene.put(sprite("marks/barred", 38), *marks.along(move.cell, cell, -0.45))
    return scene


def _pair(left: Scene, right: Scene, *, leads_to: bool = False) -> Scene:
    width, height = _INSET
    scene = Scene(height + 2 * _MARGIN)
    scene.fill(NAVY)
    for part, x in ((left, _MARGIN), (right, WIDTH - _MARGIN - width)):
        inset = part.paint(_CORNER).resize(_INSET, Image.Resampling.HAMMING).convert("RGBA")
        inset.putalpha(panel(width, height, CREAM).rgba().getchannel("A"))
        scene.paste(Sprite(inset), x, _MARGIN)
    if leads_to:
        scene.put(sprite("marks/arrow", 72, "plain"), WIDTH / 2 - 8, scene.height - 60)
    return scene
