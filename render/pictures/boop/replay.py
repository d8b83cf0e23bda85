"""The frames of a boop replay."""

from collections.abc import Iterator

from render.pictures.boop import marks
from render.pictures.boop.board import bare_bed, board, draw_pools
from render.pictures.boop.pieces import stand
from render.pictures.boop.quilt import PATCH, centre
from render.pictures.gif import Frame
from render.pictures.scene import Scene
from render.pictures.sprites import sprite
from rules.boop import BoopView, Turn

_LANDING_MS = 240
_SLIDE_MS = 240
_REST_MS = 560


def frames(before: BoopView, after: BoopView, steps: int) -> Iterator[Frame]:
    """One move: the piece lands, its neighbours slide away in `steps`, and the board rests."""
    turn = after.last
    if turn and steps and not before.position.choosing:
        yield Frame(_sliding(before, turn, 0), _LANDING_MS)
        for step in range(1, steps + 1) if turn.boops else ():
            eased = 1 - (1 - step / steps) ** 2
            yield Frame(_sliding(before, turn, eased), _SLIDE_MS // steps)
    yield Frame(board(after), _REST_MS * (2 if turn and turn.graduated else 1))


def _sliding(before: BoopView, turn: Turn, progress: float) -> Scene:
    pushed = {boop.source for boop in turn.boops}
    still = {cell: piece for cell, piece in before.bed.pieces() if cell not in pushed}
    still[turn.cell] = turn.piece
    scene = bare_bed(still)
    draw_pools(scene, before)
    scene.put(sprite("boop/spotlight", PATCH), *centre(turn.cell))
    for cell, piece in sorted(still.items()):
        stand(scene, piece, centre(cell))
    for boop in turn.boops:
        if boop.target or not progress:
            stand(scene, boop.piece, marks.along(turn.cell, boop.source, progress), "startled")
        else:
            marks.draw_fall(scene, turn.cell, boop, progress)
    return scene
