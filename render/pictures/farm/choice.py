"""A choice of a play, as a review shows it."""

from render.pictures.farm.meadow import draw_grass, draw_meadow, meadow_height
from render.pictures.farm.play_row import PLAY_ROW_HEIGHT, draw_play, draw_road
from render.pictures.farm.table import HAND_HEIGHT, draw_hand
from render.pictures.scene import Scene
from render.pictures.sprites import sprite
from rules.farm import FarmMove, FarmView
from rules.farm.view import is_sweep


def choice(
    view: FarmView, good: FarmMove | None, played: FarmMove | None, reply: FarmMove | None
) -> Scene:
    top_of_hand = meadow_height(view.meadow)
    below = top_of_hand + HAND_HEIGHT
    scene = Scene(below + PLAY_ROW_HEIGHT * (bool(played) + bool(reply)))
    draw_grass(scene, 0)
    draw_meadow(scene, view.meadow, top_of_hand / 2, good.taken if good else ())
    lit = [view.hand.index(good.card)] if good else []
    draw_hand(scene, view.turn, view.hand, top_of_hand, lit)
    if played:
        y = draw_road(scene, below)
        draw_play(scene, view.turn, played, y, sweep=view.sweeps(played))
        scene.put(sprite("marks/star" if played == good else "marks/barred", 52), 48, y)
    if played and reply:
        y = draw_road(scene, below + PLAY_ROW_HEIGHT)
        last_card = view.cards_left == 2
        sweep = is_sweep(reply, played.meadow_after(view.meadow), view.rules, last_card=last_card)
        draw_play(scene, (view.turn + 1) % view.players, reply, y, sweep=sweep)
        scene.put(sprite("marks/question", 52), 48, y)
    return scene
