"""The frames of a boop replay."""

from collections.abc import Iterator
from dataclasses import replace

from render.pictures.boop import marks
from render.pictures.boop.board import board
from render.pictures.boop.pieces import draw_piece
from render.pictures.boop.pools import draw_pools
from render.pictures.boop.quilt import centre, empty_bed
from render.pictures.gif import Frame
from render.pictures.scene import Scene
from rules.boop import BoopView, Turn

_LANDING_MS = 240
_SLIDE_MS = 250
_REST_MS = 560


def frames(before: BoopView, after: BoopView, steps: int) -> Iterator[Frame]:
    """One move: the piece lands, its neighbours slide away in `steps`, and the board rests."""
    turn = after.last
    if turn and steps and not before.position.choosing:
        yield Frame(_sliding(before, turn, 0), _LANDING_MS)
        # The resting board is the slide's last step, unless the pieces have graduated by then.
        for step in range(1, steps + bool(turn.graduated)) if turn.boops else ():
            eased = 1 - (1 - step / steps) ** 2
            yield Frame(_sliding(before, turn, eased), _SLIDE_MS // steps)
    rest = _REST_MS * (2 if turn and turn.graduated else 1)
    yield Frame(board(after, mark_middle=True), rest)


def _sliding(before: BoopView, turn: Turn, progress: float) -> Scene:
    landed = replace(before.position, bed=before.bed.changed({turn.cell: turn.piece}))
    pushed = {boop.source for boop in turn.boops}
    targets = [boop.target for boop in turn.boops if boop.target and progress]
    scene = empty_bed([*dict(landed.bed.pieces()), *targets], mark_middle=True)
    draw_pools(scene, replace(before, position=landed))
    marks.draw_spotlight(scene, turn.cell)
    for cell, piece in landed.bed.pieces():
        if cell not in pushed:
            draw_piece(scene, piece, centre(cell))
    for boop in turn.boops:
        if boop.target or not progress:
            draw_piece(scene, boop.piece, marks.along(turn.cell, boop.source, progress), "startled")
        else:
            marks.draw_fall(scene, turn.cell, boop, progress)
    return scene
