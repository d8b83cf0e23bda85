"""Gradient descent on the network of `ai.boop.network`, in floating point."""

import numpy as np
from numpy.typing import NDArray

from ai.boop.board import GRID, MAX_MOVES, PLACING, Board, Moves, list_moves
from ai.boop.compiler import entry, kernel, lowest
from ai.boop.network import (
    AREA,
    FEATURES,
    MAX_ACTIVE,
    NARROW,
    PLACEMENTS,
    WIDE,
    list_features,
    square,
)
from bench.boop.selfplay import Examples

Floats = NDArray[np.float32]
Layers = dict[str, Floats]

_POLICY_WEIGHT = 0.15
_SPARSITY = 2e-4
"""An L1 penalty on the wide units: the fewer fire, the faster the search."""
_DECAY = 0.02
_ILLEGAL = -1e4


def random_weights(rng: np.random.Generator) -> Layers:
    shapes = {
        "wide": ((FEATURES, WIDE), 0.05),
        "narrow": ((WIDE, NARROW), 0.08),
        "narrow_bias": ((NARROW,), 0.01),
        "value": ((NARROW,), 0.1),
        "policy": ((WIDE, len(PLACEMENTS)), 0.01),
        "policy_bias": ((len(PLACEMENTS),), 0.01),
    }
    return {
        name: rng.normal(0, spread, shape).astype(np.float32)
        for name, (shape, spread) in shapes.items()
    }


class Learner:
    """AdamW on the cross-entropies of the chance to win and of the best move."""

    def __init__(self, weights: Layers, rng: np.random.Generator) -> None:
        self.weights, self._rng, self._steps = weights, rng, 0
        self._means = {name: np.zeros_like(layer) for name, layer in weights.items()}
        self._squares = {name: np.zeros_like(layer) for name, layer in weights.items()}

    def learn(self, batch: Examples, rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / 200)  # The running means need that long to settle.
        for name, slope in self.assess(batch)[2].items():
            means, squares = self._means[name].ravel(), self._squares[name].ravel()
            _adam(self.weights[name].ravel(), slope.ravel(), means, squares, np.float32(rate))

    def assess(self, batch: Examples) -> tuple[float, float, Layers]:
        """The error of the chances (RMS), the share of best moves guessed, and the gradient."""
        weights, size = self.weights, len(batch)
        active = np.full((size, MAX_ACTIVE + 1), -1, np.int16)
        logits = np.full((size, len(PLACEMENTS)), _ILLEGAL, np.float32)
        best = np.empty(size, np.int64)
        symmetries = self._rng.integers(8, size=size)
        _unpack(batch, symmetries, np.empty(MAX_MOVES, np.int32), active, logits, best)

        wide = np.zeros((size, WIDE), np.float32)
        _fire(weights["wide"], active, wide)
        narrow = np.maximum(wide @ weights["narrow"] + weights["narrow_bias"], 0)
        chances = (1 + np.tanh(narrow @ weights["value"] / 2)) / 2
        logits += wide @ weights["policy"] + weights["policy_bias"]
        guesses = logits.argmax(axis=1)
        odds = np.exp(np.maximum(logits - logits[np.arange(size), guesses, None], -30))

        errors = chances - batch["chance"].astype(np.float32)
        d_logits = odds / odds.sum(axis=1, keepdims=True)
        d_logits[np.arange(size), best] -= 1
        d_logits *= _POLICY_WEIGHT
        d_narrow = np.outer(errors, weights["value"]) * (narrow > 0)
        d_wide = d_narrow @ weights["narrow"].T + d_logits @ weights["policy"].T
        gradient = {
            "wide": np.zeros_like(weights["wide"]),
            "narrow": wide.T @ d_narrow,
            "narrow_bias": d_narrow.sum(axis=0),
            "value": errors @ narrow,
            "policy": wide.T @ d_logits,
            "policy_bias": d_logits.sum(axis=0),
        }
        _blame(gradient["wide"], active, wide, d_wide)
        return float(np.sqrt(np.mean(errors**2))), float(np.mean(guesses == best)), gradient


@entry
def _unpack(
    batch: Examples,
    symmetries: NDArray[np.int64],
    moves: Moves,
    active: NDArray[np.int16],
    logits: Floats,
    best: NDArray[np.int64],
) -> None:
    """Turn each example by its symmetry, and write its features, legal moves and best move."""
    for row, symmetry in enumerate(symmetries):
        mine, theirs, cats, my_cats, their_cats = batch[row]["board"]
        mine, theirs, cats = _turn(mine, symmetry), _turn(theirs, symmetry), _turn(cats, symmetry)
        board = Board(mine, theirs, cats, my_cats, their_cats, 0, PLACING)
        list_features(board, active[row])
        for index in range(list_moves(board, moves)):
            logits[row, _column(moves[index])] = 0
        kind, cell = divmod(batch[row]["best"], GRID)
        best[row] = _column(kind * GRID + lowest(_turn(1 << cell, symmetry)))


@kernel
def _column(move: int) -> int:
    """The move's place in `PLACEMENTS`."""
    return move // GRID * AREA + square(move % GRID)


@kernel
def _turn(cells: int, symmetry: int) -> int:
    turned = 0
    while cells:
        file, rank = divmod(lowest(cells), 8)
        cells &= cells - 1
        file, rank = file ^ 7 * (symmetry & 1), rank ^ 7 * (symmetry >> 1 & 1)
        turned |= 1 << (rank * 8 + file if symmetry & 4 else file * 8 + rank)
    return turned


@entry
def _fire(weights: Floats, active: NDArray[np.int16], wide: Floats) -> None:
    for row in range(len(wide)):
        for feature in active[row]:
            if feature < 0:
                break
            for unit in range(WIDE):
                wide[row, unit] += weights[feature, unit]
        for unit in range(WIDE):
            wide[row, unit] = max(wide[row, unit], np.float32(0))


@entry
def _blame(gradient: Floats, active: NDArray[np.int16], wide: Floats, d_wide: Floats) -> None:
    for row in range(len(wide)):
        for unit in range(WIDE):
            slope = d_wide[row, unit] + np.float32(_SPARSITY)
            d_wide[row, unit] = slope if wide[row, unit] > 0 else np.float32(0)
        for feature in active[row]:
            if feature < 0:
                break
            for unit in range(WIDE):
                gradient[feature, unit] += d_wide[row, unit]


@entry
def _adam(
    weights: Floats, slopes: Floats, means: Floats, squares: Floats, rate: np.float32
) -> None:
    tiny = np.float32(1e-12)  # Keeps the means of unused features from going subnormal, and slow.
    for index in range(len(weights)):
        means[index] += np.float32(0.1) * (slopes[index] + tiny - means[index])
        squares[index] += np.float32(0.005) * (slopes[index] ** 2 + tiny - squares[index])
        step = means[index] / (np.sqrt(squares[index]) + np.float32(1e-4))
        weights[index] -= rate * (step + np.float32(_DECAY) * weights[index])
