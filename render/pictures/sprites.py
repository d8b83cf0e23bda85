"""SVG, rasterised once."""

import re
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

ART = Path(__file__).parent.parent / "art"

INK = "#46303c"
FADED = "#9a8590"
WHITE = "#ffffff"
CREAM = "#fff7e8"
SAND = "#f3dfb2"
GOLD = "#ffd23f"
SUNLIGHT = "#ffe680"
AMBER = "#e9a820"
GREEN = "#1f9d63"
RED = "#e2485d"


@dataclass(frozen=True, slots=True, eq=False)
class Sprite:
    """Never changed once made, so threads share it and scenes compare it by identity."""

    image: Image.Image
    """RGBA, or RGB where nothing shows through."""


def rasterise(svg: str, width: int | None = None) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    image = Image.open(BytesIO(png)).convert("RGBA")
    return image.convert("RGB") if image.getchannel("A").getextrema()[0] == 255 else image


def drawing(name: str, width: int, variant: str = "") -> Image.Image:
    """A file of the art folder. `variant` replaces the classes of its root element."""
    svg = (ART / f"{name}.svg").read_text(encoding="utf-8")
    if variant:
        svg = re.sub(r'class="[^"]*"', f'class="{variant}"', svg, count=1)
    return rasterise(svg, width)


def shapes(width: float, height: float, elements: str) -> Image.Image:
    """SVG elements that were computed rather than drawn."""
    return rasterise(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'stroke-linecap="round" stroke-linejoin="round">{elements}</svg>'
    )


@cache
def sprite(
    name: str, width: int, variant: str = "", *, angle: int = 0, faint: bool = False
) -> Sprite:
    """A drawing, turned anticlockwise by `angle` degrees."""
    if angle:
        image = drawing(name, 2 * width, variant).rotate(angle, Image.Resampling.BICUBIC).reduce(2)
    else:
        image = drawing(name, width, variant)
    if faint:
        image.putalpha(image.getchannel("A").point(lambda alpha: alpha * 2 // 5))
    return Sprite(image)


@cache
def panel(width: int, height: int, fill: str, edge: str = INK, *, radius: int = 16) -> Sprite:
    """A rounded rectangle."""
    box = f'x="1.5" y="1.5" width="{width - 3}" height="{height - 3}" rx="{radius}"'
    return Sprite(
        shapes(width, height, f'<rect {box} fill="{fill}" stroke="{edge}" stroke-width="3"/>')
    )
