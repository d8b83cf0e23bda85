"""Random games, for pictures to be drawn of."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from rules.boop import BoopState
from rules.farm import DECK, FarmState
from rules.game import Setup

_DECKS = 40

S = TypeVar("S", BoopState, FarmState)


def random_boop(rng: Random) -> Iterator[BoopState]:
    return _played_out(BoopState.start(Setup("standard")), rng)


def random_farm(rng: Random, players: int, target: int) -> Iterator[FarmState]:
    names = [str(card) for card in DECK]
    decks = tuple(tuple(rng.sample(names, len(names))) for _ in range(_DECKS))
    return _played_out(FarmState.start(Setup("box", players, target, decks)), rng)


def _played_out(state: S, rng: Random) -> Iterator[S]:
    yield state
    while not state.outcome:
        state = state.apply(rng.choice(state.legal_moves()))
        yield state
