"""The four computer players: one search, held back by its horizon, its whims and its attention."""

import time

from ai.boop.forced import forced_move
from ai.boop.searcher import Clock, Style, find_move
from ai.thought import Budget, Thought
from rules.boop import BoopView
from rules.level import Level

STYLES = {
    Level.EASY: Style(plies=1, whim=1.0, attention=0.15),
    Level.MEDIUM: Style(plies=1, whim=0.8),
    Level.HARD: Style(plies=3, whim=0.3),
    Level.EXPERT: Style(whim=0.02, contempt=0.3),
}


def think(
    view: BoopView, level: Level, budget: Budget, clock: Clock = time.perf_counter
) -> Thought:
    """Choose a move in a game that is not over."""
    style = STYLES[level]
    if style.attention == 1 and (move := forced_move(view)):
        return Thought(move, nodes=0)
    finding = find_move(view, style, budget, clock)
    return Thought(finding.move, finding.nodes)
