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
MARGIN = 56
"""The floor that a wide picture adds on each side."""

_HEM = 6
_SEAMS = (*range(TOP, TOP + SIZE * PATCH + 1, PATCH), 678)
"""Above and below each rank, and above what waits in the baskets."""
_INSIDE = Box(_HEM // 2, _HEM // 2, PATCH - _HEM // 2, PATCH - _HEM // 2)
"""The part of a patch that the middle's outline never covers."""
_PRINTS = ("rose", "mint", "lilac", "sky")


@cache
def centre(cell: Cell) -> Point:
    return LEFT + PATCH * (cell.file + 0.5), TOP + PATCH * (SIZE - cell.rank - 0.5)


def patch(cell: Cell) -> Sprite:
    """Plain and printed cloths alternate as on a chessboard, which shows up the diagonals."""
    plain = (cell.file + cell.rank) % 2
    cloth = "cream" if plain else _PRINTS[(cell.file // 2 * 2 + cell.rank) % len(_PRINTS)]
    return sprite("boop/patch", PATCH, cloth)


@cache
def bedroom(*, mark_middle: bool) -> Sprite:
    """The empty bed, with coordinates on its border, a name on every patch, and the margins."""
    scene, room = Scene(HEIGHT, margin=MARGIN), drawing("boop/bedroom", WIDTH)
    floor = room.resize((WIDTH + 2 * MARGIN, HEIGHT), Image.Resampling.NEAREST, (0, 0, 1, HEIGHT))
    scene.paste(Sprite(floor), -MARGIN)
    scene.paste(Sprite(room))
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
    if mark_middle:
        _outline_middle(scene)
    return Sprite(scene.paint())


def warm_up() -> None:
    bedroom(mark_middle=True)


def empty_bed(taken: Iterable[Cell], *, mark_middle: bool) -> Scene:
    """The bedroom, less the names of the cells that are taken."""
    scene = Scene(HEIGHT, seams=_SEAMS)
    scene.paste(bedroom(mark_middle=mark_middle), -MARGIN)
    scene.stamps += map(_name_cover, taken)
    return scene


@cache
def _name_cover(cell: Cell) -> Stamp:
    """Larger than a kitten, so that one tile serves that kitten on every patch of this cloth."""
    left, top = (round(each) - PATCH // 2 for each in centre(cell))
    return Stamp(_inside(patch(cell)), left + _INSIDE.left, top + _INSIDE.top)


@cache
def _inside(cloth: Sprite) -> Sprite:
    return Sprite(cloth.image.crop(_INSIDE))


def _outline_middle(scene: Scene) -> None:
    """The square whose cells are buttons."""
    left, top, side = LEFT + PATCH - _HEM // 2, TOP + PATCH - _HEM // 2, (SIZE - 2) * PATCH
    for offset in (0, side):
        scene.paste(Sprite(Image.new("RGB", (side + _HEM, _HEM), NAVY)), left, top + offset)
        scene.paste(Sprite(Image.new("RGB", (_HEM, side + _HEM), NAVY)), left + offset, top)
