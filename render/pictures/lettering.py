"""Numbers and coordinates in our own glyphs, so that no font is needed."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil
from xml.etree import ElementTree

from render.pictures.sprites import ART, Sprite, shapes

_EM = 100
_STROKE = 19
_GAP = 11
_MARGIN = 12


@cache
def _outline(character: str) -> tuple[str, int]:
    """Its SVG path, and its width."""
    paths = ElementTree.parse(ART / "glyphs.svg").iterfind(".//{*}path")
    path = next(each.attrib for each in paths if int(each.attrib["id"][1:], 16) == ord(character))
    return path["d"], int(path["data-width"])


@cache
def _glyph(character: str, size: int, colour: str) -> Sprite:
    (path, wide), scale = _outline(character), size / _EM
    width, height = (2 * ceil((side + _MARGIN) * scale / 2) for side in (wide, _EM))
    place = f"translate({width / 2} {height / 2}) scale({scale}) translate({-wide / 2} -50)"
    pen = f'fill="none" stroke="{colour}" stroke-width="{_STROKE}"'
    return Sprite(shapes(width, height, f'<path d="{path}" transform="{place}" {pen}/>'))


@lru_cache(512)
def lettering(text: str, size: int, colour: str) -> Sequence[tuple[Sprite, float]]:
    """Each glyph of a line `size` pixels high, and how far its centre is from the line's."""
    advances = [(_outline(character)[1] + _GAP) * size / _EM for character in text]
    pen, glyphs = -sum(advances) / 2, []
    for character, advance in zip(text, advances, strict=True):
        glyphs.append((_glyph(character, size, colour), pen + advance / 2))
        pen += advance
    return glyphs
