"""One player's moves in one puzzle, and the computer's replies to them."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum

from play.puzzles.bitboard import (
    WholeTurn,
    decode_group,
    decode_placement,
    encode,
    whole_turns,
    wins_at_once,
)
from play.puzzles.puzzle import LIVE_TURNS, Puzzle
from play.puzzles.solver import best_reply, loses_within, wins_within
from rules.boop import BoopMove, BoopState
from rules.game import IllegalMoveError


class Progress(StrEnum):
    PLAYING = "playing"
    SOLVED = "solved"
    DEFENDED = "defended"
    """A wrong turn: after the reply there is no win in time."""
    LOSING = "losing"
    """A wrong turn: after the reply the computer wins on its next turn, whatever is played."""
    LOST = "lost"
    """A wrong turn: the reply has won the game."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """A puzzle in play. Replies never vary, so the player's own moves determine all the rest."""

    puzzle: Puzzle
    state: BoopState
    """The board to show. Its `last` is the computer's reply, where there was one."""
    turns_left: int
    """The turns in which to win, including one that waits for the choice of a group."""
    progress: Progress = Progress.PLAYING
    moves: tuple[BoopMove, ...] = ()
    """The player's own."""
    log: tuple[BoopMove, ...] = ()
    """Both sides' moves, from `puzzle.start`."""
    reply: tuple[BoopMove, ...] = ()
    """The computer's answer to the last move: a placement, and its group if it had a choice."""
    _before: Attempt | None = field(default=None, repr=False, compare=False)

    @classmethod
    def start(cls, puzzle: Puzzle) -> Attempt:
        return cls(puzzle, puzzle.start, puzzle.wins_in)

    @property
    def refuted(self) -> bool:
        return self.progress not in (Progress.PLAYING, Progress.SOLVED)

    def play(self, move: BoopMove) -> Attempt:
        """Make a move and answer it. Raises `IllegalMoveError`.

        A placement that leaves a choice of groups is judged only with the choice, so being asked
        to choose gives nothing away.
        """
        if self.progress is not Progress.PLAYING:
            raise IllegalMoveError("game-is-over")
        state = self.state.apply(move)
        moves, log = (*self.moves, move), (*self.log, move)
        moved = replace(self, state=state, moves=moves, log=log, reply=(), _before=self)
        if state.position.choosing:
            return moved
        moved = replace(moved, turns_left=self.turns_left - 1)
        return replace(moved, progress=Progress.SOLVED) if state.outcome else moved._answered()

    def retry(self) -> Attempt:
        """Take back a wrong or unfinished turn, and keep the right ones before it."""
        attempt = self
        while attempt._before and (attempt.refuted or attempt.state.position.choosing):
            attempt = attempt._before
        return attempt

    def _answered(self) -> Attempt:
        board, rules = encode(self.state), self.puzzle.rules
        if placement := next(wins_at_once(board), None):
            return self._replied(decode_placement(placement, rules))._judged(Progress.LOST)

        stored = self.turns_left == LIVE_TURNS
        reply = self._stored_reply() if stored else best_reply(board, self.turns_left)
        answered = self._replied(decode_placement(reply.placement, rules))
        if answered.state.position.choosing:
            answered = answered._replied(decode_group(reply.group))

        # The reply is the best there is, so a turn is right if it still wins after this one.
        known_wrong = stored and self.moves[0] != self.puzzle.first
        if not known_wrong and wins_within(reply.after, self.turns_left):
            return answered
        losing = loses_within(reply.after, 1)
        return answered._judged(Progress.LOSING if losing else Progress.DEFENDED)

    def _stored_reply(self) -> WholeTurn:
        board = encode(self.state)
        turn = [turn.after for turn in whole_turns(encode(self.puzzle.start))].index(board)
        return list(whole_turns(board))[self.puzzle.replies[turn]]

    def _replied(self, move: BoopMove) -> Attempt:
        state = self.state.apply(move)
        return replace(self, state=state, log=(*self.log, move), reply=(*self.reply, move))

    def _judged(self, progress: Progress) -> Attempt:
        return replace(self, progress=progress)
