"""Hints and position evaluations, both from the full-strength search."""

import math

from ai.boop.network import MAX_SCORE, POINTS
from ai.boop.reasons import reason_for
from ai.boop.searcher import Limits, find_move
from ai.thought import Budget, Hint, Verdict
from rules.boop import BoopView


def hint(view: BoopView, budget: Budget) -> Hint:
    """The best move in a game that is not over, and a reason for it."""
    move = find_move(view, Limits(), budget).move
    return Hint(move, reason_for(view, move))


def judge(view: BoopView, budget: Budget) -> Verdict:
    """Seat 0's chance, with a draw as half a win, and the best move."""
    if view.outcome:
        return Verdict(float(view.outcome.winners == (0,)) if view.outcome.winners else 0.5, None)
    result = find_move(view, Limits(), budget)
    chance = _chance_of(result.score)
    return Verdict(chance if view.turn == 0 else 1 - chance, result.move)


def _chance_of(score: int) -> float:
    if abs(score) > MAX_SCORE:
        return float(score > 0)
    return 1 / (1 + math.exp(-score / POINTS))
