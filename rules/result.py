"""What a finished game means for one person."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.level import Level

PROVISIONAL_GAMES = 5


class Finish(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


class Standing(StrEnum):
    """Whether a result counts on the leaderboards, or why it does not."""

    COUNTED = "counted"
    UNRATED = "unrated"
    ASSISTED = "assisted"
    REPEATED = "repeated"


@dataclass(frozen=True, slots=True)
class Rating:
    """An openskill rating."""

    mu: float = 25
    sigma: float = 25 / 3
    games: int = 0

    @property
    def value(self) -> int:
        """The number that players see. Everybody starts at 1500."""
        return round(1500 + 20 * (self.mu - 25))

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


@dataclass(frozen=True, slots=True)
class Result:
    table: int
    seat: int
    user: int
    ended: float
    opponents: Level | None
    """`None` between people."""
    place: int
    finish: Finish
    points: int
    quick: bool
    standing: Standing
    feats: dict[str, int] = field(default_factory=dict)
    rating: Rating | None = None
    """After the game, if it was rated."""
    change: int = 0
    rated: bool = True
    """If not, the game counts for points and wins, and moves no rating."""
    limited: bool = True
    """If not, the limits on repeated wins neither apply to the game nor are used up by it."""
    grade_beaten: int | None = None
    """For a win over the computer."""
