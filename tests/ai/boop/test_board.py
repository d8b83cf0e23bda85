"""The compiled kernel plays by the same rules as `rules`."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from ai.boop.board import CHOOSING, MAX_MOVES, WON
from ai.boop.encoding import decode_move, encode, encode_move
from rules.boop import CELLS, PIECES, RULE_SETS, Bed, BoopState, Piece, Position, Termination
from tests.ai.boop import probes
from tests.ai.boop.positions import random_states


def crowded_state(rules, rng):
    """Up to seven pieces a side, rich in cats: what random play seldom reaches."""
    cells, pieces, owned = rng.sample(CELLS, len(CELLS)), {}, []
    for seat in (0, 1):
        cats = 0 if rules == "kittens" else rng.choice([rng.randint(0, PIECES), PIECES])
        owned.append(cats)
        for number in rng.sample(range(PIECES), rng.randint(2, PIECES - 1)):
            pieces[cells.pop()] = Piece.of(seat, cat=number < cats)
    position = Position(Bed().changed(pieces), rng.randrange(2), tuple(owned))
    return BoopState(rules, position, seen=(str(position),))


def check_every_move(state, met):
    """Compare the moves and all that they lead to, and count in `met` the kinds of result."""
    board, listed = encode(state), np.empty(MAX_MOVES, np.int32)
    codes = {encode_move(state, move): move for move in state.legal_moves()}
    assert sorted(listed[: probes.list_moves(board, listed)]) == sorted(codes), state.position

    winnable = False
    for code, move in codes.items():
        after, expected = probes.play(board, code), state.apply(move)
        met[expected.termination] += 1
        if expected.outcome and expected.outcome.winners:
            winnable = True
            assert after.phase == WON, f"{move} in {state.position}"
            continue
        assert after == encode(expected), f"{move} in {state.position}"
        if after.phase == CHOOSING and not met[expected.position]:
            met.update(["choice", expected.position])
            check_every_move(expected, met)
    if not state.position.choosing:
        assert probes.can_win(board) == winnable, state.position


@pytest.mark.parametrize(("rules", "games"), [("standard", 3), ("kittens", 8)])
def test_the_kernel_follows_random_games(rules, games):
    met = Counter()
    for state in random_states(rules, games):
        check_every_move(state, met)
    assert met[Termination.LINE]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_kernel_agrees_on_crowded_beds(rules):
    rng, met = Random(1), Counter()
    for _ in range(250):
        check_every_move(crowded_state(rules, rng), met)
    assert met[Termination.LINE]
    assert met[Termination.EIGHT]
    assert bool(met["choice"]) == (rules == "standard")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_move_comes_back_from_its_code(rules):
    for state in random_states(rules, 3)[::10]:
        for move in state.legal_moves():
            assert decode_move(state, encode_move(state, move)) == move


def test_different_positions_have_different_keys():
    states = {state.position: state for state in random_states("standard", 10)}
    boards = {encode(state)._replace(placements=0) for state in states.values()}
    both_turns = [board._replace(placements=turn) for board in boards for turn in (0, 1)]
    assert len({probes.key_of(board) for board in both_turns}) == len(both_turns)
