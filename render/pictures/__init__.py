"""Pictures of the games, as the bytes of a PNG. They hold no words, and any thread may ask."""

from collections.abc import Sequence
from functools import cache

from render.pictures import charts, png, replay, specimens
from render.pictures.boop import lessons as boop_lessons
from render.pictures.boop import replay as boop_replay
from render.pictures.boop.board import board
from render.pictures.farm import lessons as farm_lessons
from render.pictures.farm import replay as farm_replay
from render.pictures.farm.sheet import sheet_scene
from render.pictures.farm.table import table
from render.pictures.palette import Palette
from render.pictures.rehearsal import rehearse
from rules.boop import BoopMove, BoopView
from rules.farm import FarmView, ScoreSheet

LESSONS = boop_lessons.LESSONS | farm_lessons.LESSONS


def boop_board(view: BoopView, *, suggestion: BoopMove | None = None) -> bytes:
    """With the last turn's traces, or with a `suggestion`, which must be a legal move."""
    return png.encode(board(view, suggestion), _boop_palette())


def farm_table(view: FarmView) -> bytes:
    """With the hand if the view is a seat's. Once the match is over, its winner and last sheet."""
    return png.encode(table(view), _farm_palette())


def score_sheet(sheet: ScoreSheet) -> bytes:
    return png.encode(sheet_scene(sheet), _farm_palette())


def animation(views: Sequence[BoopView] | Sequence[FarmView], max_bytes: int) -> bytes:
    """A GIF of a game, from its view before the first move and after each. Takes seconds."""
    if boop := [view for view in views if isinstance(view, BoopView)]:
        return replay.animate(boop, boop_replay.frames, _boop_palette(), max_bytes)
    farm = [view for view in views if isinstance(view, FarmView)]
    height = max(map(farm_replay.frame_height, farm))
    return replay.animate(
        farm,
        lambda before, after, _: farm_replay.frames(before, after, height),
        _farm_palette(),
        max_bytes,
    )


def advantage_chart(chances: Sequence[float], marks: Sequence[int]) -> bytes:
    """Orange's chances, from 0 to 1. `marks` are indexes of them, to be numbered from 1."""
    return png.encode(charts.advantage(chances, marks), _boop_palette())


def rating_chart(ratings: Sequence[int]) -> bytes:
    """One rating or more, oldest first."""
    return png.encode(charts.rating(ratings), _boop_palette())


@cache
def lesson(name: str) -> bytes:
    palette = _boop_palette() if name in boop_lessons.LESSONS else _farm_palette()
    return png.encode(LESSONS[name](), palette)


def warm_up() -> None:
    """Do the slow first-time work, so that no move has to."""
    _boop_palette()
    _farm_palette()
    rehearse()


@cache
def _boop_palette() -> Palette:
    return Palette("boop", specimens.boop())


@cache
def _farm_palette() -> Palette:
    return Palette("farm", specimens.farm())
