"""The children who share one account."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

FIRST = 0
"""The number of the learner that every account begins with."""


class Mascot(StrEnum):
    """All that tells one learner from another."""

    PIG = "pig"
    HEN = "hen"
    SHEEP = "sheep"
    COW = "cow"

    @property
    def emoji(self) -> str:
        return {"pig": "🐷", "hen": "🐔", "sheep": "🐑", "cow": "🐮"}[self]


class LearnerId(NamedTuple):
    user: int
    number: int = FIRST


@dataclass(frozen=True, slots=True)
class Learners:
    """An account's learners, and the one in question."""

    id: LearnerId
    mascots: dict[int, Mascot]
    """By number."""

    @property
    def mascot(self) -> Mascot:
        return self.mascots[self.id.number]

    @property
    def several(self) -> bool:
        return len(self.mascots) > 1

    @property
    def others(self) -> dict[int, Mascot]:
        return {number: each for number, each in self.mascots.items() if number != self.id.number}

    @property
    def badge(self) -> str | None:
        """Somebody with one learner is never shown an animal."""
        return self.mascot.emoji if self.several else None
