"""Games of the search against itself, as examples for the network to learn from."""

import numpy as np
from numpy.typing import NDArray

from ai.boop.board import CHOOSING, PLACING, WON, Board, can_win, list_moves, play
from ai.boop.compiler import entry
from ai.boop.deepening import begin, deepen
from ai.boop.network import POINTS, Network
from ai.boop.search import LAYOUT, PLY, Search
from rules.boop import PIECES

EXAMPLE = np.dtype([("board", np.int64, (5,)), ("best", np.int64), ("chance", np.float64)])
"""The first five fields of a `Board`, the move that the search found, and the mover's chance."""
Examples = NDArray[np.void]

_MAX_PLACEMENTS = 160
_SHORT_GAMES = 0.15
_OPENING = 6
"""Up to this many placements at the start are random."""
_STRAYING = 0.06
"""The share of later moves that are random, so that the network meets bad positions too."""
_HINDSIGHT = 0.7
"""The λ of TD(λ): how much of a position's target comes from later in the game."""


def self_play(network: Network, examples: int, nodes: int, rng: np.random.Generator) -> Examples:
    search = np.zeros(1, LAYOUT)[0]
    found, total = np.zeros(examples + _MAX_PLACEMENTS, EXAMPLE), 0
    while total < examples:
        cats = PIECES if rng.random() < _SHORT_GAMES else 0
        strays = rng.random(_MAX_PLACEMENTS) < _STRAYING
        strays[: rng.integers(_OPENING + 1)] = True
        dice = rng.integers(1 << 30, size=_MAX_PLACEMENTS)
        start = Board(0, 0, 0, cats, cats, 0, PLACING)
        length = _play_game(search, network, start, nodes, strays, dice, found[total:])
        _look_back(found["chance"][total : total + length], strays)
        total += length
    return found[:examples]


@entry
def _play_game(
    search: Search,
    network: Network,
    board: Board,
    nodes: int,
    strays: NDArray[np.bool_],
    dice: NDArray[np.int64],
    examples: Examples,
) -> int:
    """Write one example a placement, up to a win in one, and return how many there are."""
    while board.phase != WON and board.placements < _MAX_PLACEMENTS:
        if board.phase == PLACING and can_win(board):
            break
        begin(search, network, board)
        deepen(search, network, board, 30 * PLY, nodes)
        move = search.best
        if board.phase != CHOOSING:
            example = examples[board.placements]
            for field, value in enumerate(board[:5]):
                example["board"][field] = value
            example["best"] = move
            example["chance"] = (1 + np.tanh(search.score / POINTS / 2)) / 2
            if strays[board.placements]:
                moves = search.moves[0]
                move = moves[dice[board.placements] % list_moves(board, moves)]
        board = play(board, move)
    return board.placements


def _look_back(chances: NDArray[np.float64], strays: NDArray[np.bool_]) -> None:
    """TD(λ): blend each chance with the later ones, up to the next random move."""
    for turn in reversed(range(len(chances) - 1)):
        if not strays[turn] and 0 < chances[turn] < 1:
            chances[turn] += _HINDSIGHT * (1 - chances[turn + 1] - chances[turn])
