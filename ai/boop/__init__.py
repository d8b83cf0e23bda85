"""The computer players of boop, as `ai.engines.Engine` describes them.

The bot reads the constants here and must not load numba, so each function imports its own code.
"""

import time
from collections.abc import Callable

from ai.thought import Budget, Hint, Thought, Verdict
from rules.boop import BoopState, BoopView, Position
from rules.level import Level

MOVE_MS = 500.0
NODES_PER_MS = 1800


def think(
    view: BoopView, level: Level, budget: Budget, clock: Callable[[], float] = time.perf_counter
) -> Thought:
    from ai.boop import levels

    return levels.think(view, level, budget, clock)


def think_at(view: BoopView, strength: float, budget: Budget) -> Thought:
    from ai.boop import levels

    return levels.think_at(view, strength, budget)


def hint(view: BoopView, budget: Budget) -> Hint:
    from ai.boop import advice

    return advice.hint(view, budget)


def judge(view: BoopView, budget: Budget) -> Verdict:
    from ai.boop import advice

    return advice.judge(view, budget)


def warm_up() -> None:
    """Compile the search, or load it from numba's cache, so that no move has to wait for it."""
    start = Position()
    think(BoopState("standard", start, seen=(str(start),) * 2), Level.EXPERT, Budget(nodes=100))
