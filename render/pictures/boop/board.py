"""The board as players see it between moves."""

from render.pictures.boop import earlier_turn, marks
from render.pictures.boop.pieces import OFF_BED, Mood, draw_piece, figure
from render.pictures.boop.pools import draw_pools
from render.pictures.boop.quilt import centre, empty_bed
from render.pictures.colours import GREEN, MINT
from render.pictures.scene import WIDTH, Scene
from render.pictures.sprites import sprite
from rules.boop import PIECES, BoopMove, BoopView, Cell, Graduate, Group, Piece, Place, Turn


def board(
    view: BoopView, suggestion: BoopMove | None = None, *, mark_middle: bool = False
) -> Scene:
    """A suggestion takes the place of the last turns, so that their arrows cannot be confused."""
    last = None if suggestion else view.last
    boops = last.boops if last else ()
    winners = view.outcome.winners if view.outcome else ()
    # After a resignation the side to move may hold a line with which it has not won.
    winning = view.winning_cells() if view.termination and view.turn in winners else ()
    choices = view.position.groups() if view.position.choosing and not view.outcome else []
    pieces = dict(view.bed.pieces())
    moods: dict[Cell, Mood] = {boop.target: "startled" for boop in boops if boop.target}
    moods |= dict.fromkeys(winning, "happy")

    vacated = [*(boop.source for boop in boops), *dict(last.graduated if last else ())]
    covered = [*pieces, *vacated]
    earlier = view.before_last if last and not choices else None
    scene = empty_bed(covered, mark_middle=mark_middle)
    draw_pools(scene, view)
    if winners:
        scene.paste(sprite("marks/bunting", WIDTH))
    if winning:
        _highlight_win(scene, winning)
    if earlier:
        earlier_turn.draw_under_pieces(scene, earlier, covered)
    if last:
        _draw_traces(scene, last, winning)
    if isinstance(suggestion, Graduate):
        marks.draw_band(scene, suggestion.cells, GREEN, MINT)
    marks.draw_choices(scene, choices)
    for cell, piece in pieces.items():
        draw_piece(scene, piece, centre(cell), moods.get(cell, "awake"))
    if earlier:
        earlier_turn.draw_over_pieces(scene, earlier, covered)
    if last:
        _draw_boops(scene, last)
    for cell in winning:
        _crown(scene, cell, pieces[cell])
    marks.number_choices(scene, choices)
    if suggestion:
        _draw_suggestion(scene, view, suggestion)
    return scene


def _highlight_win(scene: Scene, winning: Group) -> None:
    if len(winning) == PIECES:
        for cell in winning:
            marks.draw_spotlight(scene, cell)
    else:
        marks.draw_winning_line(scene, winning)


def _draw_traces(scene: Scene, turn: Turn, winning: Group) -> None:
    """Where the piece landed, and a faint copy of each piece that graduated."""
    graduated = dict(turn.graduated)
    if turn.cell not in (*graduated, *winning):
        marks.draw_spotlight(scene, turn.cell, "frame" if winning else "landed")
    for cell, piece in graduated.items():
        x, y = centre(cell)
        scene.put(figure(piece, "happy", OFF_BED, faint=True), x, y + 9)
        scene.put(sprite("boop/cap", 48, angle=-10), x + 4, y - (24 if piece.is_cat else 20))
        scene.put(sprite("marks/sparkle", 24), x - 31, y - 14)
        scene.put(sprite("marks/sparkle", 18), x + 33, y + 14)


def _draw_boops(scene: Scene, turn: Turn) -> None:
    for boop in turn.boops:
        marks.draw_arrow(scene, turn.cell, boop.source, 0.05, "push")
        if not boop.target:
            marks.draw_fall(scene, turn.cell, boop)


def _crown(scene: Scene, cell: Cell, piece: Piece) -> None:
    x, y = centre(cell)
    scene.put(sprite("marks/crown", 42), x - piece.is_cat, y - (47 if piece.is_cat else 34))


def _draw_suggestion(scene: Scene, view: BoopView, move: BoopMove) -> None:
    if isinstance(move, Place):
        marks.draw_spotlight(scene, move.cell, "advice")
        draw_piece(scene, Piece.of(view.turn, cat=move.cat), centre(move.cell), "happy")
        turn = view.apply(move).last
        for boop in turn.boops if turn else ():
            marks.draw_arrow(scene, move.cell, boop.source, 0.6, "advice")
    x, y = centre(move.cell if isinstance(move, Place) else move.cells[-1])
    scene.put(sprite("marks/bulb", 44), x + 38, y + 36)
