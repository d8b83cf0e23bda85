"""The baskets at the foot of the bed, where pieces wait."""

from functools import cache

from render.pictures.boop.pieces import COATS, OFF_BED, Mood, figure
from render.pictures.boop.quilt import HEIGHT
from render.pictures.colours import CREAM, GOLD
from render.pictures.scene import Scene, Stamp, centred_row
from render.pictures.sprites import Sprite, panel, sprite
from rules.boop import BoopView, Piece

_BASKET_X = (182, 538)
_MARK_X = (168, 552)
"""Between two of the files' letters, so that the pointer covers neither."""
_BASKET_Y = 729
_BASKET_WIDTH = 324
_COUNT_SIZE = 46
"""19 px on a phone. The text beside the picture does not repeat the counts."""


def draw_pools(scene: Scene, view: BoopView) -> None:
    """The side to move, or a winner, has a rug under its basket. The other's pieces sleep."""
    for seat in (0, 1):
        lit = seat in view.outcome.winners if view.outcome else seat == view.turn
        mood: Mood = "asleep" if not lit else "happy" if view.outcome else "awake"
        kittens, cats = (view.position.pool(Piece.of(seat, cat=cat)) for cat in (False, True))
        scene.stamps += _pool(seat, kittens, cats, mood)


@cache
def _pool(seat: int, kittens: int, cats: int, mood: Mood) -> list[Stamp]:
    """One piece of each kind that waits, beside its count. An empty basket holds a ball of yarn."""
    scene, x, y = Scene(HEIGHT), _BASKET_X[seat], _BASKET_Y
    waiting = {cat: count for cat, count in ((False, kittens), (True, cats)) if count}
    places, fill = centred_row(len(waiting), 148, x), CREAM if mood == "asleep" else GOLD
    if mood != "asleep":
        scene.put(sprite("boop/rug", 356), x, y + 3)
    scene.put(sprite("boop/basket", _BASKET_WIDTH, f"{COATS[seat]} back"), x, y)
    if not waiting:
        scene.put(sprite("boop/yarn", 84), x + 6, y - 23)
    scene.put(sprite("boop/basket", _BASKET_WIDTH, f"{COATS[seat]} front"), x, y)
    for cat, place in zip(waiting, places, strict=True):
        scene.put(panel(136, 66, fill, radius=22), place, y - 2)
        piece = figure(Piece.of(seat, cat=cat), mood, OFF_BED)
        scene.put(piece, place - 28, y - (12 if cat else 2))
    if mood != "asleep":
        mark = sprite("marks/crown" if mood == "happy" else "marks/pointer", 46)
        scene.put(mark, _MARK_X[seat], 674)
    elif waiting:
        scene.put(sprite("boop/snore", 30), x + (144 if seat else -144), 690)
    for count, place in zip(waiting.values(), places, strict=True):
        scene.put(count_label(count, fill), place + 36, y - 2)
    return scene.stamps


@cache
def count_label(count: int, fill: str) -> Sprite:
    """Opaque, and drawn last, so that all counts share a tile."""
    scene = Scene(height=52, width=36)
    scene.fill(fill)
    scene.write(count, scene.width / 2, scene.height / 2, _COUNT_SIZE)
    return Sprite(scene.paint())
