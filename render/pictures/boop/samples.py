"""Scenes that nobody sees: the palette is fitted to them."""

from collections.abc import Iterator

from render.pictures import charts
from render.pictures.boop import lessons
from render.pictures.boop.board import board
from render.pictures.scene import Scene
from rules.boop import BoopState, parse_move
from rules.game import Setup


def specimens() -> Iterator[Scene]:
    position = "g.o.../.G..../..o.O./.o.o../g.o..G/..g... o 2 3"
    state, move = BoopState.start(Setup("standard", position=position)), parse_move("C@b2")
    yield board(state, move)
    yield board(state.apply(move))
    yield board(state.apply(move).apply(parse_move("K@e5")))
    yield charts.advantage([0.5, 0.8, 0.1, 0.4], [2])
    yield lessons.graduate()
    yield lessons.win()
