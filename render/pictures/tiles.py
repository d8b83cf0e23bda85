"""Painting a strip of a scene from cached parts: its background, and a tile for each thing on it.

Blending sprites and mapping them to the palette costs far more than copying the result, and the
same card or kitten keeps coming back to the same place. The caller holds `png`'s lock.
"""

from functools import cache, lru_cache

from PIL import Image

from render.pictures.palette import Palette
from render.pictures.scene import Box, Stamp, paint
from render.pictures.sprites import Sprite

_BACKGROUND_WIDTH = 160
"""Sprites this wide, such as baskets and signboards, vary little. Cards and pieces are narrower."""

Stamps = tuple[Stamp, ...]


def whole(box: Box, stamps: Stamps, palette: Palette) -> Image.Image:
    """The rows as a PNG has them: each begins with a zero, which says "not filtered"."""
    rows = Image.new("P", (1 + box.right - box.left, box.bottom - box.top))
    rows.paste(palette.reduce(paint(box, stamps)), (1, 0))
    return rows


def assembled(box: Box, stamps: Stamps, palette: Palette) -> Image.Image:
    """The same as `whole`, from the cache as far as possible."""
    background = tuple([each for each in stamps if each.sprite.width >= _BACKGROUND_WIDTH])
    rows = _background(box, background, palette).copy()
    origin = box.left - 1
    for part in _groups(box, stamps):
        left, top, right, _ = part
        shown = [
            each
            for each in stamps
            if left - each.sprite.visible[2] < each.left < right - each.sprite.visible[0]
        ]
        # Opaque sprites on top are copied after the tile, so that it serves any card or count.
        covers: list[Stamp] = []
        while shown and _is_cover(shown[-1], box):
            covers.insert(0, shown.pop())
        rows.paste(_tile(*_at_origin(part, shown), palette), (left - origin, top - box.top))
        for sprite, x, y in covers:
            rows.paste(_reduced(sprite, palette), (x - origin, y - box.top))
    return rows


def clear_caches() -> None:
    _background.cache_clear()
    _tile.cache_clear()
    _reduced.cache_clear()


_background = lru_cache(40)(whole)  # About 70 KB each.


@lru_cache(600)  # About 10 KB each.
def _tile(box: Box, stamps: Stamps, palette: Palette) -> Image.Image:
    return palette.reduce(paint(box, stamps))


@cache  # The faces of the cards, mostly: 1.2 MB in all.
def _reduced(sprite: Sprite, palette: Palette) -> Image.Image:
    return palette.reduce(sprite.image)


def _at_origin(box: Box, stamps: list[Stamp]) -> tuple[Box, Stamps]:
    """Moves a tile to (0, 0) if an opaque sprite fills it, since it is then the same anywhere."""
    left, top, right, bottom = box
    for index, stamp in enumerate(stamps):
        if stamp.left == left and stamp.sprite.opaque and stamp.box == box:
            moved = [Stamp(each, x - left, y - top) for each, x, y in stamps[index:]]
            return Box(0, 0, right - left, bottom - top), tuple(moved)
    return box, tuple(stamps)


def _is_cover(stamp: Stamp, strip: Box) -> bool:
    """Narrow, opaque, and clear of the left edge, where it would overwrite the rows' zeros."""
    sprite, left, _ = stamp
    return sprite.opaque and sprite.width < _BACKGROUND_WIDTH and left >= strip.left


def _groups(strip: Box, stamps: Stamps) -> list[Box]:
    """A box round each run of narrow stamps that overlap from side to side, cut to the strip."""
    start, ceiling, end, floor = strip
    boxes = [
        (x + left, y + top, x + right, y + bottom)
        for sprite, x, y in stamps
        if sprite.width < _BACKGROUND_WIDTH
        for left, top, right, bottom in [sprite.visible]
        if x + right > start and x + left < end and y + bottom > ceiling and y + top < floor
    ]
    groups: list[tuple[int, int, int, int]] = []
    for left, top, right, bottom in sorted(boxes):
        if groups and left < (last := groups[-1])[2]:
            groups[-1] = last[0], min(last[1], top), max(last[2], right), max(last[3], bottom)
        else:
            groups.append((left, top, right, bottom))
    return [
        Box(max(left, start), max(top, ceiling), min(right, end), min(bottom, floor))
        for left, top, right, bottom in groups
    ]
