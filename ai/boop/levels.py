"""The four computer players: one search, held back by its horizon and by its whims."""

import time

from ai.boop.searcher import Clock, Style, find_move
from ai.thought import Budget, Thought
from rules.boop import BoopView
from rules.level import Level

STYLES = {
    Level.EASY: Style(plies=1, whim=2.0),
    Level.MEDIUM: Style(plies=1, whim=0.5),
    Level.HARD: Style(plies=3, whim=0.2),
    Level.EXPERT: Style(whim=0.02, contempt=0.3),
}


def think(
    view: BoopView, level: Level, budget: Budget, clock: Clock = time.perf_counter
) -> Thought:
    """Choose a move in a game that is not over."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return Thought(moves[0], nodes=0)
    finding = find_move(view, STYLES[level], budget, clock)
    return Thought(finding.move, finding.nodes)
