"""A match score, and how far it can be trusted."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Score:
    """One side's results. A draw counts as half a win."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @staticmethod
    def of(results: Sequence[float]) -> Score:
        """From one result a game: 1 for a win, 0.5 for a draw, 0 for a loss."""
        return Score(results.count(1), results.count(0.5), results.count(0))

    def __add__(self, other: Score) -> Score:
        return Score(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def rate(self) -> float:
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval, which stays honest near 0 and 1.

        It takes the games as independent wins and losses, so draws, and pairs of games that
        cancel each other's luck, make it err on the wide side.
        """
        spread = _Z**2 / self.games
        centre = self.rate + spread / 2
        margin = sqrt(spread * self.rate * (1 - self.rate) + spread**2 / 4)
        return max(0, (centre - margin) / (1 + spread)), min(1, (centre + margin) / (1 + spread))

    def __str__(self) -> str:
        if not self.games:
            return "no games"
        low, high = self.interval
        record = f"+{self.wins} ={self.draws} -{self.losses}"
        return f"{self.rate:.1%} (95% CI {low:.1%} to {high:.1%}; {record})"
