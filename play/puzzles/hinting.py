"""Help with a puzzle: a hint in steps, and the whole solution."""

from dataclasses import dataclass
from enum import StrEnum

from play.puzzles.attempt import Attempt, Status
from play.puzzles.bitboard import encode, wins_at_once
from play.puzzles.puzzle import LIVE_TURNS, winning_move
from rules.boop import SIZE, BoopMove, BoopState, Cell, Graduate, Group, Termination


class Idea(StrEnum):
    """What the right move does."""

    LINE = "line"
    """The placed piece completes the winning line."""
    BOOP = "boop"
    """It boops pieces into the winning line."""
    KEEP = "keep"
    """The winning line stands already, and the placement leaves it alone."""
    EIGHT = "eight"
    GRADUATE = "graduate"
    THREAT = "threat"
    """It threatens to win on the next turn."""
    QUIET = "quiet"
    """It only prepares a threat."""


@dataclass(frozen=True, slots=True)
class Hint:
    """One step of a hint. Each step repeats what the earlier ones have told."""

    idea: Idea
    cat: bool | None = None
    """Which piece to place; `None` when choosing a group."""
    cells: Group = ()
    """Where to look: the empty cells of a quarter of the bed, or one piece of the group."""
    move: BoopMove | None = None


def hints(attempt: Attempt) -> tuple[Hint, Hint, Hint]:
    """The idea, then where to look, then the move. After a wrong turn they are for `retry()`."""
    attempt = resumable(attempt)
    move = _right_move(attempt)
    assert move, "only a solved puzzle has no right move"
    idea = idea_of(attempt.state, move)
    if isinstance(move, Graduate):
        return Hint(idea), Hint(idea, None, move.cells[:1]), Hint(idea, None, move.cells, move)
    empty = attempt.state.bed.empty_cells()
    area = tuple(cell for cell in empty if _quarter(cell) == _quarter(move.cell))
    return (
        Hint(idea, move.cat),
        Hint(idea, move.cat, area),
        Hint(idea, move.cat, (move.cell,), move),
    )


def solution(attempt: Attempt) -> Attempt:
    """Play on to the win, from the last right move. The result's `log` is the whole solution."""
    attempt = resumable(attempt)
    while move := _right_move(attempt):
        attempt = attempt.play(move)
    return attempt


def resumable(attempt: Attempt) -> Attempt:
    """The attempt itself if it can still succeed; else as it was before its wrong turn."""
    if attempt.status.refuted or (attempt.state.position.choosing and not _right_move(attempt)):
        return attempt.retry()
    return attempt


def idea_of(state: BoopState, move: BoopMove) -> Idea:
    if isinstance(move, Graduate):
        return Idea.GRADUATE
    after = state.apply(move)
    if after.termination is Termination.EIGHT:
        return Idea.EIGHT
    if after.termination is Termination.LINE:
        if move.cell in (line := after.winning_cells()):
            return Idea.LINE
        return Idea.KEEP if line == state.winning_cells() else Idea.BOOP
    if after.position.choosing or (after.last and after.last.graduated):
        return Idea.GRADUATE
    theirs, mine, cats, their_cats, my_cats = encode(after)
    threatens = any(wins_at_once((mine, theirs, cats, my_cats, their_cats)))
    return Idea.THREAT if threatens else Idea.QUIET


def _right_move(attempt: Attempt) -> BoopMove | None:
    if attempt.status is not Status.PLAYING:
        return None
    if attempt.known_win:
        return attempt.known_win
    if attempt.turns_left <= LIVE_TURNS:
        return winning_move(attempt.state, attempt.turns_left)
    if attempt.moves[0] != attempt.puzzle.first:
        return None
    return next(
        group for group in attempt.state.legal_moves() if not attempt.play(group).status.refuted
    )


def _quarter(cell: Cell) -> tuple[bool, bool]:
    return cell.file < SIZE // 2, cell.rank < SIZE // 2
