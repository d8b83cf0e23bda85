"""Who was ahead in a game, and how a rating or a grade has gone."""

from collections.abc import Sequence
from math import ceil, dist, floor

from render.pictures import colours
from render.pictures.boop.pieces import OFF_BED, figure
from render.pictures.colours import CREAM, FADED, INK, NAVY, RED, SKY, WHITE
from render.pictures.scene import WIDTH, Box, Point, Scene
from render.pictures.sprites import Sprite, panel, shapes, sprite
from rules.boop import Piece

PALETTE = "boop"
"""The game whose palette the charts of every game use: its specimens include one."""

_HEIGHT = 380
PLOT = Box(112, 36, 676, 316)
_BADGE = 40
_LOW_HEIGHT = 300
_LOW_PLOT = Box(96, 48, 660, 252)


def advantage(chances: Sequence[float], marks: Sequence[int]) -> Scene:
    """The area is orange above the middle line, where orange leads, and grey below it."""
    points = _plot(chances or [0.5], 0, 1)
    left, top, right, bottom = PLOT
    middle = (top + bottom) / 2
    area = f"{left},{middle} {_list(points)} {right},{middle}"
    orange = "o", top, colours.PEACH, colours.ORANGE_FUR
    grey = "g", middle, colours.LILAC, colours.GREY_FUR
    halves = "".join(
        f'<clipPath id="{name}"><rect y="{y}" width="{WIDTH}" height="{middle - top}"/></clipPath>'
        f'<rect x="{left}" y="{y}" width="{right - left}" height="{middle - top}" fill="{pale}"/>'
        f'<polygon points="{area}" fill="{coat}" clip-path="url(#{name})"/>'
        for name, y, pale, coat in (orange, grey)
    )
    turning = [points[index] for index in marks]
    badges = _badge_places(turning, middle)
    stems = "".join(_line([*ends], RED) for ends in zip(turning, badges, strict=True))

    scene = background(halves + gridline(middle, INK) + _line(points, INK) + stems)
    scene.put(figure(Piece.ORANGE_CAT, size=OFF_BED), 62, (top + middle) / 2)
    scene.put(figure(Piece.GREY_CAT, size=OFF_BED), 62, (middle + bottom) / 2)
    _number_axis(scene, points, len(chances), first=0)
    for point in turning:
        scene.put(panel(16, 16, WHITE, radius=8), *point)
    for number, badge in enumerate(badges, 1):
        scene.put(panel(_BADGE, _BADGE, RED, WHITE, radius=_BADGE // 2), *badge)
        scene.write(number, *badge, 22, WHITE)
    return scene


def rating(ratings: Sequence[int]) -> Scene:
    """A star marks the present rating."""
    step = _round_step(max(max(ratings) - min(ratings), 40) / 4)
    low, high = floor((min(ratings) - 1) / step) * step, ceil((max(ratings) + 1) / step) * step
    levels = {level: height_of(level, low, high) for level in range(low, high + 1, step)}
    points = _plot(ratings, low, high)
    area = f"{PLOT.left},{PLOT.bottom} {_list(points)} {PLOT.right},{PLOT.bottom}"
    gridlines = "".join(gridline(y, FADED) for y in levels.values())
    scene = background(f'<polygon points="{area}" fill="{SKY}"/>{gridlines}{_line(points, NAVY)}')
    for level, y in levels.items():
        scene.write(str(level).replace("-", "–"), 60, y, 22)
    _number_axis(scene, points, len(ratings), first=1)
    if 1 < len(ratings) <= 30:
        for point in points:
            scene.put(panel(16, 16, WHITE, NAVY, radius=8), *point)
    scene.put(sprite("marks/star", 36), *points[-1])
    return scene


def grades(values: Sequence[int], landmarks: Sequence[int]) -> Scene:
    """A low chart, up to the next landmark. The present grade is in a badge."""
    high = min((each for each in landmarks if each > max(values)), default=max(*values, 2))
    left, _, right, bottom = _LOW_PLOT
    points = _plot(values, 1, high, _LOW_PLOT)
    heights = {each: height_of(each, 1, high, _LOW_PLOT) for each in landmarks if each <= high}
    area = f'<polygon points="{left},{bottom} {_list(points)} {right},{bottom}" fill="{SKY}"/>'
    gridlines = "".join(gridline(y, FADED, _LOW_PLOT) for y in heights.values())
    scene = background(area + gridlines + _line(points, NAVY), _LOW_HEIGHT)
    for landmark, y in heights.items():
        scene.write(landmark, 52, y, 30)
    for point in points[:-1] if len(values) > 1 else ():
        scene.put(panel(14, 14, WHITE, NAVY, radius=7), *point)
    scene.put(panel(68, 68, NAVY, WHITE, radius=34), *points[-1])
    scene.write(values[-1], *points[-1], 32, WHITE)
    return scene


def _badge_places(points: list[Point], middle: float) -> list[Point]:
    """Above or below each point, whichever is towards the middle, and clear of everything else."""
    places: list[Point] = []
    for x, y in points:
        step = 4 if y < middle else -4
        while any(dist((x, y), other) < _BADGE + 2 for other in points + places):
            y += step
        places.append((x, y))
    return places


def height_of(value: float, low: float, high: float, plot: Box = PLOT) -> float:
    return plot.bottom - (plot.bottom - plot.top) * (value - low) / (high - low)


def _plot(values: Sequence[float], low: float, high: float, plot: Box = PLOT) -> list[Point]:
    """A single value becomes a level line."""
    values = [*values, *values] if len(values) == 1 else values
    pitch = (plot.right - plot.left) / (len(values) - 1)
    return [(plot.left + pitch * i, height_of(v, low, high, plot)) for i, v in enumerate(values)]


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50... that is large enough."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))


def _number_axis(scene: Scene, points: list[Point], count: int, first: int) -> None:
    step = _round_step(count / 8)
    for number, (x, _) in enumerate(points[len(points) - count :], first):
        if number % step == 0:
            scene.write(number, x, PLOT.bottom + 28, 22, FADED)


def background(elements: str, height: int = _HEIGHT) -> Scene:
    """The background of a chart, with these SVG elements on it."""
    scene = Scene(height)
    sheet = (
        f'<rect width="{WIDTH}" height="{height}" fill="{NAVY}"/>'
        f'<rect x="8" y="8" width="{WIDTH - 16}" height="{height - 16}" rx="16" fill="{CREAM}"/>'
    )
    scene.paste(Sprite(shapes(WIDTH, height, sheet + elements)))
    return scene


def _list(points: list[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _line(points: list[Point], colour: str) -> str:
    width = 5 if len(points) < 80 else 3
    return (
        f'<polyline points="{_list(points)}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
    )


def gridline(y: float, colour: str, plot: Box = PLOT) -> str:
    """A dashed line across the plot, as an SVG element."""
    stitches = f'stroke="{colour}" stroke-width="2" stroke-dasharray="5 9"'
    return f'<path d="M{plot.left} {y}H{plot.right}" {stitches}/>'
