"""Keeping a serving process small. These settings hold for the whole process."""

import asyncio
import ctypes
import gc
import sys
from typing import Any

_M_ARENA_MAX = -8
"""From glibc's `malloc.h`."""
_TRIM_SECONDS = 5


def use_one_heap() -> None:
    """glibc gives each thread a heap, and what one of them has freed serves no other."""
    if glibc := _glibc():
        glibc.mallopt(_M_ARENA_MAX, 1)


def after_start_up() -> None:
    gc.collect()
    gc.freeze()  # What start-up has left is never freed, so the collector can skip it.
    # With the defaults, young objects would be collected several times in each move, and the cycles
    # that every interaction leaves among the old ones would pile up.
    gc.set_threshold(5_000, 2, 2)
    if glibc := _glibc():
        _trim_regularly(glibc)


def _trim_regularly(glibc: Any) -> None:
    """Game logs and cached pictures leave gaps in the heap, which glibc keeps unless it is told."""
    glibc.malloc_trim(0)
    asyncio.get_running_loop().call_later(_TRIM_SECONDS, _trim_regularly, glibc)


def _glibc() -> Any:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None
