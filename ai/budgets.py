"""How long a worker may think, given who else is waiting."""

from ai.thought import Budget
from rules.farm import FarmView
from rules.game import View

MOVE_MS = 500.0
FARM_MOVE_MS = 50.0
"""Luck limits farm: thinking for longer gains next to nothing."""
HURRIED_MS = 3.0
PATIENCE_MS = 1200.0
"""Waiting and thinking together should take no longer."""

REVIEW_MS = 10_000.0
SLICE_MS = 100.0
"""The longest that a review keeps a worker from a live move."""
GLANCE_MS = 1.0


def move_budget(view: View, *, waited: float, behind: float) -> Budget:
    """For a move that has `waited` some seconds, with `behind` more in line for each worker."""
    usual = FARM_MOVE_MS if isinstance(view, FarmView) else MOVE_MS
    share = (PATIENCE_MS - 1000 * waited) / (1 + behind)
    return Budget(ms=min(usual, max(HURRIED_MS, share)))


def review_slice(views_left: int, *, spent: float) -> tuple[int, Budget]:
    """How many views to judge next, and for how long each, when `spent` seconds are gone."""
    share = (REVIEW_MS - 1000 * spent) / views_left
    ms = min(SLICE_MS, max(GLANCE_MS, share))
    return int(SLICE_MS / ms), Budget(ms=ms)
