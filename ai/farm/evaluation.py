"""From a table to a seat's points, and from those to its chance of winning the match."""

from math import exp, sqrt

import numpy as np
from numpy.typing import NDArray

from ai.farm.bits import COW_BIT, MAJORITIES, count
from ai.farm.compiler import compiled
from ai.farm.table import IN_PLAY, MEADOW, PILES, SCORES, SEATS, TARGET, Table
from rules.farm import DECK
from rules.farm.state import PLAYERS

LEADER_PACE = 4.0
"""The points that the leader gains in a round."""
ROUND_SPREAD = 1.8
"""The lead that adds one to the log-odds of winning, with a round to go."""
LEAD_BONUS = 1e-3
"""A small value for each point of lead, so that a decided match is still played well."""

_CARDS = len(DECK)


def _majority_chances() -> NDArray[np.float32]:
    """By seats, cards open and lead: the chance to end ahead, if each open card falls at random."""
    chances = np.zeros((PLAYERS.stop, _CARDS + 1, 2 * _CARDS + 1), np.float32)
    chances[:, 0, _CARDS + 1 :] = 1
    for seats in PLAYERS:
        for cards in range(_CARDS):
            known = np.pad(chances[seats, cards], 1, "edge")
            chances[seats, cards + 1] = np.convolve(known, [1, seats - 2, 1], "valid") / seats
    return chances


_MAJORITY_CHANCES = _majority_chances()


@compiled
def lead_in(table: Table, seat: int, cards: int) -> int:
    """How many more of `cards` the seat has won than its best rival."""
    rival = 0
    for other in range(table[SEATS]):
        if other != seat:
            rival = max(rival, count(table[PILES + other] & cards))
    return count(table[PILES + seat] & cards) - rival


@compiled
def expected_score(table: Table, seat: int) -> float:
    """The seat's match score after this round, without further sweeps. Exact once it is over."""
    seats, still_open = table[SEATS], table[IN_PLAY] | table[MEADOW]
    score: float = table[SCORES + seat] + (1.0 if table[PILES + seat] & COW_BIT else 0.0)
    if still_open & COW_BIT:
        score += 1 / seats
    for cards in MAJORITIES:
        lead = lead_in(table, seat, cards)
        score += _MAJORITY_CHANCES[seats, count(still_open & cards), _CARDS + lead]
    return score


@compiled
def margin(table: Table, seat: int) -> float:
    """The seat's expected score, less the mean of its rivals'."""
    points = 0.0
    for other in range(table[SEATS]):
        points += expected_score(table, other) * (1 if other == seat else -1 / (table[SEATS] - 1))
    return points


@compiled
def win_chance(table: Table, seat: int, gain: float) -> float:
    """About the chance that `seat` wins the match; 1 or more only if it has won.

    `gain` is the points that it stands to gain on its rivals from how the cards lie.
    """
    mine, rival = expected_score(table, seat), 0.0
    for other in range(table[SEATS]):
        if other != seat:
            rival = max(rival, expected_score(table, other))
    lead, short = mine - rival + gain, table[TARGET] - max(mine, rival)
    if table[IN_PLAY]:
        rounds = count(table[IN_PLAY]) / _CARDS + max(0.0, short / LEADER_PACE)
    elif short > 0 or lead == 0:
        rounds = max(1.0, short / LEADER_PACE + 0.5)
    else:
        return (1.0 if lead > 0 else 0.0) + LEAD_BONUS * lead
    return 1 / (1 + exp(-lead / (ROUND_SPREAD * sqrt(rounds))))
