"""boop puzzles: the collection, an attempt at one, help, and which one comes next."""

from play.puzzles.attempt import Attempt, Progress
from play.puzzles.choosing import daily, next_puzzle
from play.puzzles.collection import puzzle_by_id
from play.puzzles.hinting import Hint, Idea, hints, resumable, solution
from play.puzzles.puzzle import Puzzle
from play.puzzles.rating import FIRST_RATING, rate
from play.puzzles.tokens import from_token, to_token

__all__ = [
    "FIRST_RATING",
    "Attempt",
    "Hint",
    "Idea",
    "Progress",
    "Puzzle",
    "daily",
    "from_token",
    "hints",
    "next_puzzle",
    "puzzle_by_id",
    "rate",
    "resumable",
    "solution",
    "to_token",
]
