"""A table as a PNG. A move draws it for the channel and for each seat, alike but for the hand."""

from functools import lru_cache

from render.pictures import png
from render.pictures.farm.table import HAND_HEIGHT, draw_hand, played_out, public_part, table
from render.pictures.games import palette_of
from render.pictures.scene import Scene
from rules.farm import FarmView


def table_png(view: FarmView) -> bytes:
    """The same picture as `table(view)`, for which all but the hand is compressed only once."""
    palette = palette_of("farm")
    if played_out(view):
        return png.encode(table(view), palette)
    strips = _shared_strips(public_part(view))
    if view.seat is not None:
        hand = Scene(HAND_HEIGHT)
        draw_hand(hand, view.seat, view.hand, 0)
        strips = strips + png.compress(hand, palette)
    return png.assemble(strips, palette)


@lru_cache(maxsize=16)
def _shared_strips(public: FarmView) -> list[png.Strip]:
    return png.compress(table(public), palette_of("farm"), cache=False)
