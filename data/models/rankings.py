"""Leaderboards and a player's statistics, as values."""

from dataclasses import dataclass
from enum import StrEnum

from rules.level import Level
from rules.result import Finish, Rating


class Measure(StrEnum):
    POINTS = "points"
    WINS = "wins"
    RATING = "rating"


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

    game: str
    opponents: Level | None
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
