"""Numbers and coordinates in our own glyphs, so that no font is needed."""

from functools import cache
from math import ceil
from typing import NamedTuple
from xml.etree import ElementTree

from render.pictures.sprites import ART, Sprite, shapes

_EM = 100
_STROKE = 19
_GAP = 11
_MARGIN = 12


class _Outline(NamedTuple):
    path: str
    width: int


@cache
def _outlines() -> dict[str, _Outline]:
    paths = ElementTree.parse(ART / "glyphs.svg").iterfind(".//{*}path")
    return {
        chr(int(path.attrib["id"][1:], 16)): _Outline(
            path.attrib["d"], int(path.attrib["data-width"])
        )
        for path in paths
    }


@cache
def _glyph(character: str, size: int, colour: str) -> Sprite:
    outline, scale = _outlines()[character], size / _EM
    width, height = (2 * ceil((side + _MARGIN) * scale / 2) for side in (outline.width, _EM))
    place = (
        f"translate({width / 2} {height / 2}) scale({scale}) translate({-outline.width / 2} -50)"
    )
    pen = f'fill="none" stroke="{colour}" stroke-width="{_STROKE}"'
    return Sprite(shapes(width, height, f'<path d="{outline.path}" transform="{place}" {pen}/>'))


def lettering(text: str, size: int, colour: str) -> list[tuple[Sprite, float]]:
    """Each glyph of a line `size` pixels high, and how far its centre is from the line's."""
    advances = [(_outlines()[character].width + _GAP) * size / _EM for character in text]
    pen, glyphs = -sum(advances) / 2, []
    for character, advance in zip(text, advances, strict=True):
        glyphs.append((_glyph(character, size, colour), pen + advance / 2))
        pen += advance
    return glyphs
