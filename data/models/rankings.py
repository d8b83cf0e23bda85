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
        """Nobody is rated against a computer, so there wins stand in for the rating."""
        return Measure.WINS if self.opponents and self.by is Measure.RATING else self.by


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


class Beaten(NamedTuple):
    """A win over one opponent."""

    loser: int
    ended: float
    quick: bool
