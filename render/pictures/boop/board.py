"""The board as players see it between moves."""

from collections.abc import Iterable

from render.pictures.boop import marks, quilt
from render.pictures.boop.pieces import Mood, draw_pool, figure, stand
from render.pictures.boop.quilt import PATCH, centre
from render.pictures.scene import Scene
from render.pictures.sprites import AMBER, GREEN, SUNLIGHT, sprite
from rules.boop import BoopMove, BoopView, Cell, Graduate, Group, Piece, Turn

_MINT = "#b4efc9"


def board(view: BoopView, suggestion: BoopMove | None = None) -> Scene:
    """A suggestion takes the place of the last turn, so that their arrows cannot be confused."""
    last = None if suggestion else view.last
    winning = view.winning_cells() if view.outcome and view.outcome.winners else ()
    offers = view.position.groups() if view.position.choosing else []
    moods: dict[Cell, Mood] = {b.target: "startled" for b in last.boops if b.target} if last else {}
    moods |= dict.fromkeys(winning, "happy")

    scene = bare_bed(cell for cell, _ in view.bed.pieces())
    draw_pools(scene, view)
    _gild(scene, winning)
    if last:
        _draw_traces(scene, last)
    if isinstance(suggestion, Graduate):
        marks.draw_band(scene, suggestion.cells, GREEN, _MINT)
    marks.draw_offers(scene, offers)
    for cell, piece in view.bed.pieces():
        stand(scene, piece, centre(cell), moods.get(cell, "awake"))
    if last:
        _draw_boops(scene, last)
    for cell in winning:
        _crown(scene, cell, is_cat=view.rules == "standard")
    marks.number_offers(scene, offers)
    if suggestion:
        _draw_suggestion(scene, view, suggestion)
    return scene


def bare_bed(taken: Iterable[Cell]) -> Scene:
    """The bedroom, less the names of the cells that are taken."""
    scene = Scene(quilt.HEIGHT)
    scene.lay(quilt.bedroom())
    for cell in taken:
        scene.put(quilt.patch(cell), *centre(cell))
    return scene


def draw_pools(scene: Scene, view: BoopView) -> None:
    """The side to move, or the winner, is in the light. The other naps."""
    for seat in (0, 1):
        lit = seat in view.outcome.winners if view.outcome else seat == view.turn
        mood: Mood = "asleep" if not lit else "happy" if view.outcome else "awake"
        draw_pool(scene, view.position, seat, mood, lit=lit)


def _gild(scene: Scene, cells: Group) -> None:
    for group in [cells] if len(cells) == 3 else [(cell,) for cell in cells]:
        marks.draw_band(scene, group, AMBER, SUNLIGHT, radius=46)


def _draw_traces(scene: Scene, turn: Turn) -> None:
    """Where the piece landed, and the ghosts of those that graduated."""
    graduated = dict(turn.graduated)
    if turn.cell not in graduated:
        scene.put(sprite("boop/spotlight", PATCH), *centre(turn.cell))
    for cell, piece in graduated.items():
        x, y = centre(cell)
        scene.put(figure(piece, "happy", 78, faint=True), x + 4, y + 10)
        scene.put(sprite("boop/cap", 44, angle=-12), x + 12, y - (22 if piece.is_cat else 10))
        scene.put(sprite("marks/sparkle", 24), x - 28, y + 18)
        scene.put(sprite("marks/sparkle", 18), x + 34, y + 28)


def _draw_boops(scene: Scene, turn: Turn) -> None:
    for boop in turn.boops:
        marks.draw_arrow(scene, turn.cell, boop.source, 0.16, "push")
        if not boop.target:
            marks.draw_fall(scene, turn.cell, boop)


def _crown(scene: Scene, cell: Cell, *, is_cat: bool) -> None:
    x, y = centre(cell)
    scene.put(sprite("marks/crown", 40), x, y - (50 if is_cat else 34))
    scene.put(sprite("marks/sparkle", 24), x - 42, y + 14)
    scene.put(sprite("marks/sparkle", 18), x + 40, y - 30)


def _draw_suggestion(scene: Scene, view: BoopView, move: BoopMove) -> None:
    if isinstance(move, Graduate):
        cell = move.cells[-1]
    else:
        cell = move.cell
        marks.draw_band(scene, (cell,), GREEN, _MINT, radius=46)
        stand(scene, Piece.of(view.turn, cat=move.cat), centre(cell), "happy")
        turn = view.apply(move).last
        for boop in turn.boops if turn else ():
            marks.draw_arrow(scene, cell, boop.source, 0.58, "advice")
    x, y = centre(cell)
    scene.put(sprite("marks/bulb", 44), x + 34, y + 32)
