"""The baskets at the foot of the bed, where pieces wait."""

from collections import Counter
from collections.abc import Sequence

from render.pictures.boop.pieces import COATS, OFF_BED, Mood, figure
from render.pictures.colours import CREAM, GOLD
from render.pictures.scene import Point, Scene, centred_row
from render.pictures.sprites import panel, sprite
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
    for seat, x in enumerate(_BASKET_X):
        lit = seat in view.outcome.winners if view.outcome else seat == view.turn
        mood: Mood = "asleep" if not lit else "happy" if view.outcome else "awake"
        kinds = (Piece.of(seat, cat=False), Piece.of(seat, cat=True))
        waiting = [piece for piece in kinds for _ in range(view.position.pool(piece))]
        if lit:
            scene.put(sprite("boop/rug", 356), x, _BASKET_Y + 3)
        _draw_basket(scene, seat, waiting, (x, _BASKET_Y), mood)
        if lit:
            mark = sprite("marks/crown" if view.outcome else "marks/pointer", 46)
            scene.put(mark, _MARK_X[seat], 674)
        elif waiting:
            scene.put(sprite("boop/snore", 30), x + (144 if seat else -144), 690)


def _draw_basket(scene: Scene, seat: int, waiting: Sequence[Piece], at: Point, mood: Mood) -> None:
    """One piece of each kind that waits, beside its count. An empty basket holds a ball of yarn."""
    x, y = at
    counts = Counter(waiting)

    scene.put(sprite("boop/basket", _BASKET_WIDTH, f"{COATS[seat]} back"), x, y)
    if not waiting:
        scene.put(sprite("boop/yarn", 84), x + 6, y - 23)
    scene.put(sprite("boop/basket", _BASKET_WIDTH, f"{COATS[seat]} front"), x, y)
    for kind, place in zip(counts, centred_row(len(counts), 148, x), strict=True):
        scene.put(panel(136, 66, CREAM if mood == "asleep" else GOLD, radius=22), place, y - 2)
        scene.put(figure(kind, mood, OFF_BED), place - 28, y - (12 if kind.is_cat else 2))
        scene.write(counts[kind], place + 36, y - 2, _COUNT_SIZE)
