"""Scenes that nobody sees: they fit the palette and fill the cache of sprites."""

from collections.abc import Iterator
from itertools import product
from random import Random

from render.pictures.farm.cards import LARGE, MEDIUM, SMALL, face
from render.pictures.farm.lessons import LESSONS
from render.pictures.farm.table import table
from render.pictures.random_games import random_farm
from render.pictures.scene import Scene
from rules.farm import DECK, FARM, FarmState
from rules.game import TARGET, Setup


def specimens() -> Iterator[Scene]:
    yield table(FarmState.start(Setup("box", 4, decks=(tuple(map(str, DECK)),))).view(0))
    for draw in LESSONS.values():
        yield draw()


def warm_up() -> None:
    rng = Random("warm-up")
    for players in FARM.players:
        for state in random_farm(rng, players, TARGET):
            table(state.view(state.turn))
    for card, width in product(DECK, (LARGE, MEDIUM, SMALL)):
        face(card, width)
