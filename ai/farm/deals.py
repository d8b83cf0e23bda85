"""Determinization: deal the unseen cards at random, each deal with its posterior probability."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.farm.bits import ALL, count
from ai.farm.compiler import compiled
from ai.farm.table import (
    GREEDY,
    HANDS,
    IN_PLAY,
    SEATS,
    TURN,
    Table,
    draw,
    next_random,
    shuffle_stock,
)

GREEDY_BIT = ALL + 1
"""The bit above the cards, which says that their holder is greedy."""


class Beliefs(NamedTuple):
    """By seat: possible hands, with or without `GREEDY_BIT`, and their cumulative probabilities."""

    guesses: NDArray[np.int64]
    chances: NDArray[np.float64]

    @staticmethod
    def of(seats: Sequence[tuple[NDArray[np.int64], NDArray[np.float64]]]) -> Beliefs:
        """From each seat's guesses and their odds."""
        shape = len(seats), max(len(guesses) for guesses, _ in seats)
        beliefs = Beliefs(np.zeros(shape, np.int64), np.ones(shape))
        for seat, (guesses, odds) in enumerate(seats):
            added = odds.cumsum()
            beliefs.guesses[seat, : len(guesses)] = guesses
            beliefs.chances[seat, : len(guesses)] = added / added[-1]
        return beliefs


@compiled
def redeal(table: Table, beliefs: Beliefs) -> None:
    """Sample a hand for each seat until no two share a card, then fill them up at random."""
    unseen = table[IN_PLAY] ^ table[HANDS + table[TURN]]
    seat = guessed = 0
    while seat < table[SEATS]:
        guess = beliefs.guesses[seat, _sample_index(table, beliefs.chances[seat])]
        if guess & guessed:
            seat = guessed = 0
        else:
            table[GREEDY + seat] = guess  # Kept here until the hands are known to fit.
            seat, guessed = seat + 1, guessed | guess & ALL
    shuffle_stock(table, unseen ^ guessed)
    for seat in range(table[SEATS]):
        guess = table[GREEDY + seat]
        table[GREEDY + seat] = guess & GREEDY_BIT != 0
        if seat != table[TURN]:
            hand = guess & ALL
            while count(hand) < count(table[HANDS + seat]):
                hand |= draw(table)
            table[HANDS + seat] = hand


@compiled
def _sample_index(table: Table, chances: NDArray[np.float64]) -> int:
    drawn, low, high = next_random(table), 0, len(chances) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if drawn < chances[middle] else (middle + 1, high)
    return low
