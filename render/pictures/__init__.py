"""Pictures of the games. They hold no words, and any thread may ask for one."""

from collections.abc import Sequence
from functools import cache

from render.pictures import charts
from render.pictures.boop import replay as boop_replay
from render.pictures.boop.board import board
from render.pictures.farm import replay as farm_replay
from render.pictures.farm.sheet import sheet_scene
from render.pictures.farm.table import table, table_height
from render.pictures.lessons import LESSONS
from render.pictures.palette import Palette
from render.pictures.replay import replay
from rules.boop import BoopMove, BoopView
from rules.farm import FarmView, ScoreSheet


@cache
def _palette(game: str) -> Palette:
    return Palette(draw() for name, draw in LESSONS.items() if name.startswith(game))


def boop_board(view: BoopView, *, suggestion: BoopMove | None = None) -> bytes:
    return _palette("boop").png(board(view, suggestion))


def farm_table(view: FarmView) -> bytes:
    return _palette("farm").png(table(view))


def score_sheet(sheet: ScoreSheet) -> bytes:
    return _palette("farm").png(sheet_scene(sheet))


def animation(views: Sequence[BoopView] | Sequence[FarmView], max_bytes: int) -> bytes:
    if boop := [view for view in views if isinstance(view, BoopView)]:
        return replay(boop, boop_replay.frames, _palette("boop"), max_bytes)
    farm = [view for view in views if isinstance(view, FarmView)]
    height = max(map(table_height, farm))
    return replay(
        farm, lambda a, b, _: farm_replay.frames(a, b, height), _palette("farm"), max_bytes
    )


def advantage_chart(chances: Sequence[float], marks: Sequence[int]) -> bytes:
    return _palette("boop").png(charts.advantage(chances, marks))


def rating_chart(ratings: Sequence[int]) -> bytes:
    return _palette("boop").png(charts.rating(ratings))


def lesson(name: str) -> bytes:
    return _palette(name[:4]).png(LESSONS[name]())


def warm_up() -> None:
    _palette("boop")
    _palette("farm")
