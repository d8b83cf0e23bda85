"""The bedroom, and where each cell lies in it."""

from collections.abc import Iterable
from functools import cache

from PIL import Image

from render.pictures.colours import CREAM, FADED, NAVY
from render.pictures.scene import WIDTH, Box, Point, Scene, Stamp
from render.pictures.sprites import Sprite, drawing, sprite
from rules.boop import CELLS, SIZE, Cell
from rules.boop.bed import FILES

HEIGHT = 768
PATCH = 96
LEFT, TOP = 72, 56

_MARGIN = 56
_HEM = 6
_SEAMS = range(TOP, TOP + SIZE * PATCH + 1, PATCH)
"""Above and below each rank."""
_COLUMNS = range(LEFT, LEFT + SIZE * PATCH + 1, PATCH)
_PRINTS = ("rose", "mint", "lilac", "sky")


def centre(cell: Cell) -> Point:
    return LEFT + PATCH * (cell.file + 0.5), TOP + PATCH * (SIZE - cell.rank - 0.5)


def patch(cell: Cell) -> Sprite:
    """Plain and printed cloths alternate as on a chessboard, which shows up the diagonals."""
    plain = (cell.file + cell.rank) % 2
    cloth = "cream" if plain else _PRINTS[(cell.file // 2 * 2 + cell.rank) % len(_PRINTS)]
    return sprite("boop/patch", PATCH, cloth)


@cache
def bedroom() -> Sprite:
    """The empty bed, with coordinates on its border and a name on every patch."""
    scene = Scene(HEIGHT)
    scene.lay(Sprite(drawing("boop/bedroom", WIDTH)))
    for cell in CELLS:
        x, y = centre(cell)
        scene.put(patch(cell), x, y)
        scene.write(str(cell), x - 22, y - 27, 19, FADED)
    for index in range(SIZE):
        x, y = centre(Cell(index, index))
        file, rank = FILES[index], index + 1
        scene.write(file, x, TOP + SIZE * PATCH + 17, 26, CREAM)
        scene.write(rank, LEFT - 18, y, 26, CREAM)
        scene.write(rank, WIDTH - LEFT + 18, y, 26, CREAM)
    return Sprite(scene.paint())


def empty_bed(taken: Iterable[Cell]) -> Scene:
    """The bedroom, less the names of the cells that are taken."""
    scene = Scene(HEIGHT, seams=_SEAMS, columns=_COLUMNS)
    scene.lay(bedroom())
    for cell in taken:
        scene.put(patch(cell), *centre(cell))
    return scene


def outline_middle(scene: Scene) -> None:
    """The square whose cells are buttons."""
    left, top, side = LEFT + PATCH - _HEM // 2, TOP + PATCH - _HEM // 2, (SIZE - 2) * PATCH
    for offset in (0, side):
        scene.lay(_bar(side + _HEM, _HEM), left, top + offset)
        scene.lay(_bar(_HEM, side + _HEM), left + offset, top)


def widened(scene: Scene) -> Scene:
    """With more of the floor on both sides."""
    margins = [Stamp(_floor(), left, 0) for left in (0, _MARGIN + scene.width)]
    moved = [Stamp(each, left + _MARGIN, top) for each, left, top in scene.stamps]
    columns = [_MARGIN + each for each in scene.columns]
    return Scene(scene.height, scene.width + 2 * _MARGIN, [*margins, *moved], scene.seams, columns)


@cache
def _bar(width: int, height: int) -> Sprite:
    return Sprite(Image.new("RGB", (width, height), NAVY))


@cache
def _floor() -> Sprite:
    """The bedroom's first column of pixels, drawn out."""
    column = bedroom().image.crop(Box(0, 0, 1, HEIGHT))
    return Sprite(column.resize((_MARGIN, HEIGHT), Image.Resampling.NEAREST))
