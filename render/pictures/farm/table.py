"""The table, from top to bottom: the farmers, the meadow, the lane, and one's own hand."""

from render.pictures.farm import cards
from render.pictures.farm.cards import LARGE, MEDIUM, SMALL, draw_row, portrait, vegetable
from render.pictures.farm.sheet import draw_sheet, lay_grass, sheet_height
from render.pictures.scene import WIDTH, Scene
from render.pictures.sprites import CREAM, INK, SUNLIGHT, WHITE, panel, sprite
from rules.farm import Animal, Cards, FarmView, Play

HORIZON, LANE, TABLETOP = 128, 100, 164
"""The heights of the bands."""
_ONE_ROW, _TWO_ROWS = 160, 280
_IN_A_ROW = 7
_MIDDLE = WIDTH // 2


def table_height(view: FarmView) -> int:
    if view.outcome:
        return _ONE_ROW + sheet_height(view.sheets[-1])
    meadow = _ONE_ROW if len(view.meadow) <= _IN_A_ROW else _TWO_ROWS
    return HORIZON + meadow + LANE + (0 if view.seat is None else TABLETOP)


def table(view: FarmView, height: int | None = None) -> Scene:
    """A `height` beyond what the view needs goes to the meadow."""
    scene = Scene(height or table_height(view))
    if view.outcome:
        _draw_victory(scene, view, *view.outcome.winners)
        return scene

    lane = scene.height - LANE - (0 if view.seat is None else TABLETOP)
    last = view.plays[-1] if view.plays else None
    lay_grass(scene, HORIZON)
    scene.lay(sprite("farm/horizon", WIDTH))
    for seat in range(view.players):
        _draw_farmer(scene, view, seat)
    if last and last.sweep:
        scene.lay(sprite("farm/party", WIDTH), 0, HORIZON - 4)
        if not view.meadow:  # A sweep that ends a round is followed at once by a new meadow.
            _draw_sweep(scene, last.seat, (HORIZON + lane) / 2)
    _draw_meadow(scene, view.meadow, (HORIZON + lane) / 2)
    scene.lay(sprite("farm/lane", WIDTH), 0, lane)
    _draw_deck(scene, view.deck_size, lane + 54)
    if last:
        _draw_play(scene, last, lane + 55)
    if view.seat is not None:
        _draw_hand(scene, view.seat, view.hand, lane + LANE)
    return scene


def _draw_farmer(scene: Scene, view: FarmView, seat: int) -> None:
    """A signboard: vegetable and score above; the hand, face down, and the pile below."""
    pitch = {2: 250, 3: 200, 4: 178}[view.players]
    x = _MIDDLE + pitch * (seat - (view.players - 1) / 2)
    to_move = seat == view.turn
    scene.put(panel(170, 108, SUNLIGHT if to_move else CREAM), x, 68)
    scene.put(vegetable(seat, 56), x - 48, 49)
    scene.put(sprite("marks/star", 30), x + 1, 50)
    scene.write(view.scores[seat], x + 47, 49, 36)
    for index in range(view.hand_sizes[seat]):
        scene.put(cards.back(23), x - 62 + 21 * index, 98)
    scene.put(sprite("farm/pile", 34), x + 20, 97)
    scene.write(view.pile_sizes[seat], x + 58, 98, 22)
    if to_move:
        scene.put(sprite("marks/pointer", 36, angle=-90), x, 16)


def _draw_meadow(scene: Scene, meadow: Cards, y: float) -> None:
    if len(meadow) < _IN_A_ROW:
        draw_row(scene, meadow, _MIDDLE, y, LARGE, 8)
    elif len(meadow) == _IN_A_ROW:
        draw_row(scene, meadow, _MIDDLE, y, MEDIUM, 4)
    else:
        half = (len(meadow) + 1) // 2
        draw_row(scene, meadow[:half], _MIDDLE, y - 68, MEDIUM, 4)
        draw_row(scene, meadow[half:], _MIDDLE, y + 68, MEDIUM, 4)


def _draw_deck(scene: Scene, size: int, y: float) -> None:
    for layer in range(min(size, 3)):
        scene.put(cards.back(SMALL), 42 + 4 * layer, y + 3 - 2 * layer)
    scene.put(panel(48, 38, WHITE, radius=12), 50, y)
    scene.write(size, 50, y, 22)


def _draw_play(scene: Scene, play: Play, y: float) -> None:
    """Who played what, and the sum that it took."""
    taken = play.move.taken
    signed = len(taken) <= 4
    pitch = SMALL + (30 if signed else 0)
    length = 64 + SMALL + (pitch * len(taken) + (0 if signed else 30)) + 56 * play.sweep
    x = max(_MIDDLE - length / 2, 96) + 28
    scene.put(vegetable(play.seat, 56), x, y)
    x += 64
    scene.put(cards.face(play.move.card, SMALL), x, y)
    for index, card in enumerate(taken):
        if signed or not index:
            scene.write("+" if index else "=", x + SMALL / 2 + 15, y, 30)
            x += 30
        x += SMALL
        scene.put(cards.face(card, SMALL), x, y)
    if play.sweep:
        scene.put(sprite("farm/broom", 56), x + 60, y)


def _draw_hand(scene: Scene, seat: int, hand: Cards, top: int) -> None:
    y = top + TABLETOP / 2 + 3
    scene.lay(sprite("farm/tabletop", WIDTH), 0, top)
    scene.put(panel(96, 96, CREAM, INK, radius=48), 104, y)
    scene.put(vegetable(seat, 68), 104, y)
    draw_row(scene, hand, _MIDDLE, y, LARGE, 14)


def _draw_cheering(scene: Scene, y: float) -> None:
    """A ribbon between the four animals, who stand in the order of the shout."""
    scene.put(sprite("farm/ribbon", 380), _MIDDLE, y + 6)
    for animal, x, drop in (
        (Animal.COW, 52, 22),
        (Animal.PIG, 134, 30),
        (Animal.SHEEP, WIDTH - 134, 30),
        (Animal.HEN, WIDTH - 52, 22),
    ):
        scene.put(portrait(animal, 80), x, y + drop)


def _draw_sweep(scene: Scene, seat: int, y: float) -> None:
    _draw_cheering(scene, y)
    scene.put(panel(96, 96, CREAM, INK, radius=48), _MIDDLE, y - 4)
    scene.put(vegetable(seat, 68), _MIDDLE, y - 4)
    scene.put(sprite("farm/broom", 56), _MIDDLE - 92, y - 3)
    scene.write("+1", _MIDDLE + 92, y - 3, 42, WHITE)


def _draw_victory(scene: Scene, view: FarmView, winner: int) -> None:
    sheet = view.sheets[-1]
    top = (scene.height - table_height(view)) // 2
    y = top + 92
    lay_grass(scene, 0)
    scene.lay(sprite("farm/party", WIDTH))
    _draw_cheering(scene, y)
    scene.put(panel(96, 96, SUNLIGHT, INK, radius=48), _MIDDLE, y + 4)
    scene.put(vegetable(winner, 68), _MIDDLE, y + 4)
    scene.put(sprite("marks/crown", 72), _MIDDLE, y - 58)
    scene.put(sprite("marks/star", 52), _MIDDLE - 92, y - 4)
    scene.write(view.scores[winner], _MIDDLE + 94, y - 3, 42, WHITE)
    draw_sheet(scene, sheet, top + _ONE_ROW, winner)
