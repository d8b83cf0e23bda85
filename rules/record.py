"""A game as it is kept: its setup and its log, from which every state follows."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from rules.game import Game, Move, Setup, State


@dataclass(frozen=True)
class Record:
    game: Game = field(repr=False)
    setup: Setup
    moves: tuple[str, ...] = ()

    @cached_property
    def state(self) -> State:
        return self.game.replay(self.setup, self.moves)

    def states(self) -> Iterator[State]:
        return self.game.states(self.setup, self.moves)

    def then(self, move: Move) -> Record:
        """The record with one more move. Raises `IllegalMoveError`."""
        state = self.state.apply(move)
        longer = replace(self, moves=(*self.moves, sys.intern(str(move))))
        vars(longer)["state"] = state  # Spares it the replay.
        return longer

    def stocked(self, rng: Random) -> Record:
        """The record with the shuffles that its next move may need."""
        setup = self.game.stock(self.setup, self.state if self.moves else None, rng)
        return self if setup is self.setup else replace(self, setup=setup)

    def before_last_turn_of(self, seat: int) -> Record | None:
        """The record as it was when that seat's latest turn began; `None` if it has not moved."""
        movers = [state.turn for state in self.states()][:-1]
        starts = [
            ply
            for ply, mover in enumerate(movers)
            if mover == seat and (ply == 0 or movers[ply - 1] != seat)
        ]
        return replace(self, moves=self.moves[: starts[-1]]) if starts else None
