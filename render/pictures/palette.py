"""A fixed set of colours, which makes a PNG several times cheaper than full colour does."""

import re
from collections.abc import Iterable
from math import dist
from pathlib import Path

from PIL import Image, ImageColor

from render.pictures import colours
from render.pictures.scene import Scene
from render.pictures.sprites import ART

CLEAR = 255
"""The one index that has no colour. In an animation it means "as in the frame before"."""

_RARE = 2
_CONFUSABLE = 10
"""Pillow matches on six bits a channel, so a blend this near a named colour could displace it."""


class Palette:
    """Every colour that a game's art names, and blends fitted to sample scenes (`specimens`)."""

    def __init__(self, game: str, specimens: Iterable[Scene]) -> None:
        sources = [Path(colours.__file__), *ART.glob("marks/*.svg"), *ART.glob(f"{game}/*.svg")]
        named = sorted({colour for source in sources for colour in _named_in(source)})
        seen = b"".join(
            colour for scene in specimens for colour in _colours_of(scene.paint(), _RARE)
        )
        sample = Image.frombytes("RGB", (len(seen) // 3, 1), seen)
        fitted = sample.quantize(CLEAR - len(named), Image.Quantize.MAXCOVERAGE).convert("RGB")
        blends = sorted(
            blend
            for blend in _colours_of(fitted)
            if all(dist(blend, colour) > _CONFUSABLE for colour in named)
        )
        self.colours = b"".join(named + blends)
        self._image = Image.new("P", (1, 1))
        self._image.putpalette(self.colours)

    def reduce(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._image, dither=Image.Dither.NONE)


def _named_in(source: Path) -> list[bytes]:
    codes = re.findall(r"#(?:[0-9a-f]{3}){1,2}\b", source.read_text(encoding="utf-8"))
    return [bytes(ImageColor.getrgb(code)) for code in codes]


def _colours_of(image: Image.Image, rare: int = 0) -> list[bytes]:
    """Those that cover more than `rare` pixels."""
    counts = image.getcolors(1 << 17) or []
    return [bytes(colour) for area, colour in counts if area > rare and isinstance(colour, tuple)]
