"""The searcher to beat: a plain compiled alpha-beta on the same bitboards as the expert's.

It counts cats, pieces on the bed and the centre, tries central cells first, and deepens until its
time is up. A round begins with the best move of the last, and counts even if it is cut short.
"""

import ctypes
from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np

from ai.boop.board import (
    BED,
    CAT,
    CHOOSING,
    GRID,
    KITTEN,
    MAX_MOVES,
    PLACING,
    WON,
    Board,
    Moves,
    empty_cells,
    list_moves,
    play,
    pool,
)
from ai.boop.compiler import count, entry, kernel, lowest, recursive, variable
from ai.boop.encoding import encode, encode_move
from ai.thought import Thought
from rules.boop import BoopView

_CENTRE = 0x0000001818000000
_INNER = 0x00003C3C3C3C0000
_RINGS = (_CENTRE, _INNER & ~_CENTRE, BED & ~_INNER)

_WIN, _INFINITY = 10_000, 20_000
MAX_DEPTH = 32
_NODES_PER_CLOCK_CHECK = 20_000

Alarm = Callable[[], bool]
"""Says whether the time is up."""
Tally = Any
"""A record of `_LAYOUT`."""
_LAYOUT = np.dtype(
    [
        ("nodes", np.int64),
        ("next_check", np.int64),
        ("stopped", np.int64),
        ("moves", np.int32, (2 * MAX_DEPTH + 2, MAX_MOVES)),
    ]
)


def think(view: BoopView, rng: Random, alarm: Alarm, max_depth: int = MAX_DEPTH) -> Thought:
    board, tally = encode(view), np.zeros(1, _LAYOUT)[0]
    tally["next_check"] = _NODES_PER_CLOCK_CHECK
    ring = ctypes.CFUNCTYPE(ctypes.c_bool)(alarm)
    moves = view.legal_moves()
    rng.shuffle(moves)
    for depth in range(max_depth):
        alpha = -_INFINITY
        for index, move in enumerate(list(moves)):
            score = _score_root_move(tally, ring, board, encode_move(view, move), depth, alpha)
            if tally["stopped"]:
                return Thought(moves[0], int(tally["nodes"]))
            if score > alpha:
                alpha = score
                moves.insert(0, moves.pop(index))
        if abs(alpha) >= _WIN:
            break
    return Thought(moves[0], int(tally["nodes"]))


@entry
def _score_root_move(
    tally: Tally, alarm: Alarm, board: Board, move: int, depth: int, alpha: int
) -> int:
    tally.nodes += 1
    child = play(board, move)
    if child.phase == WON:
        return _WIN + depth
    if child.phase == CHOOSING:
        return _alpha_beta(tally, alarm, child, depth + 1, alpha, variable(_INFINITY))
    if depth == 0:
        return -_evaluate(child)
    return -_alpha_beta(tally, alarm, child, depth, variable(-_INFINITY), -alpha)


@recursive
def _alpha_beta(tally: Tally, alarm: Alarm, board: Board, depth: int, alpha: int, beta: int) -> int:
    """The score for the side to move. A placement and the choice after it share one `depth`."""
    if tally.nodes >= tally.next_check:
        tally.next_check += _NODES_PER_CLOCK_CHECK
        tally.stopped = alarm()
    moves = tally.moves[2 * depth + board.phase]
    for index in range(_centre_first(board, moves)):
        tally.nodes += 1
        child = play(board, moves[index])
        if child.phase == WON:
            return _WIN + depth - 1
        if child.phase == CHOOSING:
            score = _alpha_beta(tally, alarm, child, depth, alpha, beta)
        elif depth == 1:
            score = -_evaluate(child)
        else:
            score = -_alpha_beta(tally, alarm, child, depth - 1, -beta, -alpha)
        alpha = max(alpha, score)
        if alpha >= beta or tally.stopped:
            break
    return alpha


@kernel
def _centre_first(board: Board, moves: Moves) -> int:
    if board.phase != PLACING:
        return list_moves(board, moves)
    kittens, cats = pool(board.mine, board.cats, board.my_cats)
    total = 0
    for ring in _RINGS:
        for kind, waiting in ((CAT, cats), (KITTEN, kittens)):
            cells = empty_cells(board) & ring if waiting else 0
            while cells:
                moves[total] = kind * GRID + lowest(cells)
                cells &= cells - 1
                total += 1
    return total


@kernel
def _evaluate(board: Board) -> int:
    mine = _worth(board.mine, board.cats, board.my_cats)
    return mine - _worth(board.theirs, board.cats, board.their_cats)


@kernel
def _worth(pieces: int, cats: int, cats_owned: int) -> int:
    on_bed: int = 10 * count(pieces) + 10 * count(pieces & cats)
    central: int = 6 * count(pieces & _INNER) + 4 * count(pieces & _CENTRE)
    return 40 * cats_owned + on_bed + central
