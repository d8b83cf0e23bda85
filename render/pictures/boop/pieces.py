"""Kittens and cats, on the quilt and in their baskets."""

from typing import Literal

from render.pictures.scene import Point, Scene
from render.pictures.sprites import AMBER, CREAM, GOLD, SUNLIGHT, Sprite, panel, sprite
from rules.boop import Piece, Position

Mood = Literal["awake", "asleep", "startled", "happy"]

ON_BED = 100
OFF_BED = 78

_COATS = ("orange", "grey")
_BASKET_X = (182, 538)
_BASKET_Y = 812
_BASKET_WIDTH = 336


def figure(
    piece: Piece, mood: Mood = "awake", size: int = ON_BED, *, angle: int = 0, faint: bool = False
) -> Sprite:
    name = "boop/cat" if piece.is_cat else "boop/kitten"
    return sprite(name, size, f"{_COATS[piece.seat]} {mood}", angle=angle, faint=faint)


def stand(scene: Scene, piece: Piece, at: Point, mood: Mood = "awake") -> None:
    x, y = at
    scene.put(figure(piece, mood), x + piece.is_cat, y - (3 if piece.is_cat else 7))


def draw_pool(scene: Scene, position: Position, seat: int, mood: Mood, *, lit: bool) -> None:
    """A basket with the kittens, then the cats, and the number of each."""
    x, y, coat = _BASKET_X[seat], _BASKET_Y, _COATS[seat]
    if lit:
        scene.put(panel(352, 122, SUNLIGHT, AMBER, radius=26), x, y - 19)
    scene.put(sprite("boop/basket", _BASKET_WIDTH, f"{coat} back"), x, y)

    kinds = (Piece.of(seat, cat=False), Piece.of(seat, cat=True))
    waiting = [piece for piece in kinds for _ in range(position.pool(piece))]
    pitch = min(58, 252 / max(len(waiting) - 1, 1))
    places = [x + pitch * (index - (len(waiting) - 1) / 2) for index in range(len(waiting))]
    for piece, place in reversed(list(zip(waiting, places, strict=True))):
        scene.put(figure(piece, mood, OFF_BED), place, y - (36 if piece.is_cat else 28))

    scene.put(sprite("boop/basket", _BASKET_WIDTH, f"{coat} front"), x, y)
    for kind in kinds:
        if own := [place for piece, place in zip(waiting, places, strict=True) if piece is kind]:
            middle = sum(own) / len(own)
            scene.put(panel(44, 42, GOLD if lit else CREAM, radius=12), middle, y + 15)
            scene.write(len(own), middle, y + 15, 26)
