"""A bar for each week's share of right answers."""

from collections.abc import Sequence
from typing import NamedTuple

from render.pictures.charts import PLOT, background, gridline, height_of
from render.pictures.colours import FADED, GOLD, INK, MINT
from render.pictures.scene import Scene
from render.pictures.sprites import sprite

_MOST_WEEKS = 12
_WIDEST_BAR = 72
_TOP_OF_SCALE = 108
"""In per cent: there must be room for a star on a full bar."""


class _Week(NamedTuple):
    number: int
    right: int = 0
    asked: int = 0


def scene(weeks: Sequence[tuple[int, int, int]]) -> Scene:
    """A week without a mistake is gold and has a star. A week with no answers has no bar."""
    shown = _with_gaps([_Week(*week) for week in weeks])[-_MOST_WEEKS:]
    pitch = (PLOT.right - PLOT.left) / max(len(shown), 1)
    places = [(week, PLOT.left + pitch * (index + 0.5)) for index, week in enumerate(shown)]
    width = min(pitch - 10, _WIDEST_BAR)
    bars = "".join(_bar(week, x, width) for week, x in places if week.asked)
    levels = {percent: _height(percent) for percent in (0, 50, 100)}

    chart = background("".join(gridline(y, FADED) for y in levels.values()) + bars)
    for percent, y in levels.items():
        chart.write(f"{percent}%", 62, y, 24)
    for week, x in places:
        chart.write(week.number, x, PLOT.bottom + 28, 24, INK if week.asked else FADED)
        if week.asked and week.right == week.asked:
            chart.put(sprite("marks/star", 36), x, levels[100] - 18)
    return chart


def _with_gaps(weeks: Sequence[_Week]) -> list[_Week]:
    """Add the weeks that the numbers skip. Without the year, a skipped 53rd week is unknown."""
    filled: list[_Week] = []
    for week in weeks:
        if not (1 <= week.number <= 53 and 0 <= week.right <= week.asked):
            raise ValueError(f"{tuple(week)} is not (ISO week number, right, asked)")
        last = filled[-1].number if filled else week.number - 1
        if last < week.number:
            filled += map(_Week, range(last + 1, week.number))
        else:
            filled += map(_Week, [*range(last + 1, 53), *range(1, week.number)])
        filled.append(week)
    return filled


def _height(percent: float) -> float:
    return height_of(percent, 0, _TOP_OF_SCALE)


def _bar(week: _Week, x: float, width: float) -> str:
    """A week with no right answer keeps a low bar, which tells it from a gap."""
    height = max(PLOT.bottom - _height(100 * week.right / week.asked), 6)
    return (
        f'<rect x="{x - width / 2}" y="{PLOT.bottom - height}" width="{width}" height="{height}" '
        f'rx="6" fill="{GOLD if week.right == week.asked else MINT}" '
        f'stroke="{INK}" stroke-width="3"/>'
    )
