"""Determinization: deal the unseen cards at random, each deal with its posterior probability."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.farm.bits import ALL, count
from ai.farm.compiled import compiled
from ai.farm.table import GREEDY, HANDS, IN_PLAY, SEATS, TURN, Table, chance, draw, shuffle_stock

GREED = ALL + 1
"""The bit above the cards, which says that their holder is greedy."""


class Suspicions(NamedTuple):
    """By seat: possible hands, each with or without `GREED`, and their cumulative probabilities."""

    guesses: NDArray[np.int64]
    chances: NDArray[np.float64]

    @staticmethod
    def of(seats: Sequence[tuple[NDArray[np.int64], NDArray[np.float64]]]) -> Suspicions:
        """From each seat's guesses and their odds."""
        shape = len(seats), max(len(guesses) for guesses, _ in seats)
        suspicions = Suspicions(np.zeros(shape, np.int64), np.ones(shape))
        for seat, (guesses, odds) in enumerate(seats):
            added = odds.cumsum()
            suspicions.guesses[seat, : len(guesses)] = guesses
            suspicions.chances[seat, : len(guesses)] = added / added[-1]
        return suspicions

    @staticmethod
    def none(players: int) -> Suspicions:
        return Suspicions(np.zeros((players, 1), np.int64), np.ones((players, 1)))


@compiled
def redeal(table: Table, suspicions: Suspicions) -> None:
    """Sample a hand for each seat until no two share a card, then fill them up at random."""
    unseen = table[IN_PLAY] ^ table[HANDS + table[TURN]]
    seat = guessed = 0
    while seat < table[SEATS]:
        guess = suspicions.guesses[seat, _sample_index(table, suspicions.chances[seat])]
        if guess & guessed:
            seat = guessed = 0
        else:
            table[GREEDY + seat] = guess  # Kept here until the hands are known to fit.
            seat, guessed = seat + 1, guessed | guess & ALL
    shuffle_stock(table, unseen ^ guessed)
    for seat in range(table[SEATS]):
        guess = table[GREEDY + seat]
        table[GREEDY + seat] = guess & GREED != 0
        if seat != table[TURN]:
            hand = guess & ALL
            while count(hand) < count(table[HANDS + seat]):
                hand |= draw(table)
            table[HANDS + seat] = hand


@compiled
def _sample_index(table: Table, chances: NDArray[np.float64]) -> int:
    drawn, low, high = chance(table), 0, len(chances) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if drawn < chances[middle] else (middle + 1, high)
    return low
