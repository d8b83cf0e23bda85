"""A whole game as a GIF, as fine as the upload limit allows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from render.pictures.gif import TRAILER, Frame, GifWriter
from render.pictures.palette import Palette

V = TypeVar("V")

_ENDING_MS = 4000
_MOVES_TO_JUDGE = 20


class _Quality(NamedTuple):
    shrink: int
    steps: int
    """The frames that a slide takes."""
    longest: int | None = None
    """Games of more moves would take too long to draw like this."""


_QUALITIES = (
    _Quality(1, 5, 90),
    _Quality(1, 3, 160),
    _Quality(2, 2),
    _Quality(2, 0),
)


def animate(
    views: Sequence[V],
    frames: Callable[[V, V, int], Iterable[Frame]],
    palette: Palette,
    max_bytes: int,
) -> bytes:
    """`frames` draws the way from one view to the next, with slides of so many steps."""
    for shown, quality in _attempts(views):
        writer, gif = GifWriter(palette, quality.shrink), bytearray()
        *_, opening = frames(shown[0], shown[0], 0)
        gif += writer.encode([opening])
        for done, (before, after) in enumerate(pairwise(shown), 1):
            gif += writer.encode(frames(before, after, quality.steps))
            expected = len(gif) * len(shown) // done if done >= _MOVES_TO_JUDGE else len(gif)
            if expected > max_bytes:
                break
        else:
            *_, ending = frames(shown[-1], shown[-1], 0)
            gif += writer.encode([Frame(ending.scene, _ENDING_MS)]) + TRAILER
            if len(gif) <= max_bytes:
                return bytes(gif)
    raise ValueError(f"not even one frame fits in {max_bytes} bytes")


def _attempts(views: Sequence[V]) -> Iterator[tuple[Sequence[V], _Quality]]:
    """Each quality from the best down, then half of the moves each time. The last move stays."""
    for quality in _QUALITIES:
        if quality.longest is None or len(views) <= quality.longest:
            yield views, quality
    while len(views) > 1:
        views = views[::-2][::-1]
        yield views, _QUALITIES[-1]
