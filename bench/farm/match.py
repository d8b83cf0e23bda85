"""One player against copies of another, taking every seat in turn on the same decks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from time import process_time

from rules.farm import DECK, FarmMove, FarmState
from rules.game import Setup

Choose = Callable[[FarmState, Random], FarmMove]

_DECKS = 20
"""More rounds than a match to 21 takes."""


@dataclass
class Contestant:
    """A way to choose moves, and the CPU time that it took where there was a choice."""

    choose: Choose
    choices: int = 0
    seconds: float = 0
    longest: float = 0

    def move(self, state: FarmState, rng: Random) -> FarmMove:
        if len(legal := state.legal_moves()) == 1:
            return legal[0]
        began = process_time()
        move = self.choose(state, rng)
        took = process_time() - began
        self.choices += 1
        self.seconds += took
        self.longest = max(self.longest, took)
        return move


def shuffled_decks(rng: Random) -> tuple[tuple[str, ...], ...]:
    names = [str(card) for card in DECK]
    return tuple(tuple(rng.sample(names, len(names))) for _ in range(_DECKS))


def results(hero: Contestant, rival: Contestant, setup: Setup, seed: int) -> Iterator[bool]:
    """Whether `hero` won, match after match without end."""
    shuffler = Random(seed)
    while True:
        decks = shuffled_decks(shuffler)
        for seat in range(setup.players):
            seats = [hero if other == seat else rival for other in range(setup.players)]
            yield _winner(seats, replace(setup, decks=decks), Random(shuffler.random())) == seat


def _winner(seats: Sequence[Contestant], setup: Setup, rng: Random) -> int:
    state = FarmState.start(setup)
    while not state.outcome:
        state = state.apply(seats[state.turn].move(state, rng))
    return state.outcome.winners[0]
