"""The transposition table: what is known of the positions that were searched before."""

import numpy as np
from numpy.typing import NDArray

from ai.boop.board import Board
from ai.boop.compiler import kernel

SLOTS = 1 << 19
LOWER_BOUND, UPPER_BOUND = 1, 2
"""Flags: a stored score is a lower bound, an upper bound or, with both, exact."""

Table = NDArray[np.int64]
"""A slot packs, from the top: 26 bits of the key, score (16), depth (11), bound (2), move (9)."""
_KEY_SHIFT = 38
MAX_DEPTH = 1023


@kernel
def key_of(board: Board) -> int:
    """A hash of the bed, the cats owned and the side to move."""
    counts = (board.my_cats * 16 + board.their_cats) * 8 + board.phase * 2 + board.placements % 2
    return _mix(_mix(_mix(_mix(counts) + board.mine) + board.theirs) + board.cats)


@kernel
def store(table: Table, key: int, score: int, depth: int, bound: int, move: int) -> None:
    facts = (score & 0xFFFF) << 22 | (depth + MAX_DEPTH) << 11 | bound << 9 | move
    table[key % SLOTS] = key >> _KEY_SHIFT << _KEY_SHIFT | facts


@kernel
def probe(table: Table, key: int) -> tuple[int, int, int, int]:
    """The score, depth, bound and best move. Of an unknown position, no bound and `NO_MOVE`."""
    slot = table[key % SLOTS]
    if (slot ^ key) >> _KEY_SHIFT:
        slot = 0
    return slot << 26 >> 48, (slot >> 11 & 0x7FF) - MAX_DEPTH, slot >> 9 & 3, slot & 0x1FF


@kernel
def _mix(bits: int) -> int:
    bits = (bits ^ bits >> 29 & 0x7FFFFFFFF) * 0x2545F4914F6CDD1D
    return bits ^ bits >> 32 & 0xFFFFFFFF
