"""boop without the network: it counts cats and open pairs, and likes the middle of the bed."""

import math
from random import Random

from rules.boop import SIZE, BoopMove, BoopView, Cell, Place
from rules.boop.bed import LINES

_MOVE_SHARE = {"standard": 0.28, "kittens": 0.45}
"""Of its moves, the share that it considers, which makes it a match for `easy`."""
_CAT = 4
_NOISE = 0.5


def is_opening(view: BoopView) -> bool:
    """A side's first kitten, which goes on one of the four central cells."""
    return view.placements < 2 and not any(view.position.cats) and len(list(view.bed.pieces())) < 2


def move(view: BoopView, rng: Random) -> BoopMove:
    if is_opening(view):
        return Place(rng.choice([at for at in view.bed.empty_cells() if _depth(at) == 2]), False)
    after = {each: view.apply(each) for each in view.legal_moves()}
    for each, state in after.items():
        if state.outcome and view.turn in state.outcome.winners:
            return each
    noticed = rng.sample(list(after), math.ceil(_MOVE_SHARE[view.rules] * len(after)))
    return max(noticed, key=lambda each: rng.gauss(_lead(after[each], view.turn), _NOISE))


def _lead(state: BoopView, seat: int) -> float:
    cells = [set(state.bed.cells_of(side)) for side in (0, 1)]

    def worth(side: int) -> float:
        own, other = cells[side], cells[1 - side]
        placed = sum(1 + _depth(cell) / 2 for cell in own)
        pairs = sum(len(own.intersection(line)) == 2 and other.isdisjoint(line) for line in LINES)
        return placed + pairs + _CAT * state.position.cats[side]

    return worth(seat) - worth(1 - seat)


def _depth(cell: Cell) -> int:
    """How far it is from the edge."""
    return min(cell.file, cell.rank, SIZE - 1 - cell.file, SIZE - 1 - cell.rank)
