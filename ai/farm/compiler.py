"""The decorator that compiles farm's search."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from ai.jit import Compiler
from rules.farm import DECK

F = TypeVar("F", bound=Callable[..., Any])

_COMPILER = Compiler(Path(__file__).parent, constants=DECK)


def compiled(function: F) -> F:
    """Compile on the first call, and keep the result on disk."""
    return _COMPILER.cached(function)
