"""Lay out a few random games, so that the sprites which real ones need are already drawn."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import TypeVar, get_args

from render.pictures.boop.board import board
from render.pictures.boop.marks import draw_offers, draw_winning_line
from render.pictures.boop.pieces import OFF_BED, ON_BED, Mood, figure
from render.pictures.farm.cards import LARGE, MEDIUM, SMALL, face
from render.pictures.farm.table import table
from render.pictures.scene import Scene
from rules.boop import BoopState, Piece
from rules.boop.bed import LINES
from rules.farm import DECK, FARM, FarmState
from rules.game import Setup

_BOOP_GAMES = 10
_DECKS = 40

S = TypeVar("S", BoopState, FarmState)


def rehearse() -> None:
    rng = Random("rehearsal")
    for _ in range(_BOOP_GAMES):
        for position in random_boop(rng):
            board(position)
    for players in FARM.players:
        for state in random_farm(rng, players):
            table(state.view(state.turn))
    for piece, mood, size in product(Piece, get_args(Mood), (ON_BED, OFF_BED)):
        figure(piece, mood, size)
    for line in LINES:
        draw_winning_line(Scene(0), line)
        draw_offers(Scene(0), [line])
    for card, width in product(DECK, (LARGE, MEDIUM, SMALL)):
        face(card, width)


def random_boop(rng: Random) -> Iterator[BoopState]:
    return _played_out(BoopState.start(Setup("standard")), rng)


def random_farm(rng: Random, players: int, target: int = 11) -> Iterator[FarmState]:
    names = [str(card) for card in DECK]
    decks = tuple(tuple(rng.sample(names, len(names))) for _ in range(_DECKS))
    return _played_out(FarmState.start(Setup("box", players, target, decks)), rng)


def _played_out(state: S, rng: Random) -> Iterator[S]:
    yield state
    while not state.outcome:
        state = state.apply(rng.choice(state.legal_moves()))
        yield state
