"""A knockout's bracket and the podium. Players are their seeds, which the card's text names."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from render.pictures import charts, png
from render.pictures.boop.pieces import figure
from render.pictures.colours import CREAM, FADED, GOLD, INK, LILAC, NAVY, SAND, WHITE
from render.pictures.games import palette_of
from render.pictures.scene import WIDTH, Scene
from render.pictures.sprites import Sprite, panel, sprite
from rules.boop import Piece

_ROW, _MARGIN = 50, 22
_TAG_WIDTH, _TAG_HEIGHT, _DIGITS = 92, 46, 30
_LINE = 6
_PODIUM_HEIGHT = 440
_STEPS = {1: (360, 256), 2: (146, 296), 3: (574, 326)}
"""The middle of the top of each place's step."""


def bracket(columns: Sequence[Sequence[int | None]], beaten: set[int], *, final: bool) -> bytes:
    """Each column is half as long as the one before. With `final`, the last is the champion's."""
    row = _ROW if len(columns[0]) > 8 else _ROW + 14 if len(columns[0]) > 4 else 2 * _ROW
    scene = Scene(row * len(columns[0]) + 2 * _MARGIN)
    scene.fill(NAVY)
    scene.paste(panel(WIDTH - 16, scene.height - 16, CREAM, CREAM), 8, 8)
    left = 28 + _TAG_WIDTH // 2
    stride = (WIDTH - 2 * left) // (len(columns) - 1)
    for depth, column in enumerate(columns):
        x, span = left + depth * stride, row * 2**depth
        for index, seed in enumerate(column):
            y, last = _MARGIN + span * index + span // 2, depth == len(columns) - 1
            if seed is None and depth == 0:  # The rival of a top seed who has a bye.
                continue
            through = seed is not None and (last or columns[depth + 1][index // 2] == seed)
            if not last:
                join = y + (-span if index % 2 else span) // 2
                _connect(scene, x, y, x + stride, join, through=through)
            _tag(scene, seed, x, y, through=through, out=seed in beaten and not through)
    if final:
        scene.put(sprite("tournament/cup", 96), WIDTH - left - 4, scene.height // 2 - 76)
    return png.encode(scene, palette_of(charts.PALETTE))


def podium(places: Sequence[int]) -> bytes:
    """A cat for each of these places, from 1 to 3. Two may share one."""
    scene = Scene(_PODIUM_HEIGHT)
    scene.paste(sprite("tournament/podium", WIDTH))
    scene.paste(sprite("marks/bunting", WIDTH))
    for place, (x, top) in _STEPS.items():
        scene.write(place, x, (top + 436) // 2, 46)
    for place in sorted(set(places)):
        x, top = _STEPS[place]
        if place == 1 and places.count(place) > 1:
            for cat, offset in ((Piece.ORANGE_CAT, -58), (Piece.GREY_CAT, 58)):
                scene.put(figure(cat, "happy", 140), x + offset, top - 62)
                scene.put(sprite("marks/crown", 72), x + offset - 2, top - 138)
        elif place == 1:
            scene.put(figure(Piece.ORANGE_CAT, "happy", 170), x - 30, top - 76)
            scene.put(sprite("marks/crown", 72), x - 32, top - 160)
            scene.put(sprite("tournament/cup", 96), x + 66, top - 44)
        elif places.count(place) > 1:
            scene.put(figure(Piece.ORANGE_KITTEN, "happy", 110), x - 48, top - 38)
            scene.put(figure(Piece.GREY_KITTEN, "happy", 110), x + 52, top - 38)
        elif place == 2:
            scene.put(figure(Piece.GREY_CAT, "happy", 140), x, top - 62)
        else:
            scene.put(figure(Piece.ORANGE_KITTEN, "happy", 110), x, top - 38)
    return png.encode(scene, palette_of(charts.PALETTE))


def _tag(scene: Scene, seed: int | None, x: int, y: int, *, through: bool, out: bool) -> None:
    """Whoever is out has no frame, so that colour is not the only signal."""
    fill = GOLD if through else LILAC if out else WHITE
    edge = LILAC if out else INK if seed else SAND
    scene.put(panel(_TAG_WIDTH, _TAG_HEIGHT, fill, edge, radius=12), x, y)
    if seed:
        scene.write(seed, x, y, _DIGITS, FADED if out else INK)


def _connect(scene: Scene, x: int, y: int, to_x: int, to_y: int, *, through: bool) -> None:
    """The way from a place to the next round. A winner's is dark, and in front of the other."""
    colour, bend, half = INK if through else SAND, (x + to_x) // 2, _LINE // 2
    scene.paste(_bar(bend - x + half, _LINE, colour), x, y - half)
    scene.paste(_bar(_LINE, abs(to_y - y) - _LINE, colour), bend - half, min(y, to_y) + half)
    onward = _bar(to_x - bend + half, _LINE, colour)
    if through or not any(each[1:] == (bend - half, to_y - half) for each in scene.stamps):
        scene.paste(onward, bend - half, to_y - half)


@cache
def _bar(width: int, height: int, colour: str) -> Sprite:
    return Sprite(Image.new("RGB", (width, height), colour))
