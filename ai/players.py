"""The computer players of every game. For workers and the engine only, since they load numba.

`python -m ai.players` compiles them all into numba's cache.
"""

import os
import stat
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import gettempdir, mkdtemp
from typing import Any, Protocol, cast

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


def judge(view: View, budget: Budget) -> Verdict:
    return _player(type(view)).judge(view, budget)


def warm_up(*view_types: type) -> None:
    """Compile, or load from the cache, the players for these views; by default, for all."""
    for view_type in view_types or tuple(_PACKAGES):
        _player(view_type)


@cache
def _player(view_type: type) -> _Player:
    """Loaded on first use: one game never pays for another's search, nor a budget for its own."""
    _find_room_for_cache()
    player = cast(_Player, import_module(_PACKAGES[view_type]))
    player.warm_up()
    return player


def _find_room_for_cache() -> None:
    """numba tries `NUMBA_CACHE_DIR`, this package and the user's cache folder, then gives up."""
    numba: Any = import_module("numba")
    try:
        numba.njit(cache=True)(lambda: None)
    except RuntimeError:
        os.environ["NUMBA_CACHE_DIR"] = _private_temporary_folder()
        numba.config.reload_config()


def _private_temporary_folder() -> str:
    """The same one each time, unless others could write to it: the cache is code that we run."""
    if hasattr(os, "getuid"):
        folder = Path(gettempdir(), f"purrnyard-numba-{os.getuid()}")
        with suppress(FileExistsError):
            folder.mkdir(0o700)
        found = folder.lstat()
        if found.st_uid == os.getuid() and found.st_mode == stat.S_IFDIR | 0o700:
            return str(folder)
    return mkdtemp(prefix="purrnyard-numba-")


if __name__ == "__main__":
    warm_up()
