"""SVG, rasterised once and kept. So ask only for sizes and angles from a small set."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

from render.pictures.colours import INK

ART = Path(__file__).parent.parent / "art"

Layer = tuple[Image.Image, float, float]
"""An image, and where its centre goes."""


class Sprite:
    """A small image. It is never changed, so threads share it and scenes compare it by identity."""

    def __init__(self, image: Image.Image, colour: str | None = None) -> None:
        """RGBA, which is kept premultiplied to paste faster, or RGB if it is opaque.

        With a `colour` it is a stencil in mode L, which sprites of several colours can share.
        """
        self.colour = colour
        self.width, self.height = image.size
        self.opaque, transparent = image.mode == "RGB", image.mode == "RGBA"
        self.visible = (transparent and image.getbbox()) or (0, 0, *image.size)
        """The box outside which it is wholly transparent."""
        self.image = image.crop(self.visible).convert("RGBa") if transparent else image
        """What lies within that box."""

    def rgba(self) -> Image.Image:
        """A copy of the whole, to work on."""
        left, top, _, _ = self.visible
        return self.image.convert("RGBA").crop((-left, -top, self.width - left, self.height - top))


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


def stack(base: Image.Image, *layers: Layer) -> Image.Image:
    image = base.convert("RGBA")
    for layer, x, y in layers:
        corner = round(x - layer.width / 2), round(y - layer.height / 2)
        image.alpha_composite(layer.convert("RGBA"), corner)
    return image


@cache
def sprite(
    name: str, width: int, variant: str = "", *, angle: int = 0, faint: bool = False
) -> Sprite:
    """A drawing, turned anticlockwise by `angle` degrees."""
    if angle:
        large = drawing(name, 2 * width, variant)
        image = large.rotate(angle, Image.Resampling.BICUBIC, expand=True).reduce(2)
    else:
        image = drawing(name, width, variant)
    if faint:
        image.putalpha(image.getchannel("A").point(lambda alpha: alpha // 2))
    return Sprite(image)


@cache
def panel(width: int, height: int, fill: str, edge: str = INK, *, radius: int = 16) -> Sprite:
    """A rounded rectangle."""
    box = f'x="1.5" y="1.5" width="{width - 3}" height="{height - 3}" rx="{radius}"'
    return Sprite(
        shapes(width, height, f'<rect {box} fill="{fill}" stroke="{edge}" stroke-width="3"/>')
    )
