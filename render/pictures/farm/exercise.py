"""A sum to practise: a meadow and a hand, outside any match."""

from collections.abc import Sequence
from math import ceil

from render.pictures.colours import RED, WHITE
from render.pictures.farm.cards import LARGE, face
from render.pictures.farm.meadow import draw_grass
from render.pictures.farm.table import HAND_HEIGHT
from render.pictures.scene import WIDTH, Point, Scene, centred_row
from render.pictures.sprites import panel, sprite
from rules.farm import Card

_IN_A_ROW = 5
_PITCH = LARGE + 20
_ROW = 184
_MARGIN = 8


def exercise(cards: Sequence[Card], hand: Sequence[Card], lit: Sequence[int]) -> Scene:
    """`lit` holds indexes of `[*cards, *hand]`. All cards are large, so a meadow may take rows."""
    if not 1 <= len(hand) <= _IN_A_ROW:
        raise ValueError(f"a hand of 1 to {_IN_A_ROW} cards can be drawn, not of {len(hand)}")
    if not set(lit) <= set(range(len(cards) + len(hand))):
        raise ValueError("lit must hold indexes of the meadow's cards followed by the hand's")
    rows = max(ceil(len(cards) / _IN_A_ROW), 1)
    grass = rows * _ROW + 2 * _MARGIN
    scene = Scene(grass + HAND_HEIGHT, seams=(grass,))
    draw_grass(scene, 0)
    scene.lay(sprite("farm/tabletop", WIDTH), 0, grass)

    places: list[Point] = []
    for row in range(rows):
        count = ceil((len(cards) - len(places)) / (rows - row))
        places += _row(count, _MARGIN + _ROW * (row + 0.5) + 2)
    places += _row(len(hand), grass + HAND_HEIGHT / 2 + 3)
    for index, (card, (x, y)) in enumerate(zip([*cards, *hand], places, strict=True)):
        if index in lit:
            scene.put(panel(_PITCH, _ROW - 4, RED, WHITE, radius=22), x, y - 2)
        scene.put(face(card, LARGE), x, y)
        if index in lit:
            scene.put(sprite("marks/star", 44), x - 46, y - 66)
    return scene


def _row(count: int, y: float) -> list[Point]:
    return [(x, y) for x in centred_row(count, _PITCH)]
