"""Monte Carlo playouts: try each move on sampled deals, and play on by the playout policy."""

import numpy as np
from numpy.typing import NDArray

from ai.farm.bits import count
from ai.farm.compiler import compiled
from ai.farm.deals import Beliefs, redeal
from ai.farm.evaluation import margin, win_chance
from ai.farm.features import extract_features
from ai.farm.network import Network, predict_gain
from ai.farm.policy import playout_move
from ai.farm.table import IN_PLAY, SEATS, STOCK_SIZE, TURN, Moves, Table, copy, make_move, play
from rules.farm.state import HAND

Results = NDArray[np.float64]
"""By measure, sampled deal and move."""
MEASURES = CHANCE, LEAD = range(2)
"""The mover's chance to win the match, and its lead in points at the end of the round."""


@compiled
def sample(
    table: Table,
    beliefs: Beliefs,
    network: Network,
    candidates: Moves,
    results: Results,
    scratch: tuple[Table, Moves],
) -> int:
    """Fill `results`, trying every candidate on the same deals. Returns the positions seen."""
    trial, moves = scratch
    horizon = table[STOCK_SIZE] if table[STOCK_SIZE] > HAND * table[SEATS] else 0
    seat, nodes = table[TURN], 0
    for deal in range(results.shape[1]):
        redeal(table, beliefs)
        for number in range(len(candidates)):
            copy(table, trial)
            gain = _play_out(trial, candidates[number], horizon, network, moves)
            results[CHANCE, deal, number] = win_chance(trial, seat, gain)
            results[LEAD, deal, number] = margin(trial, seat) + gain
            nodes += count(table[IN_PLAY] ^ trial[IN_PLAY])
    return nodes


@compiled
def _play_out(table: Table, move: int, horizon: int, network: Network, moves: Moves) -> float:
    """To the end of the round, or to the mover's first turn with only `horizon` cards unplayed.

    Returns the points that the mover stands to gain from there.
    """
    seat = table[TURN]
    while table[TURN] != seat or count(table[IN_PLAY]) > horizon:
        play(table, move)
        if not table[IN_PLAY]:
            return 0.0
        move = playout_move(table, network, moves)
    make_move(table, move)
    return predict_gain(network, extract_features(table))
