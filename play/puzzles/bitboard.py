"""The rules of boop on Python's integers, for searches in the bot's own process.

`ai.boop` has a compiled version, but it loads numba, and its workers may be busy with a review.
The bed is the middle of an 8×8 grid, so that a shift never wraps from one file to the next. The
short game is the standard one in which each side owns eight cats.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.boop import CELLS, PIECES, BoopMove, BoopState, Cell, Graduate, Place

Board = tuple[int, int, int, int, int]
"""The mover's cells, the other side's, the cells with a cat, and the cats that each side owns."""
Placement = tuple[int, bool]
"""A cell's bit, and whether the piece is a cat."""

_BITS = {cell: 1 << (cell.file + 1) * 8 + cell.rank + 1 for cell in CELLS}
_CELLS = {bit: cell for cell, bit in _BITS.items()}
_BED = sum(_CELLS)
_STEPS = (1, 7, 8, 9)
"""From a cell to the next along each of the four directions of a line."""
_REMEMBERED = 1024
"""Most moves leave the cats where they are, so a search asks about the same ones many times."""


def _pushes(cell: Cell) -> dict[int, int]:
    """Where a piece on `cell` pushes each neighbour to; 0 is off the bed."""
    return {
        _BITS[source]: _BITS[target] if (target := source.step(files, ranks)) else 0
        for files in (-1, 0, 1)
        for ranks in (-1, 0, 1)
        if (files or ranks) and (source := cell.step(files, ranks))
    }


_PUSHES = {bit: _pushes(cell) for cell, bit in _BITS.items()}
_NEIGHBOURS = {bit: sum(pushes) for bit, pushes in _PUSHES.items()}


class WholeTurn(NamedTuple):
    """A placement with the group that it graduates, if any."""

    placement: Placement
    group: int
    after: Board
    """With the other side to move."""


def encode(state: BoopState) -> Board:
    short, turn = state.rules == "kittens", state.turn
    sides, cats = [0, 0], 0
    for cell, piece in state.bed.pieces():
        sides[piece.seat] |= _BITS[cell]
        if short or piece.is_cat:
            cats |= _BITS[cell]
    owned = (PIECES, PIECES) if short else state.position.cats
    return sides[turn], sides[1 - turn], cats, owned[turn], owned[1 - turn]


def decode_placement(placement: Placement, rules: str) -> Place:
    bit, cat = placement
    return Place(_CELLS[bit], cat and rules != "kittens")


def decode_group(group: int) -> BoopMove:
    return Graduate(tuple(_CELLS[bit] for bit in _bits(group)))


def whole_turns(board: Board, cells: int = _BED) -> Iterator[WholeTurn]:
    """Every turn on `cells` that does not win on the spot. Stored replies rely on this order."""
    _, _, _, my_cats, their_cats = board
    kinds = _kinds_in_pool(board)
    for bit in _bits(_BED & cells & ~(board[0] | board[1])):
        for cat in kinds:
            mine, theirs, cats = _place(board, bit, cat)
            if not _has_group(mine):
                yield WholeTurn((bit, cat), 0, (theirs, mine, cats, their_cats, my_cats))
            elif not _has_group(mine & cats):
                for group in _groups(mine):
                    owned = my_cats + (group & ~cats).bit_count()
                    after = (theirs, mine & ~group, cats & ~group, their_cats, owned)
                    yield WholeTurn((bit, cat), group, after)


def wins_at_once(board: Board) -> Iterator[Placement]:
    cat_cells = board[0] & board[2]
    if board[3] < 3 or cat_cells.bit_count() < 2:
        return
    standing, cells = _cells_that_may_win(cat_cells)
    cells &= ~(board[0] | board[1])
    if not cells:
        return
    for cat in _kinds_in_pool(board):
        if cat or standing:  # A kitten adds no cat, and moves none.
            for bit in _bits(cells):
                mine, _, cats = _place(board, bit, cat)
                if _has_group(mine & cats):
                    yield bit, cat


@lru_cache(_REMEMBERED)
def gaps(pieces: int) -> int:
    """The cells, empty or not, in which one more piece would make three in a line."""
    cells = 0
    for step in _STEPS:
        ahead, behind = pieces >> step, pieces << step
        cells |= ahead & (ahead >> step | behind) | behind & behind << step
    return cells & _BED


@lru_cache(_REMEMBERED)
def _cells_that_may_win(cat_cells: int) -> tuple[bool, int]:
    """Whether a line stands already, and a few cells that include all that win.

    A new line takes the placed cat, a cat booped into a gap, or two booped cats.
    """
    cells = holes = gaps(cat_cells)
    if holes & cat_cells or cat_cells.bit_count() == PIECES - 1:
        return bool(holes & cat_cells), _BED
    if cat_cells.bit_count() > 2:
        free, boop_one = _BED & ~cat_cells, 0
        for step in _STEPS:
            up = cat_cells >> step & free >> 2 * step
            down = cat_cells << step & free << 2 * step
            cells |= up & holes >> 2 * step | down & holes << 2 * step | boop_one & (up | down)
            boop_one |= up | down
    return False, cells & _BED


def _kinds_in_pool(board: Board) -> tuple[bool, ...]:
    mine, _, cats, owned, _ = board
    if (mine & cats).bit_count() == owned:
        return (False,)
    return (True,) if (mine & ~cats).bit_count() == PIECES - owned else (True, False)


def _place(board: Board, bit: int, cat: bool) -> tuple[int, int, int]:
    mine, theirs, cats, _, _ = board
    occupied = mine | theirs
    movable = _NEIGHBOURS[bit] & (occupied if cat else occupied & ~cats)
    while movable:
        source = movable & -movable
        movable ^= source
        target = _PUSHES[bit][source]
        if not target & occupied:
            if source & mine:
                mine ^= source | target
            else:
                theirs ^= source | target
            if source & cats:
                cats ^= source | target
    return mine | bit, theirs, cats | bit if cat else cats


def _has_group(pieces: int) -> bool:
    """Three in a line, or all eight. The directions are spelled out for speed."""
    return pieces.bit_count() == PIECES or bool(
        pieces
        & (
            pieces >> 1 & pieces >> 2
            | pieces >> 7 & pieces >> 14
            | pieces >> 8 & pieces >> 16
            | pieces >> 9 & pieces >> 18
        )
    )


def _groups(mine: int) -> Iterator[int]:
    for step in _STEPS:
        for start in _bits(mine & mine >> step & mine >> 2 * step):
            yield start | start << step | start << 2 * step
    if mine.bit_count() == PIECES:
        yield from _bits(mine)


def _bits(cells: int) -> Iterator[int]:
    while cells:
        bit = cells & -cells
        cells ^= bit
        yield bit
