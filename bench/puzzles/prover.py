"""Exhaustive search for forced wins, compiled. It uses no evaluation and no network.

It ignores draws by repetition, for the reason given in `play.puzzles.solver`.
"""

import numpy as np

from ai.boop.board import (
    CHOOSING,
    MAX_MOVES,
    PLACING,
    WON,
    Board,
    Moves,
    can_win,
    list_moves,
    play,
)
from ai.boop.compiler import entry, recursive, variable

MAX_DEPTH = 3
_KILLER = MAX_MOVES
"""After a ply's moves comes the one that last decided that ply, which is tried first."""
_MOVES = np.zeros((4 * MAX_DEPTH + 2, MAX_MOVES + 1), np.int32)


def winning_moves(board: Board, turns: int) -> list[int]:
    """Every move with which the side to move forces a win within that many of its turns."""
    return [int(move) for move in _MOVES[0, : _list_winning_moves(board, turns, _MOVES)]]


def quickest_win(board: Board) -> tuple[int, list[int]]:
    """The fewest turns that force a win, and every first move that does; else no moves."""
    for turns in range(1, MAX_DEPTH + 1):
        if moves := winning_moves(board, turns):
            return turns, moves
    return 0, []


@entry
def after_move(board: Board, move: int) -> Board:
    return play(board, move)


@entry
def _list_winning_moves(board: Board, turns: int, moves: Moves) -> int:
    found = 0
    for index in range(list_moves(board, moves[0])):
        move = moves[0, index]
        after = play(board, move)
        again = variable(1 if after.phase == CHOOSING else 0)
        if after.phase == WON or (
            turns > 1 and _attacker_wins(after, again, turns - 1 + again, moves, variable(1))
        ):
            moves[0, found] = move
            found += 1
    return found


@recursive
def _attacker_wins(board: Board, attacking: int, turns: int, moves: Moves, ply: int) -> bool:
    """`attacking` is 1 on the attacker's move, and `turns` includes a turn that it has begun."""
    if board.phase == PLACING and can_win(board):
        return attacking == 1
    if attacking and turns == 1:
        return False
    total = list_moves(board, moves[ply])
    for index in range(total):
        if moves[ply, index] == moves[ply, _KILLER]:
            moves[ply, index], moves[ply, 0] = moves[ply, 0], moves[ply, index]
    for index in range(total):
        after = play(board, moves[ply, index])
        ended = 0 if after.phase == CHOOSING else 1
        won = _attacker_wins(after, attacking ^ ended, turns - (attacking & ended), moves, ply + 1)
        if won == (attacking == 1):
            moves[ply, _KILLER] = moves[ply, index]
            return won
    return attacking == 0
