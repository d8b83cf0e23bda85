"""A learner's own farm, which fills with animals."""

from render.pictures.farm.cards import portrait
from render.pictures.scene import WIDTH, Scene
from render.pictures.sprites import sprite
from rules.farm import Animal

_HEIGHT = 540
ANIMALS = (
    ("hen", 205, 300, 84),
    ("pig", 345, 345, 104),
    ("sheep", 495, 325, 104),
    ("chick", 138, 322, 48),
    ("cow", 85, 410, 124),
    ("rabbit", 350, 465, 88),
    ("hen", 293, 120, 64),
    ("sheep", 645, 232, 92),
    ("pig", 240, 412, 76),
    ("pony", 420, 228, 112),
    ("chick", 200, 492, 48),
    ("cow", 640, 345, 104),
    ("rabbit", 52, 262, 76),
    ("sheep", 105, 500, 76),
    ("chick", 262, 500, 48),
    ("pony", 300, 252, 76),
)
"""In the order in which they come: each with its place and its width."""
_DUCKLINGS = (
    (560, 440), (615, 484), (502, 484), (625, 428), (497, 430), (558, 494), (672, 456), (450, 458),
)  # fmt: skip
_PORTRAITS = {animal.name.lower(): animal for animal in Animal}


def farmyard(animals: int, ducklings: int, *, welcome: bool) -> Scene:
    """With `welcome`, the latest animal sparkles. A star marks where the next will stand."""
    scene = Scene(_HEIGHT)
    scene.paste(sprite("farm/homestead", WIDTH))
    for _, x, y, _ in ANIMALS[animals : animals + 1]:
        scene.put(sprite("marks/star", 44, faint=True), x, y)
    for name, x, y, width in sorted(ANIMALS[:animals], key=lambda each: each[2]):
        draw_animal(scene, name, x, y, width)
    for x, y in sorted(_DUCKLINGS[:ducklings], key=lambda place: place[1]):
        scene.put(sprite("farm/duckling", 56), x, y)
    if welcome and animals:
        _, x, y, width = ANIMALS[animals - 1]
        for across, down in ((-0.7, -0.6), (0.6, -0.5), (0.7, 0.3)):
            scene.put(sprite("marks/sparkle", 36), x + across * width, y + down * width)
    return scene


def draw_animal(scene: Scene, name: str, x: int, y: int, width: int) -> None:
    if name in ("pig", "sheep", "cow", "pony"):
        scene.put(sprite("farm/body", width, name), x + 0.1 * width, y + 0.06 * width)
        x, y, width = round(x - 0.2 * width), round(y - 0.16 * width), round(0.72 * width)
    known = _PORTRAITS.get(name)
    scene.put(portrait(known, width) if known else sprite(f"farm/{name}", width), x, y)
