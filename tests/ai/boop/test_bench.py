"""The baseline is a true alpha-beta, and the training learns."""

from random import Random

import numpy as np
import pytest

from ai.boop.network import build_network, read_weights
from bench.boop import baseline
from bench.boop.learning import Learner, random_weights
from bench.boop.selfplay import self_play
from rules.boop import RULE_SETS
from tests.ai.boop.positions import random_states


def worth(state, seat):
    total = 40 * state.position.cats[seat]
    for cell, piece in state.bed.pieces():
        if piece.seat == seat:
            ring = min(*cell, 5 - cell.file, 5 - cell.rank)
            total += (20 if piece.is_cat or state.rules == "kittens" else 10) + (0, 6, 10)[ring]
    return total


def minimax(state, seat, turns):
    if state.outcome:
        return 10_000 + turns if state.outcome.winners == (seat,) else -10_000 - turns
    if not turns:
        return worth(state, seat) - worth(state, 1 - seat)
    scores = (score_of(state, move, seat, turns) for move in state.legal_moves())
    return max(scores) if state.turn == seat else min(scores)


def score_of(state, move, seat, turns):
    after = state.apply(move)
    return minimax(after, seat, turns - (not after.position.choosing))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_baseline_picks_a_move_that_minimax_would(rules):
    for state in random_states(rules, 3)[12:45:32]:
        move = baseline.think(state, Random(0), alarm=lambda: False, max_depth=2).move
        assert score_of(state, move, state.turn, 2) == minimax(state, state.turn, 2)


def test_a_new_network_learns_from_self_play():
    rng = np.random.default_rng(0)
    examples = self_play(build_network(read_weights()), 256, nodes=200, rng=rng)
    learner = Learner(random_weights(rng), rng)
    error, guessed, _ = learner.assess(examples)
    for _ in range(150):
        learner.learn(examples, rate=0.01)
    later_error, later_guessed, _ = learner.assess(examples)
    assert later_error < error / 2
    assert later_guessed > 2 * guessed
