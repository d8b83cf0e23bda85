"""Iterative deepening at the root, which can be paused and resumed."""

from ai.boop.board import NO_MOVE, WON, Board, play
from ai.boop.compiler import entry, kernel, variable
from ai.boop.network import Network, evaluate
from ai.boop.search import (
    DECIDED,
    INFINITY,
    PLY,
    WIN,
    Search,
    rate_moves,
    score_move,
    take_likeliest,
)
from ai.boop.table import key_of


@entry
def add_repeated(search: Search, board: Board) -> None:
    """Record a position that has occurred twice, so that a third time scores as a draw."""
    search.path[search.repeated] = key_of(board)
    search.repeated += 1


@entry
def begin(search: Search, network: Network, board: Board) -> None:
    """Order the root's moves. From here on `search.best` is a move, and a win if there is one."""
    search.path[search.repeated] = key_of(board)
    search.score = evaluate(network, board)
    moves = search.moves[0]
    total = rate_moves(network, board, moves, NO_MOVE)
    search.nodes, search.choices, search.depth, search.next = 1, 0, 0, 0
    for index in range(total):
        _, move = take_likeliest(moves, index, total)
        if play(board, move).phase == WON:
            search.best, search.score = move, WIN
            return
        if not search.ignored[move]:
            if not search.choices:
                search.best = move
            moves[search.choices] = moves[index]
            search.choices += 1


@entry
def deepen(search: Search, network: Network, board: Board, max_depth: int, nodes: int) -> bool:
    """Search until `nodes` are spent in all. Returns whether the search is unfinished.

    A move that is cut short is searched again by the next call, mostly from the table.
    """
    search.node_limit = nodes
    while search.score < DECIDED and search.depth <= max_depth:
        while search.next < search.choices:
            _try_next(search, network, board)
            if search.nodes >= nodes:
                return True
            search.next += 1
        if search.score < -DECIDED:
            break
        search.depth, search.next = search.depth + PLY, 0
    return False


@kernel
def _try_next(search: Search, network: Network, board: Board) -> None:
    """Search the next root move, and put it first if its score plus noise is the best so far."""
    moves, index = search.moves[0], search.next
    reduction, move = take_likeliest(moves, index, index + 1)
    height, depth, draw = variable(1), search.depth, search.draw
    alpha, beta = variable(-INFINITY), variable(INFINITY)
    if index:
        alpha = search.score
        if abs(alpha) < DECIDED:
            alpha += search.noise[search.best] - search.noise[move]
        reduced = max(0, depth - reduction)
        score = score_move(search, network, board, move, reduced, alpha, alpha + 1, height, draw)
        if score <= alpha:
            return
    score = score_move(search, network, board, move, depth, alpha, beta, height, draw)
    if score > alpha and search.nodes < search.node_limit:
        search.best, search.score = move, score
        for earlier in range(index, 0, -1):
            moves[earlier], moves[earlier - 1] = moves[earlier - 1], moves[earlier]
