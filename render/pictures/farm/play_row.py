"""The row below the meadow: the deck and the last play."""

from render.pictures.colours import FADED, SAND, WHITE
from render.pictures.farm.cards import SMALL, back, draw_card, vegetable
from render.pictures.scene import WIDTH, Scene
from render.pictures.sprites import panel, sprite
from rules.farm import FarmMove

PLAY_ROW_HEIGHT = 104
_SIGN = 30
_MOST_WITH_SIGNS = 4
_BESIDE_DECK = 90


def draw_road(scene: Scene, top: int) -> float:
    """The row's background. Returns the height of its middle."""
    scene.paste(sprite("farm/road", WIDTH), 0, top)
    return top + PLAY_ROW_HEIGHT / 2 + 5


def draw_deck(scene: Scene, size: int, y: float) -> None:
    if not size:
        scene.put(panel(SMALL, 78, SAND, FADED, radius=8), 48, y)
        scene.write(size, 48, y, 22, FADED)
        return
    layers = min(size, 3)
    for layer in range(layers):
        scene.put(back(SMALL), 48 - 4 * (layers - 1 - layer), y + 2 - 2 * layer)
    scene.tag(size, 62, y + 22, 22, WHITE)


def draw_chicks(scene: Scene, y: float) -> None:
    """Decoration for the row while there is no play to show."""
    for x, size, hop in ((290, 48, 6), (354, 48, -2), (428, 60, 2)):
        scene.put(sprite("farm/chick", size), x, y + hop)


def draw_play(scene: Scene, seat: int, move: FarmMove, y: float, *, sweep: bool) -> None:
    """Who played what, and the sum that it took or an arrow up to the meadow."""
    signs = len(move.taken) if len(move.taken) <= _MOST_WITH_SIGNS else 1
    ending = sweep or not move.taken
    length = SMALL * (2 + len(move.taken) + ending) + _SIGN * signs
    x = max((WIDTH - length) / 2, _BESIDE_DECK) + SMALL / 2
    scene.put(vegetable(seat, 56), x - 2, y)
    x += SMALL
    draw_card(scene, move.card, SMALL, x, y)
    for index, card in enumerate(move.taken):
        if index < signs:
            scene.write("+" if index else "=", x + (SMALL + _SIGN) / 2, y, 30)
            x += _SIGN
        x += SMALL
        draw_card(scene, card, SMALL, x, y)
    if sweep:
        scene.put(sprite("farm/broom", 56), x + SMALL + 2, y)
    elif not move.taken:
        scene.put(sprite("marks/arrow", 52, "plain", angle=90), x + SMALL, y)
