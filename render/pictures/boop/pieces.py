"""Kittens and cats."""

from functools import cache
from typing import Literal

from render.pictures.scene import Point, Scene
from render.pictures.sprites import Sprite, sprite
from rules.boop import Piece

Mood = Literal["awake", "asleep", "startled", "happy"]

COATS = ("orange", "grey")
ON_BED = 96
OFF_BED = 78


@cache
def figure(
    piece: Piece, mood: Mood = "awake", size: int = ON_BED, *, angle: int = 0, faint: bool = False
) -> Sprite:
    name = "boop/cat" if piece.is_cat else "boop/kitten"
    variant = f"{COATS[piece.seat]} {mood}{' seated' if size == ON_BED else ''}"
    return sprite(name, size, variant, angle=angle, faint=faint)


def draw_piece(scene: Scene, piece: Piece, at: Point, mood: Mood = "awake") -> None:
    scene.put(figure(piece, mood), *at)
