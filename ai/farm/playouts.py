"""Deal the unseen cards in a likely way, try each move, and play on by instinct."""

import numpy as np
from numpy.typing import NDArray

from ai.farm.bits import count, index_of
from ai.farm.compiled import compiled
from ai.farm.instinct import impulse
from ai.farm.memory import Odds
from ai.farm.outlook import outlook
from ai.farm.table import (
    HANDS,
    IN_PLAY,
    SEATS,
    STOCK,
    STOCK_SIZE,
    TURN,
    Moves,
    Table,
    chance,
    copy,
    play,
)

Results = NDArray[np.float64]
"""The mover's outlook, by sampled deal and move."""

HORIZON = 6
"""How many cards of the stock a playout goes on for, once the present hands are played."""
SWAPS = 2


@compiled
def reshuffle(table: Table, odds: Odds) -> None:
    """Walk to another deal of the unseen cards, so that in the long run each has its odds.

    This is Metropolis sampling: each card in a rival's hand is offered a swap with another
    unseen card, and takes it as often as the odds of the two deals say.
    """
    for seat in range(table[SEATS]):
        if seat != table[TURN]:
            for _ in range(SWAPS * count(table[HANDS + seat])):
                _offer_swap(table, seat, odds)
    for place in range(1, table[STOCK_SIZE]):
        one, other = STOCK + place, STOCK + int(chance(table) * (place + 1))
        table[one], table[other] = table[other], table[one]


@compiled
def _offer_swap(table: Table, seat: int, odds: Odds) -> None:
    given = _any_of(table, table[HANDS + seat])
    taken = _any_of(table, table[IN_PLAY] & ~table[HANDS + table[TURN]])
    gain = odds[seat, index_of(taken)] / odds[seat, index_of(given)]
    place = HANDS
    while place < HANDS + table[SEATS] and not table[place] & taken:
        place += 1
    if place < HANDS + table[SEATS]:
        gain *= odds[place - HANDS, index_of(given)] / odds[place - HANDS, index_of(taken)]
    else:
        place = STOCK
        while table[place] != taken:
            place += 1
    if chance(table) < gain:
        table[HANDS + seat] ^= given ^ taken
        table[place] ^= given ^ taken


@compiled
def _any_of(table: Table, cards: int) -> int:
    for _ in range(int(chance(table) * count(cards))):
        cards &= cards - 1
    return cards & -cards


@compiled
def sample(
    table: Table, odds: Odds, candidates: Moves, results: Results, trial: Table, moves: Moves
) -> int:
    """Fill `results`, trying every candidate on the same deals. Returns the positions seen."""
    nodes, horizon = 0, max(0, table[STOCK_SIZE] - HORIZON)
    for deal in range(len(results)):
        reshuffle(table, odds)
        for number in range(len(candidates)):
            copy(table, trial)
            play(trial, candidates[number])
            nodes += 1
            while count(trial[IN_PLAY]) > horizon:
                play(trial, impulse(trial, moves))
                nodes += 1
            results[deal, number] = outlook(trial, table[TURN])
    return nodes
