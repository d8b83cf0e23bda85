"""Find positions with one forced win in games of the computer against itself.

    python -m bench.puzzles.mine candidates.jsonl --batches 120 --seed 1

`bench.puzzles.build` then rates the candidates and adds the best to the bot's file.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import trange

from ai.boop.board import PLACING, Board
from ai.boop.encoding import decode_move, encode_cell
from ai.boop.searcher import trained_network
from bench.boop.selfplay import Examples, self_play
from bench.puzzles.prover import after_move, quickest_win
from rules.boop import CELLS, PIECES, Bed, BoopState, Piece, Position

_POSITIONS_A_BATCH = 5000
_NODES = (150, 500, 1500)
"""The players' strengths, by turns. Weak ones leave open beds, and strong ones crowded beds."""
_WORTH_A_LOOK = 0.6
"""The search's chance to win, below which no proof is attempted. It saves time, nothing more."""


def _games(examples: Examples) -> list[Examples]:
    mine, theirs, _, my_cats, their_cats = examples["board"].T
    starts = (mine | theirs == 0) & (my_cats == their_cats) & (my_cats % PIECES == 0)
    return np.split(examples, np.flatnonzero(starts)[1:])


def _boards(game: Examples) -> Iterator[Board]:
    """The boards in which the mover stood well, and the one after the game's last example."""
    for ply, example in enumerate(game):
        mine, theirs, cats, my_cats, their_cats = map(int, example["board"])
        board = Board(mine, theirs, cats, my_cats, their_cats, ply, PLACING)
        if my_cats and example["chance"] >= _WORTH_A_LOOK:
            yield board
    last = after_move(board, int(game[-1]["best"]))
    if last.phase == PLACING:
        yield last


def _state(board: Board, rules: str) -> BoopState:
    turn, standard = board.placements % 2, rules == "standard"
    pieces = {
        cell: Piece.of(seat, cat=standard and bool(board.cats >> encode_cell(cell) & 1))
        for seat, cells in ((turn, board.mine), (1 - turn, board.theirs))
        for cell in CELLS
        if cells >> encode_cell(cell) & 1
    }
    cats = (board.their_cats, board.my_cats) if turn else (board.my_cats, board.their_cats)
    position = Position(Bed().changed(pieces), turn, cats if standard else (0, 0))
    return BoopState(rules, position, seen=(str(position),))


def _candidates(game: Examples, name: str) -> Iterator[dict[str, object]]:
    rules = "kittens" if game[0]["board"][3] else "standard"
    for board in _boards(game):
        wins_in, moves = quickest_win(board)
        if len(moves) == 1:
            state = _state(board, rules)
            yield {
                "rules": rules,
                "position": str(state.position),
                "wins_in": wins_in,
                "first": str(decode_move(state, moves[0])),
                "game": name,
            }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("candidates", type=Path, help="the file to add them to")
    parser.add_argument("--batches", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with args.candidates.open("a", buffering=1) as file:
        for batch in trange(args.batches):
            rng, nodes = np.random.default_rng([args.seed, batch]), _NODES[batch % len(_NODES)]
            examples = self_play(trained_network(), _POSITIONS_A_BATCH, nodes, rng)
            for number, game in enumerate(_games(examples)):
                for candidate in _candidates(game, f"{args.seed}-{batch}-{number}"):
                    print(json.dumps(candidate), file=file)


if __name__ == "__main__":
    main()
