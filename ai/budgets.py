"""How long a worker may think, given who else is waiting."""

from collections.abc import Sequence

from ai.engines import engine_for
from ai.thought import Budget
from rules.game import Ability, View

MOVE_MS = 500.0
"""The most that any game gets for a move."""
HURRIED_MS = 3.0
"""The least that a move gets, however many others wait."""
PATIENCE_MS = 1200.0
"""Waiting and thinking together should take no longer."""

REVIEW_MS = 10_000.0
SLICE_MS = 100.0
"""The longest that a review keeps a worker from a live move."""
GLANCE_MS = 1.0
"""The least that a review spends on a position."""


def move_budget(view: View, *, waited: float, behind: float) -> Budget:
    """For a move that has `waited` some seconds, with `behind` more in line for each worker."""
    usual = min(MOVE_MS, engine_for(type(view)).MOVE_MS)
    share = (PATIENCE_MS - 1000 * waited) / (1 + behind)
    return Budget(ms=min(usual, max(HURRIED_MS, share)))


def review_slice(views_left: int, *, spent: float) -> tuple[int, Budget]:
    """How many views to judge next, and for how long each, when `spent` seconds are gone."""
    share = (REVIEW_MS - 1000 * spent) / views_left
    ms = min(SLICE_MS, max(GLANCE_MS, share))
    return int(SLICE_MS / ms), Budget(ms=ms)


def review_plan(views: Sequence[View]) -> tuple[int, Budget]:
    """How many views go in a slice, and the nodes for each. No clock is read, so it repeats."""
    count, timed = review_slice(len(views), spent=0)
    assert timed.ms
    speed = engine_for(type(views[0]), Ability.REVIEW).NODES_PER_MS
    return count, Budget(nodes=int(timed.ms * speed), seed=0)
