"""Cards, and the vegetables that stand for the farmers."""

from collections.abc import Sequence
from functools import cache

from render.pictures.lettering import lettering
from render.pictures.scene import Scene
from render.pictures.sprites import INK, Sprite, sprite
from rules.farm import Animal, Card

LARGE, MEDIUM, SMALL = 108, 96, 58
"""The widths that cards come in."""

_VEGETABLES = ("carrot", "tomato", "corn", "broccoli")


def vegetable(seat: int, size: int) -> Sprite:
    return sprite(f"farm/{_VEGETABLES[seat]}", size)


def portrait(animal: Animal, size: int) -> Sprite:
    return sprite(f"farm/{animal.name.lower()}", size)


def back(width: int, angle: int = 0) -> Sprite:
    return sprite("farm/card", width, "back", angle=angle)


@cache
def face(card: Card, width: int) -> Sprite:
    image = sprite("farm/card", width, card.animal.name.lower()).image.copy()

    def add(part: Sprite, x: float, y: float) -> None:
        corner = round(x - part.image.width / 2), round(y - part.image.height / 2)
        image.alpha_composite(part.image, corner)

    add(portrait(card.animal, round(0.74 * width)), width / 2, 0.91 * width)
    for glyph, offset in lettering(str(card.value), round(0.42 * width), INK):
        add(glyph, width / 2 + offset, 0.31 * width)
    return Sprite(image)


def draw_row(scene: Scene, cards: Sequence[Card], x: float, y: float, width: int, gap: int) -> None:
    """Cards side by side, centred on a point."""
    for index, card in enumerate(cards):
        scene.put(face(card, width), x + (width + gap) * (index - (len(cards) - 1) / 2), y)
