"""Move values without search: the policy of the playouts, and the model of the rivals."""

import numpy as np

from ai.farm.bits import COW_BIT, count
from ai.farm.compiled import compiled
from ai.farm.glance import glance
from ai.farm.network import Network, edge
from ai.farm.outlook import margin
from ai.farm.table import (
    GREEDY,
    LAST_CAPTURER,
    MEADOW,
    TURN,
    Moves,
    Table,
    chance,
    lay,
    list_moves,
    sweeps,
    take_back,
)

PRIZE = 5
"""How many cards a greedy player would give for a sweep, or for the cow."""
WHIM = 0.1
"""The most noise that is added to a move's value in a playout, so that playouts vary."""


@compiled
def haul(table: Table, move: int) -> int:
    """What a move is worth to a greedy player."""
    if not move & table[MEADOW]:
        return 0
    return count(move) + PRIZE * sweeps(table, move) + PRIZE * (move & COW_BIT != 0)


@compiled
def appeal(table: Table, move: int, network: Network) -> float:
    """The network's value of a move: the lead in points that the round should end with."""
    meadow, last_capturer = table[MEADOW], table[LAST_CAPTURER]
    lay(table, move)
    points = margin(table, table[TURN]) + edge(network, glance(table))
    take_back(table, move, meadow, last_capturer)
    return points


@compiled
def impulse(table: Table, network: Network, moves: Moves) -> int:
    """The playout policy: the mover's best move by `haul` if it is greedy, else by `appeal`."""
    found, greedy = list_moves(table, moves), table[GREEDY + table[TURN]]
    best: int = moves[0]
    if found > 1:
        most = -np.inf
        for place in range(found):
            move = moves[place]
            value = haul(table, move) if greedy else appeal(table, move, network)
            value += WHIM * chance(table)
            if value > most:
                best, most = move, value
    return best
