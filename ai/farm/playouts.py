"""Monte Carlo playouts: try each move on sampled deals, and play on by the playout policy."""

import numpy as np
from numpy.typing import NDArray

from ai.farm.bits import count
from ai.farm.compiled import compiled
from ai.farm.deals import Suspicions, redeal
from ai.farm.glance import glance
from ai.farm.instinct import impulse
from ai.farm.network import Network, edge
from ai.farm.outlook import outlook
from ai.farm.table import IN_PLAY, SEATS, STOCK_SIZE, TURN, Moves, Table, copy, lay, play
from rules.farm.state import HAND

Results = NDArray[np.float64]
"""The mover's chance to win the match, by sampled deal and move."""


@compiled
def sample(
    table: Table,
    suspicions: Suspicions,
    network: Network,
    candidates: Moves,
    results: Results,
    room: tuple[Table, Moves],
) -> int:
    """Fill `results`, trying every candidate on the same deals. Returns the positions seen."""
    trial, moves = room
    horizon = table[STOCK_SIZE] if table[STOCK_SIZE] > HAND * table[SEATS] else 0
    nodes = 0
    for deal in range(len(results)):
        redeal(table, suspicions)
        for number in range(len(candidates)):
            copy(table, trial)
            results[deal, number] = _play_out(trial, candidates[number], horizon, network, moves)
            nodes += count(table[IN_PLAY] ^ trial[IN_PLAY])
    return nodes


@compiled
def _play_out(table: Table, move: int, horizon: int, network: Network, moves: Moves) -> float:
    """To the end of the round, or to the mover's first turn with only `horizon` cards unplayed."""
    seat = table[TURN]
    while table[TURN] != seat or count(table[IN_PLAY]) > horizon:
        play(table, move)
        if not table[IN_PLAY]:
            return outlook(table, seat, 0.0)
        move = impulse(table, network, moves)
    lay(table, move)
    return outlook(table, seat, edge(network, glance(table)))
