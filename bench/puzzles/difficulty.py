"""How hard and how interesting a puzzle is, estimated from its position. No player was timed."""

from dataclasses import dataclass

from play.puzzles.bitboard import Board, decode_placement, encode, gaps, whole_turns, wins_at_once
from play.puzzles.hinting import Idea, idea_of
from play.puzzles.puzzle import Puzzle
from play.puzzles.solver import wins_within
from rules.boop import Place

_DEPTH_POINTS = {1: 520, 2: 800, 3: 1380}
_IDEA_POINTS = {Idea.BOOP: 180, Idea.GRADUATE: 180, Idea.QUIET: 280}


@dataclass(frozen=True, slots=True)
class Features:
    """What makes a first move hard to find."""

    wins_in: int
    idea: Idea
    tempting: int
    """Wrong placements that threaten to win; in a win in one, those that fill a gap in a line."""
    boops: int
    """The pieces that the first move pushes."""
    kitten: bool
    """It places a kitten, although there is a cat in the pool."""
    defences: int
    """The replies after which the win takes all its turns."""
    pieces: int
    threatened: bool
    """The defender would win if it were to move."""

    @property
    def rating(self) -> int:
        return (
            _DEPTH_POINTS[self.wins_in]
            + _IDEA_POINTS.get(self.idea, 0)
            + 20 * min(self.tempting, 15)
            + 40 * self.boops
            + 120 * self.kitten
            + (10 * min(self.defences, 20) if self.wins_in == 3 else 0)
            + 15 * self.pieces
        )

    @property
    def interest(self) -> int:
        """A point for each surprise, and for each reason to look twice."""
        return (
            (self.idea in _IDEA_POINTS)
            + (self.tempting >= min(self.wins_in, 2))
            + (self.boops > 0)
            + self.kitten
            + self.threatened
        )


def features(puzzle: Puzzle) -> Features:
    start, first = puzzle.start, puzzle.first
    board, played = encode(start), start.apply(first).last
    assert isinstance(first, Place)
    assert played
    right, tempting = [], set()
    for turn in whole_turns(board):
        bit, cat = turn.placement
        if decode_placement(turn.placement, puzzle.rules) == first:
            right.append(turn.after)
        elif (
            cat and bit & gaps(board[0] & board[2])
            if puzzle.wins_in == 1
            else _threatened(turn.after)
        ):
            tempting.add(turn.placement)
    replies = [reply.after for after in right[:1] for reply in whole_turns(after)]
    return Features(
        wins_in=puzzle.wins_in,
        idea=idea_of(start, first),
        tempting=len(tempting),
        boops=len(played.boops),
        kitten=not first.cat and Place(first.cell, cat=True) in start.legal_moves(),
        defences=sum(not wins_within(after, puzzle.wins_in - 2) for after in replies),
        pieces=(board[0] | board[1]).bit_count(),
        threatened=_threatened(board),
    )


def _threatened(board: Board) -> bool:
    mine, theirs, cats, my_cats, their_cats = board
    return any(wins_at_once((theirs, mine, cats, their_cats, my_cats)))
