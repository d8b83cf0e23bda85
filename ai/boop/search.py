"""Alpha-beta search with reductions set by the policy network.

Depth is counted in fractions of a placement. The likeliest move costs one `PLY`. Any other is
reduced further, in proportion to how far its logit lies below the likeliest one's.
"""

from typing import Any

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
    passed,
    play,
)
from ai.boop.compiler import kernel, recursive
from ai.boop.network import LOGIT, Network, evaluate, rate_placements
from ai.boop.table import LOWER_BOUND, SLOTS, UPPER_BOUND, key_of, probe, store
from rules.boop.state import PLACEMENTS_TO_DRAW

PLY = 16
MAX_HEIGHT = 96
"""No line is followed further than this many moves from the root."""
WIN = 30_000
"""A win scores this minus its distance from the root, so that a nearer win is better."""
DECIDED = WIN - 1_000
INFINITY = WIN + 1_000

# Tuned by games of the search against itself.
_REDUCTION_PER_LOGIT = 14
_GROUP_REDUCTION = 14
"""The network does not rate groups, so all but the table's best move are reduced by this."""
_THREAT_DEPTH = -12
"""A threat to win is answered beyond the horizon, down to this depth."""
_ALWAYS_TRIED, _PRUNING_DEPTH = 5, -24
"""Late move pruning: after that many moves, those reduced below this depth are skipped."""
_FUTILITY_MARGIN, _FUTILITY_PER_PLY = 30, 48
"""Reverse futility pruning: a static score this far above beta is returned without search."""

_MOVE_BITS = 9

Search = Any
"""A record of `LAYOUT`: the whole state of one search."""

LAYOUT = np.dtype(
    [
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("draw", np.int64),  # What a draw is worth to the side that moves at the root.
        ("repeated", np.int64),  # How many of the game's positions precede the root in `path`.
        ("path", np.int64, (PLACEMENTS_TO_DRAW + MAX_HEIGHT,)),
        ("moves", np.int32, (MAX_HEIGHT, MAX_MOVES)),
        ("table", np.int64, (SLOTS,)),
        # The state of the root, which `deepening` keeps.
        ("choices", np.int64),
        ("noise", np.int64, (1 << _MOVE_BITS,)),
        ("ignored", np.int8, (1 << _MOVE_BITS,)),
        ("depth", np.int64),
        ("next", np.int64),
        ("best", np.int64),
        ("score", np.int64),
    ],
    align=True,
)


@recursive
def score_move(
    search: Search,
    network: Network,
    parent: Board,
    move: int,
    depth: int,
    alpha: int,
    beta: int,
    height: int,
    draw: int,
) -> int:
    """What `move` is worth to the side that makes it. Meaningless once the nodes have run out."""
    search.nodes += 1
    board = play(parent, move)
    if board.phase == WON:
        return WIN - height
    sign = 1
    if board.phase == PLACING:
        sign, alpha, beta, draw = -1, -beta, -alpha, -draw

    key = key_of(board)
    search.path[search.repeated + height] = key
    threatened = False
    if board.phase == PLACING:
        if board.placements >= PLACEMENTS_TO_DRAW or _repeats(search, key, height):
            return sign * draw
        if can_win(board):
            return sign * (WIN - height - 1)
        threatened = depth > _THREAT_DEPTH and can_win(passed(board))
        if (depth <= 0 and not threatened) or height >= MAX_HEIGHT - 2:
            return sign * evaluate(network, board)

    known, known_depth, bound, best_move = probe(search.table, key)
    known -= _decided(known) * height
    if known_depth >= depth and (
        (bound & LOWER_BOUND and known >= beta) or (bound & UPPER_BOUND and known <= alpha)
    ):
        return sign * known

    if board.phase == PLACING:
        static = evaluate(network, board)
        margin = _FUTILITY_MARGIN + _FUTILITY_PER_PLY * depth // PLY
        if not threatened and beta > -DECIDED and static - margin >= beta:
            return sign * int(static - margin)
    moves = search.moves[height]
    total = rate_moves(network, board, moves, best_move)

    full_depth = depth - PLY if board.phase == PLACING else depth
    best, bound = -INFINITY, UPPER_BOUND
    for index in range(total):
        reduction, move = take_likeliest(moves, index, total)
        reduced = full_depth - reduction
        prunable = index >= _ALWAYS_TRIED and reduced < _PRUNING_DEPTH
        if prunable and board.phase == PLACING and best > -DECIDED:
            break
        score = alpha + 1
        if index:
            score = score_move(
                search, network, board, move, reduced, alpha, alpha + 1, height + 1, draw
            )
        if score > alpha and (not index or (full_depth > 0 and (reduction or score < beta))):
            score = score_move(
                search, network, board, move, full_depth, alpha, beta, height + 1, draw
            )
        if search.nodes >= search.node_limit:
            return 0
        best = max(best, score)
        if score >= beta:
            best_move, bound = move, LOWER_BOUND
            break
        if score > alpha:
            best_move, bound, alpha = move, LOWER_BOUND | UPPER_BOUND, score
    store(search.table, key, best + _decided(best) * height, depth, bound, best_move)
    return sign * best


@kernel
def rate_moves(network: Network, board: Board, moves: Moves, hash_move: int) -> int:
    """List the moves of the board that was evaluated last, with reductions in the high bits."""
    total = list_moves(board, moves)
    if board.phase == CHOOSING:
        for index in range(total):
            moves[index] |= (moves[index] != hash_move) * (1 + _GROUP_REDUCTION) << _MOVE_BITS
        return total
    rate_placements(network)
    top = network.logits[moves[0]]
    for index in range(1, total):
        top = max(top, network.logits[moves[index]])
    for index in range(total):
        reduction = (top - network.logits[moves[index]]) * _REDUCTION_PER_LOGIT // LOGIT
        moves[index] |= (moves[index] != hash_move) * (1 + reduction) << _MOVE_BITS
    return total


@kernel
def take_likeliest(moves: Moves, index: int, total: int) -> tuple[int, int]:
    """Swap the least reduced of the remaining moves to `index`. Returns reduction and move."""
    least = moves[index]
    for other in range(index + 1, total):
        least, moves[other] = min(least, moves[other]), max(least, moves[other])
    moves[index] = least
    return max(0, (least >> _MOVE_BITS) - 1), least & (1 << _MOVE_BITS) - 1


@kernel
def _repeats(search: Search, key: int, height: int) -> bool:
    """Whether the position occurred twice in the game, or earlier on the search path."""
    found = False
    for index in range(search.repeated + height):
        found |= search.path[index] == key
    return found


@kernel
def _decided(score: int) -> int:
    """1 for a forced win, -1 for a forced loss, else 0."""
    return (score > DECIDED) - (score < -DECIDED)
