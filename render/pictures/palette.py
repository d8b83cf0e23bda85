"""A fixed set of colours, which makes a PNG several times cheaper than full colour does."""

from collections.abc import Iterable
from io import BytesIO

from PIL import Image

from render.pictures.scene import Scene

CLEAR = 255
"""The one index that has no colour. In an animation it means "as in the frame before"."""

_FLAT_COLOURS = 96
_FLAT_AREA = 60


class Palette:
    """The flat colours of some specimens exactly, and the best fit for their soft edges."""

    def __init__(self, specimens: Iterable[Scene]) -> None:
        areas: dict[bytes, int] = {}
        for scene in specimens:
            for area, colour in scene.paint().getcolors(1 << 17) or ():
                assert isinstance(colour, tuple)
                areas[bytes(colour)] = areas.get(bytes(colour), 0) + area
        flat = _distinct(sorted(areas, key=areas.__getitem__, reverse=True)[: 3 * _FLAT_COLOURS])
        edges = Image.frombytes("RGB", (len(areas), 1), b"".join(areas))
        blends = edges.quantize(CLEAR - len(flat)).getpalette() or []
        self._image = Image.new("P", (1, 1))
        self._image.putpalette(b"".join(flat) + bytes(blends))

    def reduce(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._image, dither=Image.Dither.NONE)

    def png(self, scene: Scene) -> bytes:
        file = BytesIO()
        self.reduce(scene.paint()).save(file, "PNG", compress_level=2)
        return file.getvalue()


def _distinct(colours: list[bytes]) -> list[bytes]:
    """The first colours that Pillow, which looks at six bits a channel, can tell apart."""
    kept: dict[tuple[int, ...], bytes] = {}
    for colour in colours:
        kept.setdefault(tuple(channel >> 3 for channel in colour), colour)
    return list(kept.values())[:_FLAT_COLOURS]
