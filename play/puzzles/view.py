"""What a player sees of a puzzle: its moves so far, and nothing of its answer."""

from dataclasses import dataclass

from data.models.learners import Learners
from data.models.seasons import Streak
from play.puzzles.attempt import Attempt, Status
from play.puzzles.scoring import Score
from play.puzzles.tokens import to_token
from rules.boop import BoopMove, BoopState


@dataclass(frozen=True, slots=True)
class PuzzleView:
    """The fields without a comment are those of `Attempt`."""

    start: BoopState
    state: BoopState
    turns_left: int
    status: Status
    moves: tuple[BoopMove, ...]
    log: tuple[BoopMove, ...]
    reply: tuple[BoopMove, ...]
    token: str
    retry_token: str
    """The token from before a wrong turn."""
    score: Score | None = None
    """`None` for a position from a game."""
    streak: Streak | None = None
    """Set once a daily puzzle is solved."""
    shareable: bool = False
    """It is solved, not yet shared, and there is a channel to see it."""
    learners: Learners | None = None
    """For a children's puzzle, with the one whose it is as the current one."""
    own: bool = False
    """It is one of the player's own mistakes."""
    comes_back: bool = False
    """That mistake is still kept."""
    mistakes_due: bool = False

    @classmethod
    def of(cls, attempt: Attempt) -> "PuzzleView":
        return cls(
            attempt.puzzle.start,
            attempt.state,
            attempt.turns_left,
            attempt.status,
            attempt.moves,
            attempt.log,
            attempt.reply,
            to_token(attempt),
            to_token(attempt.retry()),
        )
