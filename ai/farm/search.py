"""Successive elimination: sample deals in batches, and drop each move that is clearly behind."""

from collections.abc import Sequence
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from ai.farm.deals import Beliefs
from ai.farm.network import Network
from ai.farm.playouts import CHANCE, MEASURES, Results, sample
from ai.farm.table import Table, move_buffer
from ai.thought import Budget

FIRST_DEALS = 32
"""The first batch, which is played even if time is up. With a node budget it is one deal."""
MAX_DEALS = 50_000
MAX_BATCH_PLAYOUTS = 1024
"""About a millisecond's work, after which the clock is read."""
DEALS_BEFORE_ELIMINATION = 100
ELIMINATION_ERRORS = 4.0
"""A move is dropped once it is this many standard errors behind the best."""


def best_move(
    table: Table,
    beliefs: Beliefs,
    network: Network,
    moves: Sequence[int],
    budget: Budget,
    began: float,
) -> tuple[int, int]:
    """The index of the best of `moves`, and the positions searched."""
    table, scratch = table.copy(), (table.copy(), move_buffer())
    running = np.array(moves)
    sums, products = np.zeros(len(moves)), np.zeros((len(moves), len(moves)))
    done = nodes = 0
    batch = FIRST_DEALS if budget.nodes is None else 1
    while batch > 0 and len(running) > 1:
        results = np.empty((len(MEASURES), batch, len(running)))
        batch_began = perf_counter()
        batch_nodes = sample(table, beliefs, network, running, results, scratch)
        done, nodes = done + batch, nodes + batch_nodes
        sums += results[CHANCE].sum(axis=0)
        products += results[CHANCE].T @ results[CHANCE]
        if done >= DEALS_BEFORE_ELIMINATION:
            keep = _contenders(sums / done, products / done, done)
            running, sums, products = running[keep], sums[keep], products[keep][:, keep]

        affordable = [MAX_DEALS - done, 4 * done, MAX_BATCH_PLAYOUTS / len(running)]
        if budget.nodes is not None:
            affordable.append(batch * (budget.nodes - nodes) / batch_nodes)
        if budget.ms is not None:
            now = perf_counter()
            affordable.append(batch * (began + budget.ms / 1000 - now) / (now - batch_began) / 2)
        batch = int(min(affordable))
    return moves.index(running[sums.argmax()]), nodes


def _contenders(means: Results, products: Results, deals: int) -> NDArray[np.intp]:
    """Which moves may still be the best, judging by their differences on the same deals."""
    best = means.argmax()
    gaps = means[best] - means
    variances = products[best, best] - 2 * products[best] + products.diagonal() - gaps**2
    return np.flatnonzero(gaps <= ELIMINATION_ERRORS * np.sqrt(np.maximum(variances, 0) / deals))
