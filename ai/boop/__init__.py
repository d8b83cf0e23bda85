"""The computer players of boop. Importing this loads numba."""

from ai.boop.advice import hint, judge
from ai.boop.levels import think
from ai.thought import Budget
from rules.boop import BoopState, Position
from rules.level import Level

__all__ = ["hint", "judge", "think", "warm_up"]


def warm_up() -> None:
    """Compile the search, or load it from numba's cache, so that no move has to wait for it."""
    start = Position()
    think(BoopState("standard", start, seen=(str(start),) * 2), Level.EXPERT, Budget(nodes=100))
