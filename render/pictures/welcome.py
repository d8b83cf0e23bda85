"""The picture of a server's welcome: boop's cats on their quilt, visiting the farm."""

from functools import cache
from io import BytesIO
from itertools import product

from PIL import Image, ImageOps

from render.pictures.boop.pieces import Mood, figure
from render.pictures.colours import NAVY
from render.pictures.farm.farmyard import draw_animal
from render.pictures.scene import WIDTH, Scene
from render.pictures.sprites import Sprite, drawing, panel, sprite, stack
from rules.boop import Piece

_HEIGHT = 540
_PATCH, _HEM = 76, 14
_COLUMNS, _ROWS = 5, 3
_PRINTS = ("rose", "mint", "lilac", "sky")
_ANIMALS = (
    ("hen", 293, 120, 70),
    ("sheep", 408, 226, 104),
    ("pig", 490, 322, 116),
    ("cow", 622, 276, 148),
    ("rabbit", 48, 268, 76),
    ("chick", 226, 250, 48),
    ("duckling", 545, 452, 64),
    ("duckling", 622, 440, 56),
    ("duckling", 600, 490, 56),
)
_CATS: tuple[tuple[Piece, Mood, int, int, int, int], ...] = (
    (Piece.ORANGE_CAT, "happy", 128, 336, 170, 0),
    (Piece.GREY_CAT, "awake", 300, 318, 170, 0),
    (Piece.GREY_KITTEN, "startled", 368, 428, 128, -18),
    (Piece.ORANGE_KITTEN, "happy", 228, 438, 140, 0),
)
"""Each with its place, its width and its angle."""


@cache
def picnic() -> bytes:
    """A PNG. It mixes the art of two games, so neither's palette fits it."""
    scene = Scene(_HEIGHT)
    scene.paste(sprite("farm/homestead", WIDTH))
    scene.paste(sprite("marks/bunting", WIDTH))
    scene.put(_quilt(), 216, 424)
    for animal in _ANIMALS:
        draw_animal(scene, *animal)
    for piece, mood, x, y, width, angle in _CATS:
        scene.put(figure(piece, mood, width, angle=angle), x, y)
    scene.put(sprite("boop/yarn", 96), 106, 470)
    for x, y in ((304, 440), (214, 318)):
        scene.put(sprite("marks/sparkle", 36), x, y)
    file = BytesIO()
    scene.paint().save(file, "PNG")
    return file.getvalue()


def _quilt() -> Sprite:
    """It lies on the grass, and so is foreshortened."""
    width, height = (count * _PATCH + 2 * _HEM for count in (_COLUMNS, _ROWS))
    patches = [
        (
            drawing("boop/patch", _PATCH, "cream" if (x + y) % 2 else _PRINTS[(x // 2 + y) % 4]),
            _HEM + _PATCH * (x + 0.5),
            _HEM + _PATCH * (y + 0.5),
        )
        for x, y in product(range(_COLUMNS), range(_ROWS))
    ]
    quilt = stack(panel(width, height, NAVY).rgba(), *patches)
    flat = quilt.resize((width - 16, round(0.7 * height)), Image.Resampling.LANCZOS)
    padded = ImageOps.expand(flat, 2)  # Or the turned edges would be jagged.
    return Sprite(padded.rotate(3, Image.Resampling.BICUBIC, expand=True))
