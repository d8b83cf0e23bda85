from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from play.puzzles.bitboard import decode_placement, encode, whole_turns, wins_at_once
from play.puzzles.collection import puzzle_by_id
from play.puzzles.solver import winning_placements
from rules.boop import CELLS, Bed, BoopState, Piece, Position
from rules.game import Setup


def start(position, rules="standard"):
    return BoopState.start(Setup(rules, position=position))


@st.composite
def states(draw):
    rng = draw(st.randoms(use_true_random=True))
    rules, pieces, owned = rng.choice(["standard", "standard", "kittens"]), [], []
    for seat in (0, 1):
        owned.append(rng.randint(0, 8) if rules == "standard" else 0)
        own = [Piece.of(seat, cat=number < owned[seat]) for number in range(8)]
        pieces += rng.sample(own, rng.randint(0, 7))
    bed = Bed().changed(dict(zip(rng.sample(CELLS, len(pieces)), pieces, strict=True)))
    return start(str(Position(bed, rng.randrange(2), tuple(owned))), rules)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(states())
@example(start("O.O.O./....../O.O.O./....../O...../...... o 8 0"))  # Eight cats.
@example(start("OOO.../....../....../....../....../...... o 3 0"))  # A line that stands.
@example(start("....../....../..O.../.O.O../....../...... o 4 0"))
@example(start("....../..O.../.O.O../....../....../...... o 4 0"))  # Two are booped into a line.
def test_the_bitboard_has_the_same_turns_and_wins_as_the_rules(state):
    wins, turns = set(), Counter()
    for move in state.legal_moves():
        after = state.apply(move)
        if after.outcome:
            wins.add(move)
        else:
            ends = map(after.apply, after.legal_moves()) if after.position.choosing else [after]
            turns.update((move, encode(end)) for end in ends)
    board, rules = encode(state), state.rules
    assert {decode_placement(each, rules) for each in wins_at_once(board)} == wins
    assert turns == Counter(
        (decode_placement(turn.placement, rules), turn.after) for turn in whole_turns(board)
    )


@pytest.mark.parametrize("rules", ["standard", "kittens"])
def test_the_solver_finds_the_one_win_in_two_that_the_compiled_prover_found(rules):
    puzzles = [puzzle_by_id(number) for number in range(1, 200)]
    sample = [each for each in puzzles if each.rules == rules and each.wins_in == 2]
    assert sample
    for puzzle in sample:
        found = winning_placements(encode(puzzle.start), 2)
        assert [decode_placement(each, rules) for each in found] == [puzzle.first]
