"""The frames of a farm replay."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from render.pictures.farm.meadow import draw_grass
from render.pictures.farm.sheet import draw_sheet, sheet_height
from render.pictures.farm.table import played_out, table, table_height
from render.pictures.gif import Frame
from render.pictures.scene import Scene
from rules.farm import FarmView

_PLAY_MS = 900
_SHEET_MS = 3500


def frames_for(views: Sequence[FarmView]) -> Callable[[FarmView, FarmView, int], Iterator[Frame]]:
    """`frames` at one height that suits the whole match. Cards do not slide, so it has no steps."""
    height = max(map(_frame_height, views))
    return lambda before, after, steps: frames(before, after, height)


def _frame_height(view: FarmView) -> int:
    """The height of the tallest of the frames that lead to a view."""
    return max(map(table_height, [view, _last_play(view)] if view.sheets else [view]))


def frames(before: FarmView, after: FarmView, height: int) -> Iterator[Frame]:
    """One play. The last of a round is followed by the score sheet and the next deal."""
    if len(after.sheets) > len(before.sheets):
        yield _play(_last_play(after), height)
        if not played_out(after):
            scene, sheet = Scene(height), after.sheets[-1]
            draw_grass(scene, 0)
            draw_sheet(scene, sheet, (height - sheet_height(sheet)) // 2)
            yield Frame(scene, _SHEET_MS)
    this_round = tuple(play for play in after.plays[-1:] if play.round == after.round)
    yield _play(replace(after, plays=this_round), height)


def _play(view: FarmView, height: int) -> Frame:
    swept = any(play.sweep for play in view.plays[-1:])
    return Frame(table(view, height), _PLAY_MS * (2 if swept else 1))


def _last_play(view: FarmView) -> FarmView:
    """Rebuild the table after a round's last play. The rules score and deal in the same move."""
    sheet = view.sheets[-1]
    piles = list(sheet.counts["cards"])
    piles[sheet.last_capturer] -= len(sheet.leftovers)
    return replace(
        view,
        hand=(),
        round=sheet.round,
        meadow=sheet.leftovers,
        scores=tuple(map(sum, zip(sheet.before, sheet.sweeps, strict=True))),
        hand_sizes=(0,) * view.players,
        pile_sizes=tuple(piles),
        deck_size=0,
        plays=tuple(play for play in view.plays if play.round == sheet.round),
        outcome=None,
    )
