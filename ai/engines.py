"""Finds a game's computer player: the package `ai.<game name>`."""

from importlib import import_module
from typing import Protocol, cast

from ai.thought import Budget, Hint, Thought
from rules.game import Ability, View
from rules.level import Level
from rules.registry import GAMES, game_of


class Engine(Protocol):
    """What the package of a game with `Ability.COMPUTER` offers.

    The bot imports it for its constants, so only its functions may load numba or numpy.
    `NODES_PER_MS` and `judge` are needed only with `Ability.REVIEW`.
    """

    MOVE_MS: float
    """How long to think about a move when nobody else waits."""
    NODES_PER_MS: int
    """The search's speed on an ordinary core, which turns a review's time into nodes."""

    def think(self, view: View, level: Level, budget: Budget) -> Thought: ...

    def think_at(self, view: View, strength: float, budget: Budget) -> Thought: ...

    def hint(self, view: View, budget: Budget) -> Hint: ...

    def judge(self, view: View, budget: Budget) -> object:
        """What the game's review needs to know of a position, such as a `Verdict`."""

    def warm_up(self) -> None: ...


def engine_for(view_type: type, ability: Ability = Ability.COMPUTER) -> Engine:
    """Raises `LookupError` unless this is the view of a game with that ability."""
    game = game_of(view_type)
    if not game.has(ability):
        raise LookupError(f"{game.name} lacks {ability}")
    return cast(Engine, import_module(f"ai.{game.name}"))


def view_types() -> dict[str, type]:
    """The class of the views of each game that has a computer player, by the game's name."""
    games = [game for game in GAMES.values() if game.has(Ability.COMPUTER)]
    return {game.name: game.view_type for game in games if game.view_type}
