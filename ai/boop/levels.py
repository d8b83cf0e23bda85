"""The four computer players: one search, held back by its horizon, its whims and its attention."""

import time

from ai.boop.forced import forced_move
from ai.boop.searcher import Clock, Style, find_move
from ai.thought import Budget, Thought
from rules.boop import BoopView
from rules.level import Level

_STANDARD = {
    Level.EASY: Style(plies=1, whim=0.4, attention=0.2),
    Level.MEDIUM: Style(plies=1, whim=0.45),
    Level.HARD: Style(plies=3, whim=0.3),
    Level.EXPERT: Style(whim=0.02, contempt=0.3),
}
# The short game is decided in a few moves, so the middle levels must err more to stand apart.
_KITTENS = _STANDARD | {
    Level.MEDIUM: Style(plies=1, whim=2.0),
    Level.HARD: Style(plies=2, whim=0.7),
}
_STYLES = {"standard": _STANDARD, "kittens": _KITTENS}


def think(
    view: BoopView, level: Level, budget: Budget, clock: Clock = time.perf_counter
) -> Thought:
    """Choose a move in a game that is not over."""
    style = _STYLES[view.rules][level]
    if style.attention == 1 and (move := forced_move(view)):
        return Thought(move, nodes=0)
    finding = find_move(view, style, budget, clock)
    return Thought(finding.move, finding.nodes)
