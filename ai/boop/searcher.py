"""One search of one position, within a budget."""

import math
import sys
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
from ai.boop.search import LAYOUT, PLY, Search
from ai.thought import Budget
from rules.boop import BoopMove, BoopView, Position

Clock = Callable[[], float]
"""Seconds since any fixed moment."""

_DEFAULT_MS = 200
_MIN_BATCH, _MAX_BATCH = 1 << 10, 1 << 15
"""Nodes between two readings of the clock. A batch is sized to take half of the time left."""


@dataclass(frozen=True, slots=True)
class Limits:
    """The limits that weaken a search. The default is full strength."""

    plies: int = 60
    """How many placements ahead to look, at most."""
    noise: float = 0.0
    """The standard deviation, in log-odds, of the noise added to each root move's score."""
    move_share: float = 1.0
    """The share of its moves that it considers, chosen at random. A win in one is always seen."""
    contempt: float = 0.0
    """How much worse than an even game a draw is, in log-odds."""


@dataclass(frozen=True, slots=True)
class SearchResult:
    """The result of a search."""

    move: BoopMove
    score: int
    """For the side to move."""
    nodes: int


@cache
def trained_network() -> Network:
    return build_network(read_weights())


def find_move(
    view: BoopView, limits: Limits, budget: Budget, clock: Clock = time.perf_counter
) -> SearchResult:
    """Search a game that is not over. Nothing is kept from one search to the next."""
    ms = _DEFAULT_MS if budget.ms is None and budget.nodes is None else budget.ms
    deadline = math.inf if ms is None else clock() + ms / 1000
    max_nodes = sys.maxsize if budget.nodes is None else budget.nodes

    search, network, board = _prepare(view, limits, budget.seed), trained_network(), encode(view)
    deepening.begin(search, network, board)
    batch = _MIN_BATCH
    while search["nodes"] < max_nodes:
        started, nodes = clock(), min(int(search["nodes"]) + batch, max_nodes)
        if not deepening.deepen(search, network, board, (limits.plies - 1) * PLY, nodes):
            break
        now = clock()
        affordable = batch * (deadline - now) / max(now - started, 1e-6)
        if affordable < _MIN_BATCH:
            break
        batch = int(min(_MAX_BATCH, max(_MIN_BATCH, affordable / 2)))
    move = decode_move(view, int(search["best"]))
    return SearchResult(move, int(search["score"]), min(int(search["nodes"]), max_nodes))


def _prepare(view: BoopView, limits: Limits, seed: int | None) -> Search:
    search = np.zeros(1, LAYOUT)[0]
    search["draw"] = -limits.contempt * POINTS

    rng = Random(None if seed is None else f"{seed} {view.position}")
    moves = [encode_move(view, move) for move in view.legal_moves()]
    search["noise"][moves] = [rng.gauss(0, limits.noise * POINTS) for _ in moves]
    noticed = math.ceil(limits.move_share * len(moves))
    search["ignored"][rng.sample(moves, len(moves) - noticed)] = True

    for position, times in Counter(map(Position.parse, view.seen)).items():
        if times > 1:
            deepening.add_repeated(search, encode(view, position))
    return search
