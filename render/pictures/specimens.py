"""Scenes that between them use a game's art: what its palette is fitted to."""

from collections.abc import Iterator

from render.pictures import charts
from render.pictures.boop import lessons as boop_lessons
from render.pictures.boop.board import board
from render.pictures.farm import lessons as farm_lessons
from render.pictures.farm.table import table
from render.pictures.scene import Scene
from rules.boop import BoopState, parse_move
from rules.farm import DECK, FarmState
from rules.game import Setup


def boop() -> Iterator[Scene]:
    position = "g.o.../.G..../..o.O./.o.o../g.o..G/..g... o 2 3"
    state, move = BoopState.start(Setup("standard", position=position)), parse_move("C@b2")
    yield board(state, move)
    yield board(state.apply(move))
    yield charts.advantage([0.5, 0.8, 0.1, 0.4], [2])
    yield boop_lessons.graduate()
    yield boop_lessons.win()


def farm() -> Iterator[Scene]:
    yield table(FarmState.start(Setup("box", 4, decks=(tuple(map(str, DECK)),))).view(0))
    for draw in farm_lessons.LESSONS.values():
        yield draw()
