"""Illustrations for the rules pages. Every move in them is played by the real rules."""

from collections.abc import Callable

from render.pictures.boop.board import board
from render.pictures.farm.sheet import sheet_scene
from render.pictures.farm.table import table
from render.pictures.scene import Scene
from rules.boop import BoopState, parse_move
from rules.farm import DECK, FarmState
from rules.game import Setup


def _boop(position: str, move: str) -> Scene:
    return board(BoopState.start(Setup("standard", position=position)).apply(parse_move(move)))


def _farm(plays: int) -> FarmState:
    deck = tuple(str(DECK[index * 7 % 40]) for index in range(40))
    state = FarmState.start(Setup("box", decks=(deck, deck)))
    for _ in range(plays):
        state = state.apply(state.legal_moves()[0])
    return state


LESSONS: dict[str, Callable[[], Scene]] = {
    "boop-place": lambda: _boop("....../....../.g.o../...g../....../...... o 0 0", "K@c3"),
    "boop-block": lambda: _boop("....../....../.G..../g.go../....../...... o 0 3", "K@b3"),
    "boop-graduate": lambda: _boop("....../....../....../.oo.../....../...... o 0 0", "K@d3"),
    "boop-win": lambda: _boop("....../....../....../.OO.../....../...... o 3 0", "C@d3"),
    "farm-cards": lambda: table(_farm(0).view(0)),
    "farm-capture": lambda: table(_farm(1).view(0)),
    "farm-sweep": lambda: table(_farm(2).view(0)),
    "farm-score": lambda: sheet_scene(_farm(36).sheets[0]),
}
