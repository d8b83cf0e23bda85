"""Moves in plain Python, made while a game's computer player is still being compiled or loaded.

A game's module here has `move(view, rng)`, which plays about as well as its `easy` level, and
`is_opening(view)`: whether that move is good enough for any level. The bot's own process calls
them, so they load neither numba nor numpy.
"""

from random import Random
from typing import Any, cast

from ai.strength import EASY_STRENGTH
from rules.game import Move, View
from rules.grade import grade_of
from rules.level import Level
from rules.registry import game_of, part_of


def can_play(view: View, skill: Level | float) -> bool:
    """For this level or strength. The view may be the public one."""
    if isinstance(skill, Level):
        easy = skill is Level.EASY
    else:
        easy = grade_of(skill) == grade_of(EASY_STRENGTH)
    return (player := _player(view)) is not None and (easy or player.is_opening(view))


def move(view: View, rng: Random) -> Move:
    return cast(Move, _player(view).move(view, rng))


def _player(view: View) -> Any:
    return part_of(game_of(type(view)).name, __name__)
