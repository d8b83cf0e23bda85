"""The players that the levels are measured against."""

from random import Random

import numpy as np

from ai.farm.compiler import compiled
from ai.farm.deals import Beliefs, redeal
from ai.farm.encoding import encode_move, encode_view
from ai.farm.endgame import Solver
from ai.farm.evaluation import expected_score
from ai.farm.policy import greedy_value
from ai.farm.table import (
    IN_PLAY,
    SEATS,
    TURN,
    Moves,
    Table,
    list_moves,
    move_buffer,
    next_random,
    play,
)
from bench.farm.peek import true_table
from rules.farm import FarmMove, FarmState
from rules.farm.state import HAND

FLAT_DEALS = 60


def random_play(state: FarmState, rng: Random) -> FarmMove:
    return rng.choice(state.legal_moves())


def greedy(state: FarmState, rng: Random) -> FarmMove:
    """The most cards, with a sweep or the cow worth five more. Ties fall at random."""
    table, moves = encode_view(state.view(state.turn), rng), state.legal_moves()
    return max(
        rng.sample(moves, len(moves)),
        key=lambda move: greedy_value(table, encode_move(move, table)),
    )


def orderly_greedy(state: FarmState, rng: Random) -> FarmMove:
    """As `greedy`, but a tie goes to the first legal move, so it leaves its lowest card."""
    table = encode_view(state.view(state.turn), rng)
    return max(state.legal_moves(), key=lambda move: greedy_value(table, encode_move(move, table)))


def flat_monte_carlo(state: FarmState, rng: Random) -> FarmMove:
    """The best lead at the end of the round, over 60 sampled deals with greedy playouts."""
    view, moves = state.view(state.turn), state.legal_moves()
    if len(moves) == 1:
        return moves[0]
    table, scratch = encode_view(view, rng), move_buffer()
    blind = Beliefs(np.zeros((view.players, 1), np.int64), np.ones((view.players, 1)))
    candidates = {move: encode_move(move, table) for move in rng.sample(moves, len(moves))}
    leads = dict.fromkeys(candidates, 0.0)
    for _ in range(FLAT_DEALS):
        redeal(table, blind)
        for move, cards in candidates.items():
            leads[move] += _greedy_playout(table.copy(), cards, scratch)
    return max(leads, key=leads.__getitem__)


def all_seeing(state: FarmState, rng: Random) -> FarmMove:
    """Sees both hands and the order of the deck, and searches this deal and the next exactly."""
    table, moves = true_table(state), state.legal_moves()
    if len(moves) == 1:
        return moves[0]
    solver = Solver(table, horizon=max(0, len(state.deck) - 2 * HAND))
    return max(moves, key=lambda move: solver.worst_case(encode_move(move, table)))


@compiled
def _greedy_playout(table: Table, move: int, moves: Moves) -> float:
    """The mover's lead over the best rival once the round is scored."""
    seat = table[TURN]
    play(table, move)
    while table[IN_PLAY]:
        most = -1.0
        for place in range(list_moves(table, moves)):
            value = greedy_value(table, moves[place]) + next_random(table)
            if value > most:
                move, most = moves[place], value
        play(table, move)
    rival = 0.0
    for other in range(table[SEATS]):
        if other != seat:
            rival = max(rival, expected_score(table, other))
    return expected_score(table, seat) - rival
