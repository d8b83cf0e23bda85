"""farm's `easy`, which needs no search."""

from random import Random

from rules.farm import FarmMove, FarmView

_GREEDY_SHARE = 0.4
"""How often it makes the biggest capture instead of a random move."""


def is_opening(view: FarmView) -> bool:
    """Never: the first play may already capture."""
    return False


def move(view: FarmView, rng: Random) -> FarmMove:
    moves = view.legal_moves()
    rng.shuffle(moves)
    if rng.random() > _GREEDY_SHARE:
        return moves[0]
    return max(moves, key=lambda each: (view.sweeps(each), len(each.taken)))
