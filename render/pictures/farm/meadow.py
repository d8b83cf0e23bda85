"""The grass, and the cards that lie on it."""

from render.pictures.farm.cards import LARGE, MEDIUM, draw_row
from render.pictures.scene import WIDTH, Scene
from render.pictures.sprites import sprite
from rules.farm import Cards
from rules.farm.cards import without

ONE_ROW, _TWO_ROWS = 192, 292
_LARGE_IN_A_ROW, _MEDIUM_IN_A_ROW = 5, 7


def meadow_height(meadow: Cards) -> int:
    return ONE_ROW if len(meadow) <= _MEDIUM_IN_A_ROW else _TWO_ROWS


def draw_grass(scene: Scene, top: int) -> None:
    """From `top` to the bottom of the scene."""
    grass = sprite("farm/grass", WIDTH)
    for y in range(top, scene.height, grass.height):
        scene.paste(grass, 0, y)


def draw_meadow(scene: Scene, meadow: Cards, y: float, lit: Cards) -> None:
    """Of two equal cards, `lit` names as many as get a halo."""
    width = LARGE if len(meadow) <= _LARGE_IN_A_ROW else MEDIUM
    half = (len(meadow) + 1) // 2
    one_row = len(meadow) <= _MEDIUM_IN_A_ROW
    for row, drop in [(meadow, 0)] if one_row else [(meadow[:half], -70), (meadow[half:], 70)]:
        places = []
        for place, card in enumerate(row):
            if card in lit:
                places.append(place)
                lit = without(lit, [card])
        draw_row(scene, row, y + drop, width, places)
