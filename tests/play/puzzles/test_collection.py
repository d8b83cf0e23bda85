import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from bench.puzzles.by_rules import RulesProver
from bench.puzzles.symmetry import canonical
from play.puzzles.bitboard import encode, whole_turns
from play.puzzles.collection import DAYS, FILE, puzzle_by_id
from play.refusal import RefusalError
from rules.boop import Piece, Place

ROWS = [json.loads(line) for line in FILE.read_text().splitlines()]


def has_few_moves(puzzle):
    position = puzzle.start.position
    kinds_in_pools = sum(position.pool(piece) > 0 for piece in Piece)
    return kinds_in_pools == 2 and len(puzzle.replies) <= 26 and max(puzzle.replies) < 26


def test_there_are_enough_puzzles_of_every_kind():
    counts = Counter((row["rules"], row["wins_in"]) for row in ROWS)
    assert set(counts) == {(rules, n) for rules in ("standard", "kittens") for n in (1, 2, 3)}
    assert counts.total() >= 3000
    assert counts["standard", 3] >= 500
    assert min(counts.values()) >= 100


def test_an_id_is_its_line_number():
    assert [row["id"] for row in ROWS] == list(range(1, len(ROWS) + 1))


def test_every_line_is_a_position_with_a_legal_first_placement():
    for row in ROWS:
        puzzle = puzzle_by_id(row["id"])
        assert (str(puzzle.start.position), str(puzzle.first)) == (row["position"], row["first"])
        assert isinstance(puzzle.first, Place)
        assert puzzle.first in puzzle.start.legal_moves()
        turns = len(list(whole_turns(encode(puzzle.start)))) if puzzle.wins_in == 3 else 0
        assert len(puzzle.replies) == turns
        assert bool(puzzle.follow_ups) is (puzzle.wins_in == 3)


def test_every_day_of_the_cycle_has_one_puzzle():
    assert sorted(row["day"] for row in ROWS if "day" in row) == list(range(DAYS))


def test_every_hundred_points_from_600_to_2400_has_puzzles():
    bands = Counter(row["rating"] // 100 for row in ROWS)
    assert min(bands[band] for band in range(6, 24)) >= 20


def test_no_two_puzzles_are_alike():
    assert len({canonical(row["rules"], row["position"]) for row in ROWS}) == len(ROWS)


@pytest.mark.parametrize(
    ("position", "alike"),
    [
        ("....oO/....../....../....../....../g..... o 2 1", True),
        ("O...../o...../....../....../....../.....g o 2 1", True),
        ("g...../....../....../....../.....o/.....O o 2 1", True),
        ("Gg..../....../....../....../....../.....o g 1 2", True),
        ("Gg..../....../....../....../....../.....o g 2 1", False),
        ("Oo..../....../....../....../....../.....g g 2 1", False),
        ("oO..../....../....../....../....../.....g o 2 1", False),
    ],
)
def test_turning_mirroring_and_swapping_colours_give_the_same_puzzle(position, alike):
    original = canonical("standard", "Oo..../....../....../....../....../.....g o 2 1")
    assert (canonical("standard", position) == original) is alike


@pytest.mark.parametrize("rules", ["standard", "kittens"])
@pytest.mark.parametrize(("wins_in", "size"), [(1, 20), (2, 2), (3, 1)])
def test_a_seeded_sample_is_proven_again_by_the_rules_alone(rules, wins_in, size):
    ids = [row["id"] for row in ROWS if (row["rules"], row["wins_in"]) == (rules, wins_in)]
    puzzles = map(puzzle_by_id, Random(1).sample(ids, len(ids)))
    # A win in three with both kinds of piece in the pools takes ten times as long.
    puzzles = (p for p in puzzles if wins_in < 3 or has_few_moves(p))
    for puzzle in [next(puzzles) for _ in range(size)]:
        prover = RulesProver(puzzle.start.turn)
        assert prover.winning_moves(puzzle.start, wins_in) == [puzzle.first]
        assert not prover.wins(puzzle.start, wins_in - 1)


@pytest.mark.parametrize("number", [0, -1, len(ROWS) + 1])
def test_an_unknown_id_is_refused(number):
    with pytest.raises(RefusalError):
        puzzle_by_id(number)


def test_importing_puzzles_loads_neither_the_file_nor_numpy():
    code = (
        "import sys, play.puzzles.service, play.puzzles as p;"
        "assert not p.collection.all_puzzles.cache_info().currsize;"
        "p.hinting.solution(p.tokens.from_token('1-'));"
        "assert not {'numba', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=FILE.parents[2])
