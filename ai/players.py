"""The computer players of every game. For workers and the engine only, since they load numba.

`python -m ai.players` compiles them all into numba's cache.
"""

from functools import cache

from ai import engines
from ai.engines import Engine
from ai.thought import Budget, Hint, Thought, Verdict
from rules.game import Ability, View
from rules.level import Level


def think(view: View, level: Level, budget: Budget) -> Thought:
    """A move at one of the four fixed levels. Any other level plays as `easy`."""
    return _loaded(type(view)).think(view, level, budget)


def think_at(view: View, strength: float, budget: Budget) -> Thought:
    """A move at a strength from 0 to 1."""
    return _loaded(type(view)).think_at(view, strength, budget)


def hint(view: View, budget: Budget) -> Hint:
    return _loaded(type(view)).hint(view, budget)


def judge(view: View, budget: Budget) -> Verdict:
    engines.engine_for(type(view), Ability.REVIEW)
    return _loaded(type(view)).judge(view, budget)


def warm_up(*view_types: type) -> None:
    """Compile, or load from the cache, the players for these views; by default, for all."""
    for view_type in view_types or engines.view_types().values():
        _loaded(view_type)


@cache
def _loaded(view_type: type) -> Engine:
    """Compiled on first use, and before the search starts its clock."""
    engine = engines.engine_for(view_type)
    engine.warm_up()
    return engine


if __name__ == "__main__":
    warm_up()
