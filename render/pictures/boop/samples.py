"""Scenes that nobody sees: they fit the palette and fill the cache of sprites."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import get_args

from render.pictures import charts
from render.pictures.boop import lessons
from render.pictures.boop.board import board
from render.pictures.boop.marks import draw_choices, draw_winning_line
from render.pictures.boop.pieces import OFF_BED, ON_BED, Mood, figure
from render.pictures.random_games import random_boop
from render.pictures.scene import Scene
from rules.boop import BoopState, Piece, parse_move
from rules.boop.bed import LINES
from rules.game import Setup

_GAMES = 10


def specimens() -> Iterator[Scene]:
    position = "g.o.../.G..../..o.O./.o.o../g.o..G/..g... o 2 3"
    state, move = BoopState.start(Setup("standard", position=position)), parse_move("C@b2")
    yield board(state, move)
    yield board(state.apply(move))
    yield board(state.apply(move).apply(parse_move("K@e5")))
    yield charts.advantage([0.5, 0.8, 0.1, 0.4], [2])
    yield lessons.graduate()
    yield lessons.win()


def warm_up() -> None:
    rng = Random("warm-up")
    for _ in range(_GAMES):
        for position in random_boop(rng):
            board(position)
    for piece, mood, size in product(Piece, get_args(Mood), (ON_BED, OFF_BED)):
        figure(piece, mood, size)
    for line in LINES:
        draw_winning_line(Scene(0), line)
        draw_choices(Scene(0), [line])
