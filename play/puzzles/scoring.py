"""What a move, a hint or the solution does to a player's record and rating.

A puzzle moves the rating once: up for a solve with no help, and down at the first wrong move or
when the player is shown a move. A solve after lesser hints leaves it where it is.
"""

from dataclasses import dataclass, replace

from data.models.puzzles import Mark, PuzzleEnding, PuzzleRecord, PuzzleStats
from play.puzzles.attempt import Attempt, Status
from play.puzzles.collection import puzzle_by_id
from play.puzzles.rating import rate
from play.puzzles.tokens import to_token

HINT_STEPS = 3
"""The last shows the move."""
_MOST_MARKS = 40
"""Keeps a record small, however long somebody guesses."""


@dataclass(frozen=True, slots=True)
class Score:
    """A player's record at one puzzle, and their standing under its rule set."""

    record: PuzzleRecord
    stats: PuzzleStats


def after_move(score: Score, attempt: Attempt) -> Score:
    if score.record.ending:
        return score
    if attempt.status.refuted:
        return _rated(_marked(score, Mark.MISTAKE, to_token(attempt)), solved=False)
    if attempt.status is not Status.SOLVED:
        return score
    if not score.record.marks:
        score = _rated(score, solved=True)
    return Score(
        replace(score.record, ending=PuzzleEnding.SOLVED, counted=True),
        replace(score.stats, solved=score.stats.solved + 1),
    )


def after_hint(score: Score, attempt: Attempt, step: int) -> Score:
    if score.record.ending:
        return score
    score = _marked(score, Mark.HINT, f"{to_token(attempt)} {step}")
    return _rated(score, solved=False) if step == HINT_STEPS else score


def after_solution(score: Score) -> Score:
    if score.record.ending:
        return score
    score = _rated(score, solved=False)
    return replace(score, record=replace(score.record, ending=PuzzleEnding.SHOWN))


def _marked(score: Score, mark: Mark, key: str) -> Score:
    marks = score.record.marks
    if (mark, key) in marks or len(marks) >= _MOST_MARKS:
        return score
    return replace(score, record=replace(score.record, marks=(*marks, (mark, key))))


def _rated(score: Score, *, solved: bool) -> Score:
    if score.record.counted:
        return score
    before = score.stats.rating
    after = rate(before, puzzle_by_id(score.record.puzzle).rating, solved=solved)
    return Score(
        replace(score.record, counted=True, change=after.value - before.value),
        replace(score.stats, rating=after),
    )
