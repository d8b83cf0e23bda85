"""One search of one position, within a budget."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from ai.boop import deepening
from ai.boop.encoding import decode_move, encode, encode_move
from ai.boop.network import POINTS, Network, build_network, read_weights
from ai.boop.search import LAYOUT, PLY, TUNE
from ai.thought import Budget
from rules.boop import BoopMove, BoopView

Clock = Callable[[], float]
"""Seconds since any fixed moment."""

_DEFAULT_MS = 200
_NODES_PER_GLANCE = 4_096
"""The clock is read after this many nodes, about a millisecond."""


@dataclass(frozen=True, slots=True)
class Style:
    plies: int = 60
    """How many placements ahead to look, at most."""
    whim: float = 0.0
    """The standard deviation, in log-odds, of a random liking for each move."""
    contempt: float = 0.0
    """How much worse than an even game a draw is, in log-odds."""


@dataclass(frozen=True, slots=True)
class Finding:
    move: BoopMove
    score: int
    """For the side to move."""
    nodes: int
    plies: int
    """How many rounds of deepening were finished."""


@cache
def trained_network() -> Network:
    return build_network(read_weights())


def find_move(
    view: BoopView, style: Style, budget: Budget, clock: Clock = time.perf_counter
) -> Finding:
    """Search a game that is not over. Nothing is kept from one search to the next."""
    ms = _DEFAULT_MS if budget.ms is None and budget.nodes is None else budget.ms
    deadline = np.inf if ms is None else clock() + ms / 1000
    max_nodes = np.iinfo(np.int64).max if budget.nodes is None else budget.nodes

    search, network, board = np.zeros(1, LAYOUT)[0], trained_network(), encode(view)
    search["tune"] = TUNE
    search["draw"] = -style.contempt * POINTS
    rng = Random(None if budget.seed is None else f"{budget.seed} {view.position}")
    for move in view.legal_moves():
        search["whims"][encode_move(view, move)] = rng.gauss(0, style.whim * POINTS)
    for position, times in Counter(view.seen).items():
        if times > 1:
            deepening.stood_twice(search, encode(view, position))

    deepening.begin(search, network, board)
    while search["nodes"] < max_nodes:
        started, nodes = clock(), min(int(search["nodes"]) + _NODES_PER_GLANCE, max_nodes)
        if not deepening.deepen(search, network, board, (style.plies - 1) * PLY, nodes):
            break
        if (now := clock()) + (now - started) >= deadline:
            break
    move = decode_move(view, int(search["best"]))
    nodes = min(int(search["nodes"]), max_nodes)
    return Finding(move, int(search["score"]), nodes, int(search["depth"]) // PLY)
