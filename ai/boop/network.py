"""A small value and policy network: who is ahead, and which placements to search first.

Features -> 256 units -> 32 units -> the log-odds that the side to move wins, and from the same
256 units a logit for each placement. Few features are on and few units fire, so every layer is a
short sum of rows.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.boop.board import BED, CAT, GRID, KITTEN, Board, empty_cells, gaps, pool
from ai.boop.compiler import kernel, lowest
from ai.boop.encoding import encode_cell
from ai.boop.simd import add, add_scaled, load, positive, store
from rules.boop import CELLS, PIECES, SIZE

WEIGHTS = Path(__file__).with_name("weights.npz")

AREA = len(CELLS)
_COUNTS = PIECES + 1
_CELL_FEATURES = 12 * AREA
FEATURES = _CELL_FEATURES + 3 * _COUNTS**2
MAX_ACTIVE = AREA + 3
WIDE, NARROW = 256, 32
PLACEMENTS = [kind * GRID + encode_cell(cell) for kind in (KITTEN, CAT) for cell in CELLS]
"""The moves that the stored policy's columns stand for."""

POINTS = 200
"""A score is the log-odds of winning times this."""
MAX_SCORE = 20 * POINTS
_WIDE_SCALE, _POLICY_SCALE = 1 << 10, 1 << 12
LOGIT = _WIDE_SCALE * _POLICY_SCALE >> 16
"""A logit of one, in `network.logits`."""
_BLOCKS = WIDE // 64

Network = Any
"""A record of `_LAYOUT`: the weights, and room for the units' values."""
Weights = Mapping[str, NDArray[np.float32]]

_LAYOUT = np.dtype(
    [
        ("wide", np.int16, (FEATURES, WIDE)),
        ("narrow", np.float32, (WIDE, NARROW)),
        ("narrow_bias", np.float32, (1, NARROW)),
        ("policy", np.int16, (WIDE, 2 * GRID)),
        ("policy_bias", np.int16, (1, 2 * GRID)),
        ("value", np.float32, (NARROW,)),
        ("wide_units", np.int16, (_BLOCKS, 64)),
        ("narrow_units", np.float32, (NARROW,)),
        ("logits", np.int16, (2 * GRID,)),
        ("active", np.int16, (MAX_ACTIVE,)),
    ]
)


def read_weights(path: Path = WEIGHTS) -> dict[str, NDArray[np.float32]]:
    with np.load(path) as stored:
        return {name: layer.astype(np.float32) for name, layer in stored.items()}


def build_network(weights: Weights) -> Network:
    memory = np.zeros(_LAYOUT.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64  # Rows that straddle cache lines load at half the speed.
    network = memory[start : start + _LAYOUT.itemsize].view(_LAYOUT)[0]
    network["wide"] = _fixed_point(weights["wide"], _WIDE_SCALE)
    network["narrow"] = weights["narrow"] / _WIDE_SCALE
    network["narrow_bias"] = weights["narrow_bias"]
    network["policy"][:, PLACEMENTS] = _fixed_point(weights["policy"], _POLICY_SCALE)
    network["policy_bias"][:, PLACEMENTS] = _fixed_point(weights["policy_bias"], LOGIT)
    network["value"] = weights["value"] * POINTS
    return network


def _fixed_point(layer: NDArray[np.float32], scale: int) -> NDArray[np.int16]:
    limits = np.iinfo(np.int16)
    return np.rint(layer * scale).clip(limits.min, limits.max).astype(np.int16)


@kernel
def square(cell: int) -> int:
    """The cell's place among the 36."""
    return (cell >> 3) * SIZE + (cell & 7) - SIZE - 1


@kernel
def list_features(board: Board, active: NDArray[np.int16]) -> int:
    """Write the features that are on into `active`, and return how many there are.

    Three are counts: the cats owned, and each pool. The rest are cells: one of four pieces, or one
    of eight kinds of gap, by whether it completes for each side no line, a line, or three cats.
    """
    mine, theirs, cats, my_cats, their_cats, _, _ = board
    counts = ((my_cats, their_cats), pool(mine, cats, my_cats), pool(theirs, cats, their_cats))
    for index, (first, second) in enumerate(counts):
        active[index] = _CELL_FEATURES + (index * _COUNTS + first) * _COUNTS + second

    empty = empty_cells(board)
    my_gaps, my_cat_gaps = gaps(mine) & empty, gaps(mine & cats) & empty
    their_gaps, their_cat_gaps = gaps(theirs) & empty, gaps(theirs & cats) & empty
    cells = BED & ~empty | my_gaps | their_gaps
    total = len(counts)
    while cells:
        cell = lowest(cells)
        cells &= cells - 1
        piece = 2 * (theirs >> cell & 1) + (cats >> cell & 1)
        my_gap = (my_gaps >> cell & 1) + (my_cat_gaps >> cell & 1)
        their_gap = (their_gaps >> cell & 1) + (their_cat_gaps >> cell & 1)
        kind = piece + 3 * (empty >> cell & 1) + my_gap + 3 * their_gap
        active[total] = kind * AREA + square(cell)
        total += 1
    return total


@kernel
def evaluate(network: Network, board: Board) -> int:
    """The score for the side that is to place."""
    total = list_features(board, network.active)
    wide = load(network.wide, network.active[0])
    for index in range(1, total):
        wide = add(wide, load(network.wide, network.active[index]))
    store(network.wide_units, wide)

    store(network.narrow_units, _layer(network, network.narrow, network.narrow_bias))
    score = np.float32(0)
    for unit in range(NARROW):
        score += max(network.narrow_units[unit], np.float32(0)) * network.value[unit]
    return max(-MAX_SCORE, min(MAX_SCORE, int(score)))


@kernel
def rate_placements(network: Network) -> None:
    """Fill `network.logits`, by move, for the board that was evaluated last."""
    store(network.logits, _layer(network, network.policy, network.policy_bias))


@kernel
def _layer(network: Network, weights: Any, bias: Any) -> Any:
    total = load(bias, 0)
    for block in range(_BLOCKS):
        firing = positive(load(network.wide_units, block))
        while firing:
            unit = lowest(firing)
            firing &= firing - 1
            row = load(weights, block * 64 + unit)
            total = add_scaled(total, row, network.wide_units[block, unit])
    return total
