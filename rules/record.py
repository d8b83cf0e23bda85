"""A game as it is kept: its setup and its log, from which every state follows."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from rules.game import Ability, Game, Move, Outcome, Setup, State, View


@dataclass(frozen=True, slots=True)
class PartialState:
    """Stands in for a state with hidden cards, and holds only what its viewer may see."""

    views: Mapping[int | None, View]
    """The public one and, under their numbers, those of the viewer's seats."""
    points: tuple[int, ...]
    turn: int
    outcome: Outcome | None

    def view(self, seat: int | None) -> View:
        """Raises `KeyError` for any other seat."""
        return self.views[seat]

    def legal_moves(self) -> Sequence[Move]:
        return self.views.get(self.turn, self.views[None]).legal_moves()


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
        longer = Record(self.game, self.setup, (*self.moves, sys.intern(str(move))))
        vars(longer)["state"] = state  # Spares it the replay.
        return longer

    def stocked(self, rng: Random) -> Record:
        """The record with the shuffles that its next move may need."""
        setup = self.game.stock(self.setup, self.state if self.moves else None, rng)
        return self if setup is self.setup else replace(self, setup=setup)

    def seen_from(self, *seats: int | None) -> Record:
        """Without the decks, and with a `PartialState`. It can be shown, but not played on."""
        (setup, public), state = self._public, self.state
        seen = Record(self.game, setup, self.moves)
        views = {None: public} | {seat: state.view(seat) for seat in seats}
        vars(seen)["state"] = PartialState(views, state.points, state.turn, state.outcome)
        if self.game.has(Ability.TAKEBACK):
            vars(seen)["_movers"] = self._movers
        return seen

    def before_last_turn_of(self, seat: int) -> Record | None:
        """The record as it was when that seat's latest turn began; `None` if it has not moved."""
        movers = self._movers
        starts = [
            ply
            for ply, mover in enumerate(movers)
            if mover == seat and (ply == 0 or movers[ply - 1] != seat)
        ]
        return replace(self, moves=self.moves[: starts[-1]]) if starts else None

    def before_last_turn(self) -> Record | None:
        """The same for whoever moved last."""
        if self.moves and self.game.has(Ability.TWO_STEP_TURNS):
            return self.before_last_turn_of(self._movers[-1])
        return replace(self, moves=self.moves[:-1]) if self.moves else None

    @cached_property
    def _public(self) -> tuple[Setup, View]:
        return replace(self.setup, decks=()), self.state.view(None)

    @cached_property
    def _movers(self) -> list[int]:
        return [state.turn for state in self.states()][:-1]
