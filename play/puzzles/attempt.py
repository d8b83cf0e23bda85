"""One player's moves in one puzzle, and the computer's replies to them."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum

from play.puzzles.bitboard import (
    Board,
    WholeTurn,
    decode_group,
    decode_placement,
    encode,
    whole_turns,
    wins_at_once,
)
from play.puzzles.puzzle import LIVE_TURNS, Puzzle
from play.puzzles.solver import best_reply, loses_within, winning_placements, wins_within
from rules.boop import BoopMove, BoopState
from rules.game import IllegalMoveError


class Status(StrEnum):
    PLAYING = "playing"
    SOLVED = "solved"
    DEFENDED = "defended"
    """A wrong turn: after the reply there is no win in time."""
    LOSING = "losing"
    """A wrong turn: after the reply the computer wins on its next turn, whatever is played."""
    LOST = "lost"
    """A wrong turn: the reply has won the game."""

    @property
    def refuted(self) -> bool:
        return self not in (Status.PLAYING, Status.SOLVED)


@dataclass(frozen=True, slots=True)
class Attempt:
    """A puzzle in play. Replies never vary, so the player's own moves determine all the rest."""

    puzzle: Puzzle
    state: BoopState
    """The board to show. Its `last` is the computer's reply, where there was one."""
    turns_left: int
    """The turns in which to win, including one that waits for the choice of a group."""
    status: Status = Status.PLAYING
    moves: tuple[BoopMove, ...] = ()
    """The player's own."""
    log: tuple[BoopMove, ...] = ()
    """Both sides' moves, from `puzzle.start`."""
    reply: tuple[BoopMove, ...] = ()
    """The computer's answer to the last move: a placement, and its group if it had a choice."""
    known_win: BoopMove | None = None
    """A right next move, where the puzzle stores one."""
    _before: Attempt | None = field(default=None, repr=False, compare=False)

    @classmethod
    def start(cls, puzzle: Puzzle) -> Attempt:
        return cls(puzzle, puzzle.start, puzzle.wins_in, known_win=puzzle.first)

    def play(self, move: BoopMove) -> Attempt:
        """Make a move and answer it. Raises `IllegalMoveError`.

        A placement that leaves a choice of groups is judged only with the choice, so being asked
        to choose gives nothing away.
        """
        if self.status is not Status.PLAYING:
            raise IllegalMoveError("game-is-over")
        state = self.state.apply(move)
        moves, log = (*self.moves, move), (*self.log, move)
        moved = Attempt(self.puzzle, state, self.turns_left, moves=moves, log=log, _before=self)
        if state.position.choosing:
            return moved
        moved = replace(moved, turns_left=self.turns_left - 1)
        return replace(moved, status=Status.SOLVED) if state.outcome else moved._answered()

    def retry(self) -> Attempt:
        """Take back a wrong or unfinished turn, and keep the right ones before it."""
        attempt = self
        while attempt._before and (attempt.status.refuted or attempt.state.position.choosing):
            attempt = attempt._before
        return attempt

    def _answered(self) -> Attempt:
        board, rules = encode(self.state), self.puzzle.rules
        if placement := next(wins_at_once(board), None):
            return replace(self._replied(decode_placement(placement, rules)), status=Status.LOST)

        if self.turns_left < LIVE_TURNS:
            reply, known_win = best_reply(board, self.turns_left, winning_placements), None
            right = wins_within(reply.after, self.turns_left)
        else:
            reply, known_win = self._look_up(board)
            right = known_win is not None
        answered = self._replied(decode_placement(reply.placement, rules))
        if answered.state.position.choosing:
            answered = answered._replied(decode_group(reply.group))
        if right:
            return replace(answered, known_win=known_win)
        losing = loses_within(reply.after, 1)
        return replace(answered, status=Status.LOSING if losing else Status.DEFENDED)

    def _look_up(self, board: Board) -> tuple[WholeTurn, BoopMove | None]:
        """The stored reply to the first turn that led to `board`, and the win after it, if any."""
        puzzle = self.puzzle
        turn = [turn.after for turn in whole_turns(encode(puzzle.start))].index(board)
        return list(whole_turns(board))[puzzle.replies[turn]], dict(puzzle.follow_ups).get(turn)

    def _replied(self, move: BoopMove) -> Attempt:
        state = self.state.apply(move)
        return replace(self, state=state, log=(*self.log, move), reply=(*self.reply, move))
