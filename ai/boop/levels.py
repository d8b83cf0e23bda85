"""Every level and strength is one search, weakened by a depth limit, noise and ignored moves."""

import time
from random import Random

from ai.boop.forced import forced_move
from ai.boop.searcher import Clock, Limits, find_move
from ai.strength import EASY_STRENGTH, fixed_level, interpolate
from ai.thought import Budget, Thought
from rules.boop import BoopView
from rules.level import Level

_STANDARD = {
    Level.EASY: Limits(plies=1, noise=0.4, move_share=0.2),
    Level.MEDIUM: Limits(plies=1, noise=0.45),
    Level.HARD: Limits(plies=3, noise=0.3),
    Level.EXPERT: Limits(noise=0.02, contempt=0.3),
}
# The short game is decided in a few moves, so the middle levels must err more to stand apart.
_KITTENS = _STANDARD | {
    Level.MEDIUM: Limits(plies=1, noise=2.0),
    Level.HARD: Limits(plies=2, noise=0.7),
}
_LIMITS = {"standard": _STANDARD, "kittens": _KITTENS}

# By strength: plies, noise, share of the moves considered, contempt. The rows are spaced so that
# no step of strength is a cliff (`python -m bench.adaptive ladder`).
_BY_STRENGTH = {
    0.0: (1, 0.6, 0.1, 0),
    EASY_STRENGTH: (1, 0.4, 0.2, 0),
    0.24: (1, 0.4, 0.48, 0),
    0.33: (1, 0.4, 1, 0),
    0.48: (3, 0.3, 1, 0),
    0.74: (7, 0.1, 1, 0.2),
    1.0: (16, 0.02, 1, 0.3),
}


def think(view: BoopView, level: Level, budget: Budget, clock: Clock) -> Thought:
    """Choose a move in a game that is not over."""
    return _think(view, _LIMITS[view.rules][fixed_level(level)], budget, clock)


def think_at(view: BoopView, strength: float, budget: Budget) -> Thought:
    """As `think`, at a strength from 0 to 1."""
    if strength == 1:
        return think(view, Level.EXPERT, budget, time.perf_counter)
    plies, noise, move_share, contempt = interpolate(_BY_STRENGTH, strength)
    # A depth of 2.3 is 3 for three moves in ten and 2 for the rest, so strength has no steps.
    rng = Random(None if budget.seed is None else f"depth {budget.seed} {view.position}")
    limits = Limits(int(plies + rng.random()), noise, move_share, contempt)
    return _think(view, limits, budget, time.perf_counter)


def _think(view: BoopView, limits: Limits, budget: Budget, clock: Clock) -> Thought:
    if limits.move_share == 1 and (move := forced_move(view)):
        return Thought(move, nodes=0)
    result = find_move(view, limits, budget, clock)
    return Thought(result.move, result.nodes)
