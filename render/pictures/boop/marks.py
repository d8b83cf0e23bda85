"""What is drawn round the pieces: arrows, bands through groups, and numbers."""

from functools import cache
from math import atan2, degrees, hypot

from render.pictures.boop.pieces import OFF_BED, figure
from render.pictures.boop.quilt import PATCH, centre
from render.pictures.scene import Point, Scene
from render.pictures.sprites import WHITE, Sprite, panel, shapes, sprite
from rules.boop import Boop, Cell, Group

_GROUP_COLOURS = ("#c9304f", "#2468c9", "#1b8553", "#8a45c2")


def along(placed: Cell, pushed: Cell, cells: float) -> Point:
    """The point that many cells beyond `pushed`, going straight away from `placed`."""
    (x0, y0), (x1, y1) = centre(placed), centre(pushed)
    return x1 + (x1 - x0) * cells, y1 + (y1 - y0) * cells


def draw_arrow(scene: Scene, placed: Cell, pushed: Cell, cells: float, variant: str) -> None:
    angle = round(degrees(atan2(pushed.rank - placed.rank, pushed.file - placed.file)))
    scene.put(sprite("marks/arrow", 60, variant, angle=angle), *along(placed, pushed, cells))


def draw_fall(scene: Scene, placed: Cell, boop: Boop, progress: float = 1) -> None:
    """A piece that tumbles over the edge."""
    spin = 1 if boop.source.file < placed.file else -1
    angle = spin * 20 * round(2 * progress)
    tumbling = figure(boop.piece, "startled", OFF_BED, angle=angle)
    scene.put(tumbling, *along(placed, boop.source, 0.86 * progress))


def draw_band(scene: Scene, group: Group, edge: str, fill: str = "none", radius: int = 43) -> None:
    """A loop round a line or a single cell."""
    (x0, y0), (x1, y1) = centre(group[0]), centre(group[-1])
    scene.put(
        _band(round(x1 - x0), round(y1 - y0), edge, fill, radius), (x0 + x1) / 2, (y0 + y1) / 2
    )


def draw_offers(scene: Scene, groups: list[Group]) -> None:
    """Loop each group. Lines that overlap end to end get loops of different widths."""
    for index, group in enumerate(groups):
        first = group[0]
        order = first.rank if first.file == group[-1].file else first.file
        radius = 46 - 7 * (order % 2) if len(group) > 1 else 42
        draw_band(scene, group, _colour(index, group), radius=radius)


def number_offers(scene: Scene, groups: list[Group]) -> None:
    """A line's number sits on the end where it begins; a single piece's at its top right."""
    for index, group in enumerate(groups):
        x, y = centre(group[0])
        if len(group) > 1:
            step = hypot(group[1].file - group[0].file, group[1].rank - group[0].rank)
            x, y = along(group[1], group[0], 44 / PATCH / step)
        else:
            x, y = x + 31, y - 31
        scene.put(panel(40, 40, _colour(index, group), WHITE, radius=20), x, y)
        scene.write(index + 1, x, y, 22 if index < 9 else 18, WHITE)


def _colour(index: int, group: Group) -> str:
    return _GROUP_COLOURS[index % len(_GROUP_COLOURS)] if len(group) > 1 else "#46507f"


@cache
def _band(dx: int, dy: int, edge: str, fill: str, radius: int) -> Sprite:
    width, height, length = abs(dx) + PATCH + 4, abs(dy) + PATCH + 4, hypot(dx, dy)
    place = f"translate({width / 2} {height / 2}) rotate({degrees(atan2(dy, dx))})"
    box = f'x="{-length / 2 - radius}" y="{-radius}" width="{length + 2 * radius}" height="{2 * radius}"'
    paint = f'fill="{fill}" stroke="{edge}" stroke-width="5"'
    return Sprite(shapes(width, height, f'<rect {box} rx="{radius}" transform="{place}" {paint}/>'))
