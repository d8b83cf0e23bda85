"""The frames of a farm replay."""

from collections.abc import Iterator

from render.pictures.farm.sheet import draw_sheet, lay_grass, sheet_height
from render.pictures.farm.table import table
from render.pictures.gif import Frame
from render.pictures.scene import Scene
from rules.farm import FarmView

_PLAY_MS = 900
_SHEET_MS = 3500


def frames(before: FarmView, after: FarmView, height: int) -> Iterator[Frame]:
    """One play, after the score sheet if it led to a new round."""
    if after.round > before.round:
        scene, sheet = Scene(height), after.sheets[-1]
        lay_grass(scene, 0)
        draw_sheet(scene, sheet, (height - sheet_height(sheet)) // 2)
        yield Frame(scene, _SHEET_MS)
    swept = bool(after.plays) and after.plays[-1].sweep
    yield Frame(table(after, height), _PLAY_MS * (2 if swept else 1))
