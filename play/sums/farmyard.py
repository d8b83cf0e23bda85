"""The animals that a learner has earned. Both counts behind them only ever grow."""

from bisect import bisect_right
from dataclasses import dataclass

MILESTONES = (1, 2, 3, 5, 7, 10, 13, 16, 20, 25, 30, 35, 40, 46, 53, 60)
"""Finished days, in a row or not, and with any number of mistakes. Each brings an animal."""


@dataclass(frozen=True, slots=True)
class Farmyard:
    days: int
    ducklings: int
    """One for each kind of task that has ever been secure."""

    @property
    def animals(self) -> int:
        return bisect_right(MILESTONES, self.days)

    @property
    def just_grew(self) -> bool:
        return self.days in MILESTONES

    @property
    def days_to_next(self) -> int | None:
        return next((each - self.days for each in MILESTONES if each > self.days), None)
