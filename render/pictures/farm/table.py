"""The table, from top to bottom: the farmers, the meadow, the lane, and one's own hand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from render.pictures.colours import CREAM
from render.pictures.farm import banners, lane
from render.pictures.farm.cards import LARGE, draw_row, vegetable
from render.pictures.farm.farmers import HORIZON, draw_farmers
from render.pictures.farm.lane import LANE
from render.pictures.farm.meadow import ONE_ROW, draw_meadow, lay_grass, meadow_height
from render.pictures.farm.sheet import draw_sheet, sheet_height
from render.pictures.scene import WIDTH, Scene
from render.pictures.sprites import panel, sprite
from rules.farm import Cards, FarmView, Play

TABLETOP = 192


def table_height(view: FarmView) -> int:
    if view.outcome:
        return ONE_ROW + sheet_height(view.sheets[-1])
    return HORIZON + meadow_height(view.meadow) + LANE + (0 if view.seat is None else TABLETOP)


def table(view: FarmView, height: int | None = None) -> Scene:
    """A `height` beyond what the view needs goes to the grass."""
    scene = Scene(height or table_height(view))
    if view.outcome:
        _draw_result(scene, view, *view.outcome.winners)
        return scene

    public = replace(view, seat=None, hand=(), plays=view.plays[-1:], sheets=())
    shared = _shared(public, scene.height - (0 if view.seat is None else TABLETOP))
    scene.stamps, scene.seams = [*shared.stamps], shared.seams
    if view.seat is not None:
        scene.seams = (*shared.seams, shared.height)
        draw_hand(scene, view.seat, view.hand, shared.height)
    return scene


def draw_hand(scene: Scene, seat: int, hand: Cards, top: int, lit: Sequence[int] = ()) -> None:
    """On a tablecloth, with its farmer on a plate."""
    y = top + TABLETOP / 2 + 3
    scene.lay(sprite("farm/tabletop", WIDTH), 0, top)
    scene.put(panel(100, 100, CREAM, radius=50), 72, y)
    scene.put(vegetable(seat, 72), 72, y)
    draw_row(scene, hand, y, LARGE, lit)


@lru_cache(maxsize=16)
def _shared(view: FarmView, height: int) -> Scene:
    """All but the hand. A move shows it to the channel and to every player."""
    verge = height - LANE
    scene = Scene(height, seams=(HORIZON, verge))
    middle = (HORIZON + verge) / 2
    last = _play_to_show(view)
    lay_grass(scene, HORIZON)
    draw_farmers(scene, view)
    if last and last.sweep:
        banners.hang_bunting(scene, HORIZON - 6)
        if not view.meadow:  # A sweep that ends a round is followed at once by a new meadow.
            banners.draw_sweep(scene, last.seat, middle + 10)
    left = last.move.card if last and not last.move.taken else None
    draw_meadow(scene, view.meadow, middle, left)

    y = lane.lay_lane(scene, verge)
    lane.draw_deck(scene, view.deck_size, y)
    if last:
        lane.draw_play(scene, last.seat, last.move, y, sweep=last.sweep)
    else:
        lane.draw_chicks(scene, y)
    return scene


def _play_to_show(view: FarmView) -> Play | None:
    """A new deal clears the lane, since the old cards are in the deck again. A sweep stays."""
    return next((play for play in view.plays[-1:] if play.round == view.round or play.sweep), None)


def _draw_result(scene: Scene, view: FarmView, winner: int) -> None:
    top = (scene.height - table_height(view)) // 2
    lay_grass(scene, 0)
    banners.hang_bunting(scene, 0)
    banners.draw_victory(scene, winner, view.scores[winner], top + 114)
    draw_sheet(scene, view.sheets[-1], top + ONE_ROW, winner)
