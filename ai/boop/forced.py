"""Finds a move that needs no search, because every other one allows a win in one."""

import numpy as np

from ai.boop.board import MAX_MOVES, NO_MOVE, PLACING, Board, Moves, can_win, list_moves, play
from ai.boop.compiler import entry
from ai.boop.encoding import decode_move, encode
from rules.boop import BoopMove, BoopView


def forced_move(view: BoopView) -> BoopMove | None:
    move = _only_defence(encode(view), np.empty(MAX_MOVES, np.int32))
    return None if move == NO_MOVE else decode_move(view, move)


@entry
def _only_defence(board: Board, moves: Moves) -> int:
    defence = NO_MOVE
    for index in range(list_moves(board, moves)):
        after = play(board, moves[index])
        if after.phase != PLACING or not can_win(after):
            if defence != NO_MOVE:
                return NO_MOVE
            defence = moves[index]
    return defence
