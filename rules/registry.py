"""Every game that can be played, by name."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from rules.boop import BOOP
from rules.farm import FARM
from rules.game import Game

GAMES = {game.name: game for game in (BOOP, FARM)}


def game_of(view_type: type) -> Game:
    """The game whose views are of this class."""
    for game in GAMES.values():
        if game.view_type and issubclass(view_type, game.view_type):
            return game
    raise LookupError(f"{view_type.__name__} is no game's view")


@cache
def part_of(game: str, package: str) -> Any:
    """A game's module in one of the layers, such as `render.text.boop`; `None` if it has none."""
    return import_module(name) if find_spec(name := f"{package}.{game}") else None
