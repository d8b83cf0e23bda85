"""A picture as a list of sprites and their places."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from render.pictures.colours import INK
from render.pictures.lettering import lettering
from render.pictures.sprites import Sprite, panel

WIDTH = 720

Point = tuple[float, float]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


def centred_row(count: int, pitch: float, middle: float = WIDTH / 2) -> list[float]:
    """The x of each of `count` things that stand `pitch` apart."""
    return [middle + pitch * (index - (count - 1) / 2) for index in range(count)]


class Stamp(NamedTuple):
    """A sprite at its place in a scene."""

    sprite: Sprite
    left: int
    top: int

    @property
    def box(self) -> Box:
        sprite, left, top = self
        return Box(left, top, left + sprite.width, top + sprite.height)


@dataclass(slots=True)
class Scene:
    """A picture that is laid out but not yet painted, so that its parts can be cached."""

    height: int
    width: int = WIDTH
    stamps: list[Stamp] = field(default_factory=list)
    """From back to front."""
    seams: Sequence[int] = ()
    """Where it is cut into strips. Each strip is cached, so cut between parts that change alone.

    A scene with seams must use only cached sprites, since the cached strips keep them alive.
    """
    margin: int = 0
    """How far the picture goes on beyond its width, on each side."""

    @property
    def box(self) -> Box:
        return Box(-self.margin, 0, self.width + self.margin, self.height)

    def paste(self, sprite: Sprite, left: int = 0, top: int = 0) -> None:
        """Add a sprite by its top left corner."""
        self.stamps.append(Stamp(sprite, left, top))

    def fill(self, colour: str, top: int = 0, height: int | None = None) -> None:
        """The whole scene, or a band across it."""
        self.paste(Sprite(Image.new("RGB", (self.width, height or self.height), colour)), 0, top)

    def put(self, sprite: Sprite, x: float, y: float) -> None:
        """Centre a sprite on a point."""
        self.paste(sprite, round(x) - sprite.width // 2, round(y) - sprite.height // 2)

    def write(self, text: str | int, x: float, y: float, size: int, colour: str = INK) -> None:
        """Centre a number or a coordinate on a point."""
        for glyph, offset in lettering(str(text), size, colour):
            self.put(glyph, x + offset, y)

    def tag(self, text: str | int, x: float, y: float, size: int, fill: str) -> None:
        """A number on a label just large enough for it."""
        width, height = size * (len(str(text)) * 2 + 3) // 3, size + 16
        self.put(panel(width, height, fill, radius=12), x, y)
        self.write(text, x, y, size)

    def paint(self, box: Box | None = None) -> Image.Image:
        """The scene, or a part of it, in RGB."""
        return paint(box or self.box, self.stamps)


def paint(box: Box, stamps: Iterable[Stamp]) -> Image.Image:
    left, top, right, bottom = box
    canvas = Image.new("RGB", (right - left, bottom - top))
    for sprite, x, y in stamps:
        image, (across, down, _, _) = sprite.image, sprite.visible
        corner = x + across - left, y + down - top
        canvas.paste(sprite.colour or image, corner, None if sprite.opaque else image)
    return canvas
