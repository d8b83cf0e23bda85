"""A player's record at a puzzle, and their puzzle rating."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from data.models.learners import FIRST
from rules.result import Rating


class Mark(StrEnum):
    MISTAKE = "mistake"
    HINT = "hint"


class PuzzleEnding(StrEnum):
    SOLVED = "solved"
    SHOWN = "shown"
    """The player asked for the solution."""


@dataclass(frozen=True, slots=True)
class PuzzleRecord:
    """How one player has done at one puzzle."""

    puzzle: int
    rules: str
    opened: float
    day: date | None = None
    """Set if it was opened as that day's puzzle."""
    marks: tuple[tuple[Mark, str], ...] = ()
    """In order. The text tells each apart, so that a tap which comes twice is marked once."""
    ending: PuzzleEnding | None = None
    counted: bool = False
    """It has had its one chance to move the rating."""
    change: int = 0
    shared: bool = False
    learner: int = FIRST
    """Whose rating it moves. Only the children's puzzles have one for each learner."""

    def count(self, mark: Mark) -> int:
        return sum(kind is mark for kind, _ in self.marks)


@dataclass(frozen=True, slots=True)
class PuzzleStats:
    """A player's standing under one rule set."""

    rating: Rating
    solved: int = 0
