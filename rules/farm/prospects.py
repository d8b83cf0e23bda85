"""Whether a seat has little chance left, from what everybody can see."""

from math import sqrt

from rules.farm.cards import DECK
from rules.farm.scoring import ScoreSheet
from rules.farm.state import FarmState

_LEAD_AT_THE_END = 1.5
"""Points. A safe lead grows with the square root of those that the leader still needs."""


def is_far_behind(state: FarmState, seat: int) -> bool:
    """The round's piles count as they stand, weighted by how much of the deck is in them."""
    no_sweeps = (0,) * state.setup.players  # They are in the scores already.
    sheet = ScoreSheet(state.round, ScoreSheet.count(state.piles), no_sweeps, state.scores, (), 0)
    weight = sum(map(len, state.piles)) / len(DECK)
    expected = [
        now + weight * (then - now) for now, then in zip(state.scores, sheet.totals, strict=True)
    ]
    needed = max(1, state.setup.target - max(expected))
    return max(expected) - expected[seat] >= _LEAD_AT_THE_END * sqrt(needed)
