"""The animals cheer a sweep, and the winner."""

from collections.abc import Sequence

from render.pictures.colours import CREAM, SUNLIGHT, WHITE
from render.pictures.farm.cards import portrait, vegetable
from render.pictures.scene import WIDTH, Scene, centred_row
from render.pictures.sprites import panel, sprite
from rules.farm import Animal

_MIDDLE = WIDTH // 2
_ANIMALS = (
    (Animal.COW, 48, 30),
    (Animal.PIG, 130, 42),
    (Animal.SHEEP, WIDTH - 130, 42),
    (Animal.HEN, WIDTH - 48, 30),
)
"""In the order of the shout: moo, oink, baa, cheep."""


def draw_bunting(scene: Scene, top: int) -> None:
    scene.paste(sprite("marks/bunting", WIDTH), 0, top)


def draw_sweep(scene: Scene, seat: int, y: float) -> None:
    _draw_ribbon(scene, seat, y, CREAM)
    scene.put(sprite("farm/broom", 56), _MIDDLE - 92, y - 3)
    scene.write("+1", _MIDDLE + 92, y - 3, 42, WHITE)


def draw_victory(scene: Scene, seat: int, score: int, y: float) -> None:
    _draw_ribbon(scene, seat, y, SUNLIGHT)
    scene.put(sprite("marks/crown", 72), _MIDDLE, y - 64)
    scene.put(sprite("marks/star", 52), _MIDDLE - 92, y - 4)
    scene.write(score, _MIDDLE + 94, y - 3, 42, WHITE)


def draw_tie(scene: Scene, winners: Sequence[int], y: float) -> None:
    """A crowned medal for each of several winners. With none, only the animals."""
    if winners:
        scene.put(sprite("farm/ribbon", 380), _MIDDLE, y + 6)
    for seat, x in zip(winners, centred_row(len(winners), 96), strict=True):
        _draw_medal(scene, seat, x, y, SUNLIGHT)
        scene.put(sprite("marks/crown", 72), x, y - 64)
    _draw_animals(scene, y, cheering=bool(winners))


def _draw_ribbon(scene: Scene, seat: int, y: float, medal: str) -> None:
    scene.put(sprite("farm/ribbon", 380), _MIDDLE, y + 6)
    _draw_medal(scene, seat, _MIDDLE, y, medal)
    _draw_animals(scene, y, cheering=True)


def _draw_medal(scene: Scene, seat: int, x: float, y: float, colour: str) -> None:
    scene.put(panel(100, 100, colour, radius=50), x, y)
    scene.put(vegetable(seat, 72), x, y)


def _draw_animals(scene: Scene, y: float, *, cheering: bool) -> None:
    for animal, x, drop in _ANIMALS:
        scene.put(portrait(animal, 80, "happy" if cheering else "calm"), x, y + drop)
    if cheering:
        for x, angle in ((112, 12), (WIDTH - 112, -12)):
            scene.put(sprite("farm/notes", 30, angle=angle), x, y - 18)
