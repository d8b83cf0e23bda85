"""Leaderboards and a player's statistics, as values."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from data.models.periods import Period
from rules.level import Level
from rules.result import Finish, Rating


class Measure(StrEnum):
    POINTS = "points"
    WINS = "wins"
    RATING = "rating"
    GRADE = "level"
    """The highest that has been beaten, in a win over any computer."""


@dataclass(frozen=True, slots=True)
class Query:
    """Which leaderboard is asked for."""

    game: str
    opponents: Level | None
    by: Measure
    period: Period
    page: int = 0

    @property
    def measure(self) -> Measure:
        """Wins stand in for a rating against a computer, and for a grade on any other board than
        the adaptive computer's."""
        unrated = self.by is Measure.RATING and self.opponents
        ungraded = self.by is Measure.GRADE and self.opponents is not Level.ADAPTIVE
        return Measure.WINS if unrated or ungraded else self.by


@dataclass(frozen=True, slots=True)
class Tally:
    wins: int = 0
    losses: int = 0
    draws: int = 0
    points: int = 0


@dataclass(frozen=True, slots=True)
class Entry:
    place: int
    user: int
    tally: Tally
    rating: Rating | None
    grade_beaten: int | None = None


@dataclass(frozen=True, slots=True)
class Ranking:
    """One page of one leaderboard."""

    query: Query
    entries: list[Entry]
    own: Entry | None
    size: int


@dataclass(frozen=True, slots=True)
class Stats:
    game: str
    tallies: dict[Level | None, Tally]
    """By kind of opponent."""
    streak: tuple[Finish, int] | None
    ratings: list[Rating]
    """After each recent game, oldest first."""
    feats: dict[str, int]


class GradeHistory(NamedTuple):
    """A learner's way against the adaptive computer, in one game and on every server."""

    grades: list[int]
    """Before each recent game, oldest first, and last the present one."""
    best: int


class Beaten(NamedTuple):
    """A win over one opponent."""

    loser: int
    ended: float
    quick: bool
