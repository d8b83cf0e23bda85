"""A GIF written frame by frame, each holding only what has changed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from render.pictures.palette import CLEAR, Palette
from render.pictures.scene import Box, Scene

TRAILER = b";"
_KEEP_FRAME = 1
_UNCHANGED = [255] + [0] * 255


class Frame(NamedTuple):
    """A scene, and how long an animation shows it."""

    scene: Scene
    milliseconds: int


class GifWriter:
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
