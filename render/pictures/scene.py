"""A picture as a list of sprites and their places."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from render.pictures.lettering import lettering
from render.pictures.sprites import INK, Sprite

WIDTH = 720

Point = tuple[float, float]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Stamp(NamedTuple):
    sprite: Sprite
    left: int
    top: int

    @property
    def box(self) -> Box:
        width, height = self.sprite.image.size
        return Box(self.left, self.top, self.left + width, self.top + height)


@dataclass(slots=True)
class Scene:
    height: int
    width: int = WIDTH
    stamps: list[Stamp] = field(default_factory=list)
    """From back to front."""

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def lay(self, sprite: Sprite, left: int = 0, top: int = 0) -> None:
        self.stamps.append(Stamp(sprite, left, top))

    def put(self, sprite: Sprite, x: float, y: float) -> None:
        """Centre a sprite on a point."""
        width, height = sprite.image.size
        self.lay(sprite, round(x) - width // 2, round(y) - height // 2)

    def write(self, text: str | int, x: float, y: float, size: int, colour: str = INK) -> None:
        """Centre a number or a coordinate on a point."""
        for glyph, offset in lettering(str(text), size, colour):
            self.put(glyph, x + offset, y)

    def paint(self, box: Box | None = None) -> Image.Image:
        """The scene, or a part of it, in RGB."""
        left, top, right, bottom = box or self.box
        canvas = Image.new("RGB", (right - left, bottom - top), None)
        for sprite, x, y in self.stamps:
            image = sprite.image
            canvas.paste(image, (x - left, y - top), image if image.mode == "RGBA" else None)
        return canvas

    def flatten(self) -> Sprite:
        return Sprite(self.paint())
