"""What is drawn round the pieces: arrows, bands through groups, and numbers."""

from functools import cache
from math import atan2, degrees, hypot

from PIL import Image

from render.pictures.boop.pieces import OFF_BED, figure
from render.pictures.boop.quilt import PATCH, centre
from render.pictures.colours import BLUE, GREEN, INK, PURPLE, RED, SUNLIGHT, WHITE
from render.pictures.scene import Point, Scene
from render.pictures.sprites import Sprite, panel, shapes, sprite
from rules.boop import Boop, Cell, Group

_GROUP_COLOURS = (RED, BLUE, GREEN, PURPLE)
_HIGHEST_FALL = 42
"""The headboard is low, and a piece that fell any further over it would leave the picture."""


def along(placed: Cell, pushed: Cell, cells: float) -> Point:
    """The point that many cells beyond `pushed`, going straight away from `placed`."""
    (x0, y0), (x1, y1) = centre(placed), centre(pushed)
    return x1 + (x1 - x0) * cells, y1 + (y1 - y0) * cells


@cache
def heading(placed: Cell, pushed: Cell) -> int:
    """The direction of a push, in degrees."""
    return round(degrees(atan2(pushed.rank - placed.rank, pushed.file - placed.file)))


def beside_bed(placed: Cell, boop: Boop, progress: float = 1) -> Point:
    """Where a piece is that falls off."""
    x, y = along(placed, boop.source, 0.86 * progress)
    return x, max(y, _HIGHEST_FALL)


def draw_arrow(scene: Scene, placed: Cell, pushed: Cell, cells: float, variant: str) -> None:
    angle = heading(placed, pushed)
    scene.put(sprite("marks/arrow", 60, variant, angle=angle), *along(placed, pushed, cells))


def draw_spotlight(scene: Scene, cell: Cell, variant: str = "landed") -> None:
    scene.put(sprite("boop/spotlight", PATCH, variant), *centre(cell))


def draw_fall(scene: Scene, placed: Cell, boop: Boop, progress: float = 1) -> None:
    """A piece that tumbles over the edge."""
    spin = 1 if boop.source.file < placed.file else -1
    angle = spin * 20 * round(2 * progress)
    tumbling = figure(boop.piece, "startled", OFF_BED, angle=angle)
    x, y = beside_bed(placed, boop, progress)
    if progress == 1:
        scene.put(sprite("boop/puff", 80), x, y)
    scene.put(tumbling, x, y)


def draw_band(scene: Scene, group: Group, edge: str, fill: str = "", radius: int = 46) -> None:
    """A loop round a group."""
    (x0, y0), (x1, y1) = centre(group[0]), centre(group[-1])
    for colour, filled in ((fill, True), (edge, False)):
        if colour:
            loop = _loop(round(x1 - x0), round(y1 - y0), radius, colour, filled=filled)
            scene.put(loop, (x0 + x1) / 2, (y0 + y1) / 2)


def draw_winning_line(scene: Scene, line: Group) -> None:
    draw_band(scene, line, INK, SUNLIGHT, radius=52)


def draw_choices(scene: Scene, groups: list[Group]) -> None:
    """Loop each line. Lines that overlap end to end get loops of different widths."""
    for index, group in enumerate(groups):
        if len(group) > 1:
            first = group[0]
            order = first.rank if first.file == group[-1].file else first.file
            draw_band(scene, group, _colour(index, group), radius=46 - 8 * (order % 2))


def number_choices(scene: Scene, groups: list[Group]) -> None:
    """A line's number sits on the end where it begins; a single piece's at its top right."""
    for index, group in enumerate(groups):
        x, y = centre(group[0])
        if len(group) > 1:
            step = hypot(group[1].file - group[0].file, group[1].rank - group[0].rank)
            x, y = along(group[1], group[0], 44 / PATCH / step)
        else:
            x, y = x + 30, y - 32
        radius = 19 if len(group) > 1 else 9
        scene.put(panel(38, 38, _colour(index, group), WHITE, radius=radius), x, y)
        scene.write(index + 1, x, y, 22 if index < 9 else 18, WHITE)


def _colour(index: int, group: Group) -> str:
    return _GROUP_COLOURS[index % len(_GROUP_COLOURS)] if len(group) > 1 else INK


@cache
def _loop(dx: int, dy: int, radius: int, colour: str, *, filled: bool) -> Sprite:
    return Sprite(_stencil(dx, dy, radius, filled=filled), colour)


@cache
def _stencil(dx: int, dy: int, radius: int, *, filled: bool) -> Image.Image:
    long, across = hypot(dx, dy) + 2 * radius, 2 * radius
    width, height = abs(dx) + across + 6, abs(dy) + across + 6
    place = f"translate({width / 2} {height / 2}) rotate({degrees(atan2(dy, dx))})"
    box = f'x="{-long / 2}" y="{-radius}" width="{long}" height="{across}" rx="{radius}"'
    paint = "" if filled else 'fill="none" stroke="black" stroke-width="5"'
    image = shapes(width, height, f'<rect {box} transform="{place}" {paint}/>')
    return image.getchannel("A")
