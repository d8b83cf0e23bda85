"""A sum to practise: a meadow and a hand, outside any match."""

from collections.abc import Sequence
from math import ceil

from render.pictures.colours import RED, WHITE
from render.pictures.farm.cards import LARGE, MEDIUM, draw_row, face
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
    places: list[Point] = []
    for row in range(rows):
        count = ceil((len(cards) - len(places)) / (rows - row))
        places += _row(count, _MARGIN + _ROW * (row + 0.5) + 2)
    scene = _ground(grass, HAND_HEIGHT)
    _draw_cards(scene, [*cards, *hand], places + _hand_row(len(hand), grass), lit)
    return scene


def in_one_row(cards: Sequence[Card], hand: Sequence[Card], lit: Sequence[int]) -> Scene:
    """Up to seven cards above a hand, smaller where they must be. `lit` holds indexes of them."""
    if len(cards) <= _IN_A_ROW:
        return exercise(cards, hand, lit)
    grass = _ROW + 2 * _MARGIN
    scene = with_hand(grass, hand, None)
    for index in lit:
        x = centred_row(len(cards), MEDIUM + 5)[index]
        scene.put(panel(MEDIUM + 12, _ROW - 20, RED, WHITE, radius=22), x, grass / 2)
    draw_row(scene, cards, grass / 2 + 2, MEDIUM, ())
    return scene


def with_hand(grass: int, hand: Sequence[Card], lit_value: int | None) -> Scene:
    """So much empty grass, above the hand if there is one."""
    scene = _ground(grass, HAND_HEIGHT if hand else 0)
    lit = [index for index, card in enumerate(hand) if card.value == lit_value]
    _draw_cards(scene, hand, _hand_row(len(hand), grass), lit)
    return scene


def _ground(grass: int, tabletop: int) -> Scene:
    scene = Scene(grass + tabletop, seams=(grass,) if tabletop else ())
    draw_grass(scene, 0)
    scene.lay(sprite("farm/tabletop", WIDTH), 0, grass)
    return scene


def _draw_cards(
    scene: Scene, cards: Sequence[Card], places: list[Point], lit: Sequence[int]
) -> None:
    for index, (card, (x, y)) in enumerate(zip(cards, places, strict=True)):
        if index in lit:
            scene.put(panel(_PITCH, _ROW - 4, RED, WHITE, radius=22), x, y - 2)
        scene.put(face(card, LARGE), x, y)
        if index in lit:
            scene.put(sprite("marks/star", 44), x - 46, y - 66)


def _hand_row(count: int, grass: int) -> list[Point]:
    return _row(count, grass + HAND_HEIGHT / 2 + 3)


def _row(count: int, y: float) -> list[Point]:
    return [(x, y) for x in centred_row(count, _PITCH)]
