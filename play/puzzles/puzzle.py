"""A position with a forced win."""

from __future__ import annotations

from dataclasses import dataclass

from play.puzzles.bitboard import decode_placement, encode
from play.puzzles.solver import loses_within, winning_placements
from rules.boop import BoopMove, BoopState
from rules.game import Setup

LIVE_TURNS = 2
"""Wins this quick are searched while the player waits. Longer ones come with stored replies."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The side to move wins by its `wins_in`-th turn whatever the replies, and no sooner."""

    id: int
    """0 for a position from somebody's game."""
    rules: str
    position: str
    wins_in: int
    first: BoopMove
    """In the collection the only placement that wins in time; elsewhere one such move."""
    rating: int = 0
    day: int | None = None
    """Its place in the cycle of daily puzzles, if it has one."""
    replies: tuple[int, ...] = ()
    """For a win in three, the best reply to each first turn. Both count in `whole_turns`."""
    follow_ups: tuple[tuple[int, BoopMove], ...] = ()
    """For a win in three, each right first turn, with a placement that wins after its reply."""
    own: bool = False
    """It is played as one of the player's own mistakes."""

    @classmethod
    def from_position(cls, rules: str, position: str) -> Puzzle | None:
        """The position as a puzzle, if it has a forced win in one or two.

        The game's earlier positions do not count towards a draw. A side that is choosing a group
        has begun the first of its turns. Raises `SetupError`.
        """
        state = BoopState.start(Setup(rules, position=position))
        for turns in range(1, LIVE_TURNS + 1):
            if move := winning_move(state, turns):
                return cls(0, rules, position, turns, move)
        return None

    @property
    def start(self) -> BoopState:
        return BoopState.start(Setup(self.rules, position=self.position))


def winning_move(state: BoopState, turns: int) -> BoopMove | None:
    """A move that forces a win within that many turns, the present one included."""
    if state.position.choosing:
        groups = state.legal_moves()
        return next((g for g in groups if loses_within(encode(state.apply(g)), turns - 1)), None)
    placement = next(winning_placements(encode(state), turns), None)
    return placement and decode_placement(placement, state.rules)
