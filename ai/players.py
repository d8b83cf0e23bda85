"""The computer players of every game. For workers and the engine only, since they load numba.

`python -m ai.players` compiles them all into numba's cache.
"""

from functools import cache

from ai.engines import Engine, engine_for, view_types


@cache
def player_for(view_type: type) -> Engine:
    """Compiled, or loaded from the cache, before any search starts its clock."""
    engine = engine_for(view_type)
    engine.warm_up()
    return engine


if __name__ == "__main__":
    for each in view_types().values():
        player_for(each)
