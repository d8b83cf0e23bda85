"""From a table to a seat's chance of winning the match."""

from math import comb, exp, sqrt

import numpy as np

from ai.farm.bits import COW_BIT, MAJORITIES, count
from ai.farm.compiled import compiled
from ai.farm.table import IN_PLAY, MEADOW, PILES, SCORES, SEATS, TARGET, Table
from rules.farm import DECK

LEADER_PACE = 4.0
"""The points that the leader gains in a round."""
ROUND_SPREAD = 1.8
"""The lead that makes a player e times as likely to win, with a round to go."""
PRIDE = 1e-3
"""The worth of a point in itself, so that a match already won or lost is still played well."""


def _majority_chances() -> np.ndarray[tuple[int, int], np.dtype[np.float64]]:
    """By cards open and lead: the chance to end ahead, if a coin is tossed for each open card."""
    chances = np.zeros((len(DECK) + 1, 2 * len(DECK) + 1))
    for cards in range(len(DECK) + 1):
        for won in range(cards + 1):
            chances[cards, len(DECK) + cards - 2 * won + 1 :] += comb(cards, won) / 2**cards
    return chances


_MAJORITY_CHANCES = _majority_chances()
_LEVEL = len(DECK)


@compiled
def expected_score(table: Table, seat: int) -> float:
    """The seat's match score after this round, without further sweeps. Exact once it is over."""
    pile, still_open = table[PILES + seat], table[IN_PLAY] | table[MEADOW]
    score: float = table[SCORES + seat] + (1.0 if pile & COW_BIT else 0.0)
    if still_open & COW_BIT:
        score += 1 / table[SEATS]
    for cards in MAJORITIES:
        rival = 0
        for other in range(table[SEATS]):
            if other != seat:
                rival = max(rival, count(table[PILES + other] & cards))
        score += _MAJORITY_CHANCES[count(still_open & cards), _LEVEL + count(pile & cards) - rival]
    return score


@compiled
def outlook(table: Table, seat: int) -> float:
    """About the chance that `seat` wins the match; 1 or more only if it has won."""
    mine, rival = expected_score(table, seat), 0.0
    for other in range(table[SEATS]):
        if other != seat:
            rival = max(rival, expected_score(table, other))
    lead, short = mine - rival, table[TARGET] - max(mine, rival)
    if table[IN_PLAY]:
        rounds = count(table[IN_PLAY]) / _LEVEL + max(0.0, short / LEADER_PACE)
    elif short > 0 or lead == 0:
        rounds = max(1.0, short / LEADER_PACE + 0.5)
    else:
        return (1.0 if lead > 0 else 0.0) + PRIDE * lead
    return 1 / (1 + exp(-lead / (ROUND_SPREAD * sqrt(rounds))))
