"""The bedroom, and where each cell lies in it."""

from functools import cache

from render.pictures.scene import WIDTH, Point, Scene
from render.pictures.sprites import CREAM, Sprite, drawing, sprite
from rules.boop import CELLS, SIZE, Cell

HEIGHT = 856
PATCH = 96
LEFT, TOP = 72, 104

_PRINTS = ("rose", "mint", "lilac", "sky")
_THREAD = "#85738c"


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
        scene.write(str(cell), x - 21, y - 26, 21, _THREAD)
    for index in range(SIZE):
        x, y = centre(Cell(index, index))
        file, rank = str(Cell(index, index))
        scene.write(file, x, TOP + SIZE * PATCH + 19, 27, CREAM)
        scene.write(rank, LEFT - 18, y, 27, CREAM)
        scene.write(rank, WIDTH - LEFT + 18, y, 27, CREAM)
    return scene.flatten()
