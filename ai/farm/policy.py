"""Move values without search: the policy of the playouts, and the model of the rivals."""

import numpy as np

from ai.farm.bits import COW_BIT, count
from ai.farm.compiler import compiled
from ai.farm.evaluation import margin
from ai.farm.features import extract_features
from ai.farm.network import Network, predict_gain
from ai.farm.table import (
    GREEDY,
    LAST_CAPTURER,
    MEADOW,
    TURN,
    Moves,
    Table,
    list_moves,
    make_move,
    next_random,
    sweeps,
    unmake_move,
)

BONUS_CARDS = 5
"""How many cards a greedy player would give for a sweep, or for the cow."""
PLAYOUT_NOISE = 0.1
"""The most noise that is added to a move's value in a playout, so that playouts vary."""


@compiled
def greedy_value(table: Table, move: int) -> int:
    """What a move is worth to a greedy player."""
    if not move & table[MEADOW]:
        return 0
    return count(move) + BONUS_CARDS * sweeps(table, move) + BONUS_CARDS * (move & COW_BIT != 0)


@compiled
def network_value(table: Table, move: int, network: Network) -> float:
    """The network's value of a move: the lead in points that the round should end with."""
    meadow, last_capturer = table[MEADOW], table[LAST_CAPTURER]
    make_move(table, move)
    points = margin(table, table[TURN]) + predict_gain(network, extract_features(table))
    unmake_move(table, move, meadow, last_capturer)
    return points


@compiled
def playout_move(table: Table, network: Network, moves: Moves) -> int:
    """The mover's best move: by `greedy_value` if it is greedy, else by `network_value`."""
    found, greedy = list_moves(table, moves), table[GREEDY + table[TURN]]
    best: int = moves[0]
    if found > 1:
        most = -np.inf
        for place in range(found):
            move = moves[place]
            value = greedy_value(table, move) if greedy else network_value(table, move, network)
            value += PLAYOUT_NOISE * next_random(table)
            if value > most:
                best, most = move, value
    return best
