"""How long a worker may think, given who else is waiting."""

from collections.abc import Sequence

from ai.engines import engine_for
from ai.thought import Budget
from rules.game import Ability, View

MAX_MOVE_MS = 500.0
"""The most that any game gets for a move."""
MIN_MOVE_MS = 3.0
"""The least that a move gets, however many others wait."""
DEADLINE_MS = 1200.0
"""Waiting and thinking together should take no longer."""

REVIEW_MS = 10_000.0
SLICE_MS = 100.0
"""The longest that a review keeps a worker from a live move."""
MIN_POSITION_MS = 1.0
"""The least that a review spends on a position."""

SHORT_LOOK = Budget(nodes=300, seed=0)
"""Enough to see a few moves ahead, as a person does."""


def move_budget(view: View, *, waited: float, behind: float) -> Budget:
    """For a move that has `waited` some seconds, with `behind` more in line for each worker."""
    usual = min(MAX_MOVE_MS, engine_for(type(view)).MOVE_MS)
    share = (DEADLINE_MS - 1000 * waited) / (1 + behind)
    return Budget(ms=min(usual, max(MIN_MOVE_MS, share)))


def review_plan(views: Sequence[View]) -> tuple[int, Budget]:
    """How many views go in a slice, and the nodes for each. No clock is read, so it repeats."""
    ms = min(SLICE_MS, max(MIN_POSITION_MS, REVIEW_MS / len(views)))
    speed = engine_for(type(views[0]), Ability.REVIEW).NODES_PER_MS
    return int(SLICE_MS / ms), Budget(nodes=int(ms * speed), seed=0)
