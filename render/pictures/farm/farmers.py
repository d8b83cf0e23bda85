"""The horizon, with a signboard for each farmer."""

from render.pictures.farm.cards import back, vegetable
from render.pictures.scene import WIDTH, Scene, centred_row
from render.pictures.sprites import sprite
from rules.farm import FarmView

FARMERS_HEIGHT = 148
SIGN_SEAMS = (84, 125)
"""Above and below the signboards' lower half, which changes with every move."""
_PITCH = {2: 250, 3: 190, 4: 178}


def draw_farmers(scene: Scene, view: FarmView) -> None:
    scene.paste(sprite("farm/horizon", WIDTH))
    for seat, x in enumerate(centred_row(view.players, _PITCH[view.players])):
        _draw_sign(scene, view, seat, x)


def _draw_sign(scene: Scene, view: FarmView, seat: int, x: float) -> None:
    """Vegetable and score above; the hand, face down, and the size of the pile below."""
    to_move = not view.outcome and seat == view.turn and view.hand_sizes[seat] > 0
    won = view.outcome is not None and seat in view.outcome.winners
    scene.put(sprite("farm/sign", 172, "lit" if to_move or won else "idle"), x, 82)
    scene.put(vegetable(seat, 56), x - 47, 56)
    scene.put(sprite("marks/star", 30), x - 1, 57)
    scene.write(view.scores[seat], x + 44, 57, 36)
    for spread in centred_row(view.hand_sizes[seat], 1, 0):
        scene.put(back(23, round(-16 * spread)), x - 44 + 15 * spread, 104 + 3 * abs(spread))
    scene.put(sprite("farm/pile", 38), x + 17, 102)
    scene.write(view.pile_sizes[seat], x + 56, 105, 22)
    if to_move:
        scene.put(sprite("marks/pointer", 46), x, 20)
    if won:
        scene.put(sprite("marks/crown", 50, angle=12), x - 52, 24)
