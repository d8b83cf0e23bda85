"""The table, from top to bottom: the farmers, the meadow, the last play, and one's own hand."""

from collections.abc import Sequence

from render.pictures.colours import CREAM
from render.pictures.farm import banners, play_row
from render.pictures.farm.cards import LARGE, draw_row, vegetable
from render.pictures.farm.farmers import FARMERS_HEIGHT, SIGN_SEAMS, draw_farmers
from render.pictures.farm.meadow import ONE_ROW, draw_grass, draw_meadow, meadow_height
from render.pictures.farm.play_row import PLAY_ROW_HEIGHT
from render.pictures.farm.sheet import draw_sheet, sheet_height
from render.pictures.scene import WIDTH, Scene
from render.pictures.sprites import panel, sprite
from rules.farm import Cards, FarmView, Play

HAND_HEIGHT = 192
_HAND_SEAMS = (17, 181)
"""Above and below its cards."""


def played_out(view: FarmView) -> bool:
    """Whether the match ended with a scored round, and not with cards still in hand."""
    return view.outcome is not None and not any(view.hand_sizes)


def table_height(view: FarmView) -> int:
    if played_out(view):
        return ONE_ROW + sheet_height(view.sheets[-1])
    return (
        FARMERS_HEIGHT
        + meadow_height(view.meadow)
        + PLAY_ROW_HEIGHT
        + (0 if view.seat is None else HAND_HEIGHT)
    )


def table(view: FarmView, height: int | None = None) -> Scene:
    """If `height` is more than the view needs, the meadow grows to fill it."""
    scene = Scene(height or table_height(view))
    if view.outcome and played_out(view):
        _draw_result(scene, view, view.outcome.winners)
        return scene

    top_of_hand = scene.height - (0 if view.seat is None else HAND_HEIGHT)
    _draw_shared(scene, view, top_of_hand)
    if view.seat is not None:
        draw_hand(scene, view.seat, view.hand, top_of_hand)
    return scene


def hand_scene(seat: int, hand: Cards) -> Scene:
    """What a seat's table has below the public one."""
    scene = Scene(HAND_HEIGHT, seams=_HAND_SEAMS)
    draw_hand(scene, seat, hand, 0)
    return scene


def draw_hand(scene: Scene, seat: int, hand: Cards, top: int, lit: Sequence[int] = ()) -> None:
    """On a tablecloth, with its farmer on a plate."""
    y = top + HAND_HEIGHT / 2 + 3
    scene.paste(sprite("farm/tabletop", WIDTH), 0, top)
    scene.put(panel(100, 100, CREAM, radius=50), 72, y)
    scene.put(vegetable(seat, 72), 72, y)
    draw_row(scene, hand, y, LARGE, lit)


def _draw_shared(scene: Scene, view: FarmView, bottom: int) -> None:
    meadow_bottom = bottom - PLAY_ROW_HEIGHT
    # Tight around the meadow's cards and the last play, which are new in nearly every picture.
    scene.seams = (*SIGN_SEAMS, FARMERS_HEIGHT + 7, meadow_bottom - 7, meadow_bottom + 14)
    middle = (FARMERS_HEIGHT + meadow_bottom) / 2
    last = _play_to_show(view)
    draw_grass(scene, FARMERS_HEIGHT)
    draw_farmers(scene, view)
    if view.outcome.winners if view.outcome else last and last.sweep:
        banners.draw_bunting(scene, FARMERS_HEIGHT - 6)
    if last and last.sweep and not view.outcome:
        banners.draw_sweep(scene, last.seat, middle + 10)
    left = (last.move.card,) if last and not last.move.taken else ()
    draw_meadow(scene, view.meadow, middle, left)

    y = play_row.draw_road(scene, meadow_bottom)
    play_row.draw_deck(scene, view.deck_size, y)
    if last:
        play_row.draw_play(scene, last.seat, last.move, y, sweep=last.sweep)
    else:
        play_row.draw_chicks(scene, y)


def _play_to_show(view: FarmView) -> Play | None:
    """A new deal clears the last play, since the old cards are in the deck again."""
    return next((play for play in view.plays[-1:] if play.round == view.round), None)


def _draw_result(scene: Scene, view: FarmView, winners: Sequence[int]) -> None:
    top = (scene.height - table_height(view)) // 2
    draw_grass(scene, 0)
    if winners:
        banners.draw_bunting(scene, 0)
    if len(winners) == 1:
        banners.draw_victory(scene, winners[0], view.scores[winners[0]], top + 114)
    else:
        banners.draw_tie(scene, winners, top + 114)
    draw_sheet(scene, view.sheets[-1], top + ONE_ROW, winners=winners)
