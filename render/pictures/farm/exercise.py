"""A sum to practise: a meadow and a hand, outside any match."""

from collections.abc import Sequence

from render.pictures.colours import RED, WHITE
from render.pictures.farm.cards import LARGE, MEDIUM, draw_card
from render.pictures.farm.meadow import draw_grass
from render.pictures.farm.table import HAND_HEIGHT
from render.pictures.scene import WIDTH, Scene, centred_row
from render.pictures.sprites import panel, sprite
from rules.farm import Card

MOST_CARDS = 7
_IN_A_ROW = 5
_PITCHES = {LARGE: LARGE + 20, MEDIUM: MEDIUM + 4}
_ROW = 184
_MARGIN = 8


def exercise(cards: Sequence[Card], hand: Sequence[Card], lit: Sequence[int]) -> Scene:
    """`lit` holds indexes of `[*cards, *hand]`. A meadow of over five is drawn smaller."""
    if not 1 <= len(hand) <= _IN_A_ROW:
        raise ValueError(f"a hand of 1 to {_IN_A_ROW} cards can be drawn, not of {len(hand)}")
    if len(cards) > MOST_CARDS:
        raise ValueError(f"a meadow of {len(cards)} cards does not fit above a hand")
    if not set(lit) <= set(range(len(cards) + len(hand))):
        raise ValueError("lit must hold indexes of the meadow's cards followed by the hand's")
    grass = _ROW + 2 * _MARGIN
    scene, width = _ground(grass, HAND_HEIGHT), LARGE if len(cards) <= _IN_A_ROW else MEDIUM
    _draw_cards(scene, cards, grass / 2 + 2, width, lit)
    _draw_hand(scene, hand, grass, [index - len(cards) for index in lit])
    return scene


def with_hand(grass: int, hand: Sequence[Card], lit_value: int | None) -> Scene:
    """So much empty grass, above the hand if there is one."""
    scene = _ground(grass, HAND_HEIGHT if hand else 0)
    lit = [index for index, card in enumerate(hand) if card.value == lit_value]
    _draw_hand(scene, hand, grass, lit)
    return scene


def _ground(grass: int, tabletop: int) -> Scene:
    scene = Scene(grass + tabletop)
    draw_grass(scene, 0)
    scene.paste(sprite("farm/tabletop", WIDTH), 0, grass)
    return scene


def _draw_hand(scene: Scene, hand: Sequence[Card], grass: int, lit: Sequence[int]) -> None:
    _draw_cards(scene, hand, grass + HAND_HEIGHT / 2 + 3, LARGE, lit)


def _draw_cards(
    scene: Scene, cards: Sequence[Card], y: float, width: int, lit: Sequence[int]
) -> None:
    places, scale = centred_row(len(cards), _PITCHES[width]), width / LARGE
    halos = [x for index, x in enumerate(places) if index in lit]
    for x in halos:
        scene.put(panel(width + 20, round(scale * (_ROW - 4)), RED, WHITE, radius=22), x, y - 2)
    for card, x in zip(cards, places, strict=True):
        draw_card(scene, card, width, x, y)
    for x in halos:
        scene.put(sprite("marks/star", 44), x - round(46 * scale), y - round(66 * scale))
