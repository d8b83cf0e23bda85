"""A game as a GIF, as fine as the upload limit allows. A frame holds only what has changed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from PIL import GifImagePlugin, Image, ImageChops

from render.pictures.palette import CLEAR, Palette
from render.pictures.scene import Box, Scene

V = TypeVar("V")

_ENDING_MS = 4000
_MOVES_TO_JUDGE = 20
_TRAILER = b";"
_KEEP_FRAME = 1
_UNCHANGED = [255] + [0] * 255


class Frame(NamedTuple):
    """A scene, and how long an animation shows it."""

    scene: Scene
    milliseconds: int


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
        writer, gif = _Writer(palette, quality.shrink), bytearray()
        *_, opening = frames(shown[0], shown[0], 0)
        gif += writer.encode([opening])
        for done, (before, after) in enumerate(pairwise(shown), 1):
            gif += writer.encode(frames(before, after, quality.steps))
            expected = len(gif) * len(shown) // done if done >= _MOVES_TO_JUDGE else len(gif)
            if expected > max_bytes:
                break
        else:
            *_, ending = frames(shown[-1], shown[-1], 0)
            gif += writer.encode([Frame(ending.scene, _ENDING_MS)]) + _TRAILER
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


class _Writer:
    """Turns scenes of one size into the bytes of a looping GIF, `shrink` times smaller."""

    def __init__(self, palette: Palette, shrink: int) -> None:
        self._palette = palette
        self._shrink = shrink
        self._shown: tuple[Scene, Image.Image] | None = None

    def encode(self, frames: Iterable[Frame]) -> bytes:
        return b"".join(chunk for frame in frames for chunk in self._chunks(frame))

    def _chunks(self, frame: Frame) -> Iterator[bytes]:
        scene, corner = frame.scene, (0, 0)
        if self._shown is None:
            image = screen = self._paint(scene, scene.box)
            header, _ = GifImagePlugin.getheader(image.copy(), info={"loop": 0, "optimize": False})
            yield from header
        else:
            before, screen = self._shown
            box = self._changed(before, scene)
            image = self._paint(scene, box)
            corner = x, y = box.left // self._shrink, box.top // self._shrink
            old = screen.crop((x, y, x + image.width, y + image.height))
            screen.paste(image, corner)
            image.paste(CLEAR, mask=ImageChops.difference(old, image).point(_UNCHANGED, "1"))
        self._shown = scene, screen
        yield from GifImagePlugin.getdata(
            image, corner, duration=frame.milliseconds, transparency=CLEAR, disposal=_KEEP_FRAME
        )

    def _paint(self, scene: Scene, box: Box) -> Image.Image:
        image = scene.paint(box)
        return self._palette.reduce(image.reduce(self._shrink) if self._shrink > 1 else image)

    def _changed(self, before: Scene, after: Scene) -> Box:
        """The box that holds every stamp that was added or removed, in whole pixels of the GIF."""
        boxes = [stamp.box for stamp in set(before.stamps) ^ set(after.stamps)] or [Box(0, 0, 1, 1)]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        step = self._shrink
        return Box(
            max(min(lefts), 0) // step * step,
            max(min(tops), 0) // step * step,
            min(-(-max(rights) // step) * step, after.width),
            min(-(-max(bottoms) // step) * step, after.height),
        )
