"""The rules of boop on bitboards.

The bed is the middle of an 8×8 grid, so a piece that is booped off lands on the rim and is masked
away. A cell is the number of its bit, and a move is `kind * GRID + cell`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.boop.compiler import count, kernel, lowest
from rules.boop import PIECES

GRID = 64
BED = 0x007E7E7E7E7E7E00
STEPS = (1, 7, 8, 9)
"""From a cell to the next along each of the four directions of a line."""

KITTEN, CAT, SINGLE, LINE = range(4)
"""Kinds of move. `LINE + n` graduates the line that runs from the cell along `STEPS[n]`."""
NO_MOVE = 0
MAX_MOVES = 72

PLACING, CHOOSING, WON = range(3)
"""The phases: the side to move places a piece, chooses a group to graduate, or has won."""

Moves = NDArray[np.int32]


class Board(NamedTuple):
    """A position as the side to move sees it."""

    mine: int
    theirs: int
    cats: int
    """The cells with a cat of either side."""
    my_cats: int
    """How many it owns, on the bed and in the pool."""
    their_cats: int
    placements: int
    phase: int


@kernel
def has_line(pieces: int) -> bool:
    starts = 0
    for step in STEPS:
        starts |= pieces & pieces >> step & pieces >> 2 * step
    return starts != 0


@kernel
def gaps(pieces: int) -> int:
    """The cells, empty or not, in which one more piece would make three in a line."""
    cells = 0
    for step in STEPS:
        ahead, behind = pieces >> step, pieces << step
        cells |= ahead & ahead >> step | ahead & behind | behind & behind << step
    return cells


@kernel
def empty_cells(board: Board) -> int:
    return BED & ~(board.mine | board.theirs)


@kernel
def pool(pieces: int, cats: int, cats_owned: int) -> tuple[int, int]:
    """The kittens and the cats that wait beside the bed."""
    return PIECES - cats_owned - count(pieces & ~cats), cats_owned - count(pieces & cats)


@kernel
def passed(board: Board) -> Board:
    """The same bed with the other side to move."""
    mine, theirs, cats, my_cats, their_cats, placements, _ = board
    return Board(theirs, mine, cats, their_cats, my_cats, placements, PLACING)


@kernel
def list_moves(board: Board, moves: Moves) -> int:
    """Write the legal moves into `moves`, and return how many there are."""
    if board.phase == CHOOSING:
        return _list_groups(board.mine, moves)
    kittens, cats = pool(board.mine, board.cats, board.my_cats)
    total = 0
    if cats:
        total = _append(moves, total, CAT * GRID, empty_cells(board))
    if kittens:
        total = _append(moves, total, KITTEN * GRID, empty_cells(board))
    return total


@kernel
def play(board: Board, move: int) -> Board:
    """The board after a legal move. The turn passes, unless the mover has won or must choose."""
    kind, cell = move // GRID, move % GRID
    if kind == SINGLE:
        return _graduate(board, 1 << cell)
    if kind >= LINE:
        return _graduate(board, _line(1 << cell, STEPS[kind - LINE]))

    mine, theirs, cats = _boop(board, cell, kind == CAT)
    groups, group = 0, 0
    for step in STEPS:
        starts = mine & mine >> step & mine >> 2 * step
        groups += count(starts)
        group |= _line(starts, step)
    phase = PLACING
    if groups > 1 or count(mine) == PIECES:
        phase = CHOOSING
    if (groups or phase == CHOOSING) and _is_win(mine & cats):
        phase = WON
    placed = Board(mine, theirs, cats, board.my_cats, board.their_cats, board.placements + 1, phase)
    return _graduate(placed, group) if phase == PLACING else placed


@kernel
def can_win(board: Board) -> bool:
    """Whether the side that is to place has a win in one."""
    own_cats = board.mine & board.cats
    if count(own_cats) < 2 or board.my_cats < 3:
        return False
    kittens, cats = pool(board.mine, board.cats, board.my_cats)
    cells = _promising_cells(own_cats, empty_cells(board))
    while cells:
        cell = lowest(cells)
        cells &= cells - 1
        for cat in range(kittens == 0, 1 + (cats > 0)):
            mine, _, all_cats = _boop(board, cell, cat == CAT)
            if _is_win(mine & all_cats):
                return True
    return False


@kernel
def _promising_cells(own_cats: int, empty: int) -> int:
    """A superset of the winning cells: gaps, and cells that boop a cat into a gap or two cats."""
    if count(own_cats) == PIECES - 1 or has_line(own_cats):
        return empty
    holes = gaps(own_cats) & empty
    cells, boops_one = holes, 0
    for step in STEPS:
        forward = own_cats >> step & empty >> 2 * step
        backward = own_cats << step & empty << 2 * step
        cells |= forward & holes >> 2 * step | backward & holes << 2 * step
        cells |= boops_one & (forward | backward)
        boops_one |= forward | backward
    return cells & empty


@kernel
def _is_win(own_cats: int) -> bool:
    return has_line(own_cats) or count(own_cats) == PIECES


@kernel
def _boop(board: Board, cell: int, cat: bool) -> tuple[int, int, int]:
    """Place a piece and push its neighbours. Returns `mine`, `theirs` and `cats`."""
    placed = 1 << cell
    occupied = board.mine | board.theirs
    movable = occupied if cat else occupied & ~board.cats
    sources = targets = mine = cats = 0
    for step in STEPS:
        up = placed << step & movable & ~(occupied >> step)
        down = placed >> step & movable & ~(occupied << step)
        sources |= up | down
        targets |= up << step | down >> step
        mine |= (up & board.mine) << step | (down & board.mine) >> step
        cats |= (up & board.cats) << step | (down & board.cats) >> step
    return (
        (board.mine & ~sources | mine | placed) & BED,
        (board.theirs & ~sources | targets & ~mine) & BED,
        (board.cats & ~sources | cats | placed * cat) & BED,
    )


@kernel
def _graduate(board: Board, group: int) -> Board:
    """Take a group, which may be empty, off the bed and end the turn."""
    mine, theirs, cats, my_cats, their_cats, placements, _ = board
    my_cats += count(group & ~cats)
    return Board(theirs, mine & ~group, cats & ~group, their_cats, my_cats, placements, PLACING)


@kernel
def _line(start: int, step: int) -> int:
    return start | start << step | start << 2 * step


@kernel
def _list_groups(mine: int, moves: Moves) -> int:
    total = 0
    for direction, step in enumerate(STEPS):
        starts = mine & mine >> step & mine >> 2 * step
        total = _append(moves, total, (LINE + direction) * GRID, starts)
    return _append(moves, total, SINGLE * GRID, mine if count(mine) == PIECES else 0)


@kernel
def _append(moves: Moves, total: int, first_move: int, cells: int) -> int:
    while cells:
        moves[total] = first_move + lowest(cells)
        cells &= cells - 1
        total += 1
    return total
