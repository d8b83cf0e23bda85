"""The baskets at the foot of the bed, where pieces wait."""

from collections.abc import Sequence

from render.pictures.boop.pieces import COATS, OFF_BED, Mood, figure
from render.pictures.colours import CREAM, GOLD
from render.pictures.scene import Point, Scene
from render.pictures.sprites import sprite
from rules.boop import BoopView, Piece

_BASKET_X = (182, 538)
_BASKET_Y = 826
_BASKET_WIDTH = 324


def draw_pools(scene: Scene, view: BoopView) -> None:
    """The side to move, or a winner, has a rug under its basket. The other's pieces sleep."""
    for seat, x in enumerate(_BASKET_X):
        lit = seat in view.outcome.winners if view.outcome else seat == view.turn
        mood: Mood = "asleep" if not lit else "happy" if view.outcome else "awake"
        kinds = (Piece.of(seat, cat=False), Piece.of(seat, cat=True))
        waiting = [piece for piece in kinds for _ in range(view.position.pool(piece))]
        if lit:
            scene.put(sprite("boop/rug", 356), x, _BASKET_Y - 3)
        draw_basket(scene, seat, waiting, (x, _BASKET_Y), mood)
        if lit:
            scene.put(sprite("marks/crown" if view.outcome else "marks/pointer", 46), x, 742)
        elif waiting:
            scene.put(sprite("boop/snore", 30), x - 142, 762)


def draw_basket(scene: Scene, seat: int, waiting: Sequence[Piece], at: Point, mood: Mood) -> None:
    """Kittens, then cats, with the number of each. An empty basket holds a ball of yarn."""
    x, y = at
    pitch = min(62, 244 / max(len(waiting) - 1, 1))
    places = [x + pitch * (index - (len(waiting) - 1) / 2) for index in range(len(waiting))]
    seated = list(zip(waiting, places, strict=True))

    scene.put(sprite("boop/basket", _BASKET_WIDTH, f"{COATS[seat]} back"), x, y)
    for piece, place in reversed(seated):
        scene.put(figure(piece, mood, OFF_BED), place, y - (34 if piece.is_cat else 23))
    if not waiting:
        scene.put(sprite("boop/yarn", 84), x + 6, y - 23)
    scene.put(sprite("boop/basket", _BASKET_WIDTH, f"{COATS[seat]} front"), x, y)

    for kind in dict.fromkeys(waiting):
        own = [place for piece, place in seated if piece is kind]
        scene.tag(len(own), sum(own) / len(own), y + 19, 26, CREAM if mood == "asleep" else GOLD)
