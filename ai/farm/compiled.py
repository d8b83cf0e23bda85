"""Compilation of the search, with a cache that cannot go stale."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

from numba import njit

from rules.farm import DECK

F = TypeVar("F", bound=Callable[..., Any])

_SOURCES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
_EDITION = crc32(b"".join([*_SOURCES, repr(DECK).encode()]))
_OPTIONS: dict[str, Any] = {"cache": True, "error_model": "numpy", "_nrt": False}


def compiled(function: F) -> F:
    """Compile on first call, and keep the result on disk.

    numba notices a change only in a function's own file, not in what it calls. But it files its
    cache by name, so the name gets a checksum of this whole package. Nothing compiled here
    allocates, which lets it run without numba's reference counting.
    """
    function.__qualname__ += f"_{_EDITION:08x}"
    return cast(F, njit(**_OPTIONS)(function))
