"""Cards, and the vegetables that stand for the farmers."""

from collections.abc import Sequence
from functools import cache

from render.pictures.colours import GOLD, INK, WHITE
from render.pictures.lettering import lettering
from render.pictures.scene import Scene, centred_row
from render.pictures.sprites import Sprite, panel, sprite, stack
from rules.farm import Animal, Card

LARGE, MEDIUM, SMALL = 120, 96, 60
"""The widths that cards come in."""

_VEGETABLES = ("carrot", "tomato", "corn", "broccoli")
_GAPS = {LARGE: 14, MEDIUM: 5}


def vegetable(seat: int, size: int) -> Sprite:
    return sprite(f"farm/{_VEGETABLES[seat]}", size)


def portrait(animal: Animal, size: int, mood: str = "calm") -> Sprite:
    return sprite(f"farm/{animal.name.lower()}", size, mood)


def back(width: int, angle: int = 0) -> Sprite:
    return sprite("farm/card", width, "back", angle=angle)


def draw_card(scene: Scene, card: Card, width: int, x: float, y: float) -> None:
    scene.put(_blank(card.animal, width), x, y)
    scene.put(face(card, width), x, y)


@cache
def _blank(animal: Animal, width: int) -> Sprite:
    return sprite("farm/card", width, animal.name.lower())


@cache
def face(card: Card, width: int) -> Sprite:
    """The middle of a card, with its value and its animal. It is opaque, and so quick to draw."""
    blank, across, down = _blank(card.animal, width), width // 10, width // 15
    animal = portrait(card.animal, round(0.7 * width)).rgba(), width / 2, 0.915 * width
    glyphs = lettering(str(card.value), round(0.41 * width), INK)
    value = [(glyph.rgba(), width / 2 + offset, 0.315 * width) for glyph, offset in glyphs]
    middle = across, down, blank.width - across, blank.height - down
    return Sprite(stack(blank.rgba(), animal, *value).crop(middle).convert("RGB"))


def draw_row(scene: Scene, cards: Sequence[Card], y: float, width: int, lit: Sequence[int]) -> None:
    """Cards across the middle of the scene. Those at the places `lit` have a halo."""
    places = centred_row(len(cards), width + _GAPS[width])
    halo = panel(width + 12, round(1.33 * width) + 14, GOLD, WHITE, radius=width // 6)
    for index in lit:
        scene.put(halo, places[index], y - width / 70)
    for card, x in zip(cards, places, strict=True):
        draw_card(scene, card, width, x, y)
    for index in lit:
        scene.put(sprite("marks/sparkle", 36), places[index] - 0.44 * width, y - 0.62 * width)
