"""The computer players of every game. For workers and the engine only, since they load numba.

`python -m ai.players` compiles them all into numba's cache.
"""

from importlib import import_module
from typing import Protocol, cast

from ai.thought import Budget, Hint, Thought, Verdict
from rules.boop import BoopView
from rules.farm import FarmView
from rules.game import View
from rules.level import Level

_PACKAGES: dict[type, str] = {BoopView: "ai.boop", FarmView: "ai.farm"}


class _Player(Protocol):
    """What a game's package offers. Only a game that hides nothing can `judge`."""

    def think(self, view: View, level: Level, budget: Budget) -> Thought: ...

    def hint(self, view: View, budget: Budget) -> Hint: ...

    def judge(self, view: View, budget: Budget) -> Verdict: ...

    def warm_up(self) -> None: ...


def think(view: View, level: Level, budget: Budget) -> Thought:
    return _player(type(view)).think(view, level, budget)


def hint(view: View, budget: Budget) -> Hint:
    return _player(type(view)).hint(view, budget)


def judge(view: BoopView, budget: Budget) -> Verdict:
    return _player(type(view)).judge(view, budget)


def warm_up(*view_types: type) -> None:
    """Compile, or load from the cache, the players for these views; by default, for all."""
    for view_type in view_types or _PACKAGES:
        _player(view_type).warm_up()


def _player(view_type: type) -> _Player:
    """Imported on first use, so that one game never pays for loading another's search."""
    return cast(_Player, import_module(_PACKAGES[view_type]))


if __name__ == "__main__":
    warm_up()
