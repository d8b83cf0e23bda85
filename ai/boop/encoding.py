"""Between the positions and moves of `rules` and those of the kernel.

The short game is the standard one in which each side owns eight cats: every piece moves every
other, and three in a line or all eight win. So the kernel knows one rule set.
"""

from ai.boop.board import CAT, CHOOSING, GRID, KITTEN, LINE, PLACING, SINGLE, STEPS, Board
from rules.boop import PIECES, BoopMove, BoopView, Cell, Place, Position


def encode(view: BoopView, position: Position | None = None) -> Board:
    """The present position of a game, or another one of the same game."""
    position = position or view.position
    short = view.rules == "kittens"
    sides, cats = [0, 0], 0
    for cell, piece in position.bed.pieces():
        sides[piece.seat] |= 1 << encode_cell(cell)
        cats |= (piece.is_cat or short) << encode_cell(cell)
    owned = (PIECES, PIECES) if short else position.cats
    me, they = position.turn, 1 - position.turn
    phase = CHOOSING if position.choosing else PLACING
    # The kernel tells one side's turn from the other's by the parity of the placements.
    placements = view.placements + (position.turn != view.turn) - view.position.choosing
    placements += position.choosing
    return Board(sides[me], sides[they], cats, owned[me], owned[they], placements, phase)


def encode_cell(cell: Cell) -> int:
    return (cell.file + 1) * 8 + cell.rank + 1


def encode_move(view: BoopView, move: BoopMove) -> int:
    if isinstance(move, Place):
        kind = CAT if move.cat or view.rules == "kittens" else KITTEN
        return kind * GRID + encode_cell(move.cell)
    first, *rest = map(encode_cell, move.cells)
    return (LINE + STEPS.index(rest[0] - first) if rest else SINGLE) * GRID + first


def decode_move(view: BoopView, code: int) -> BoopMove:
    return next(move for move in view.legal_moves() if encode_move(view, move) == code)
