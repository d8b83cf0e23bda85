"""Waiting for another process, however slow the machine is."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

PATIENCE = 60
"""Seconds after which what has not happened never will."""

T = TypeVar("T")


async def until(look: Callable[[], T | None], patience: float = PATIENCE) -> T:
    """Look again and again, and return the first thing seen that is true."""
    began = monotonic()
    while not (seen := look()):
        if (waited := monotonic() - began) > patience:
            raise TimeoutError("it never happened")
        await asyncio.sleep(min(0.05, 0.002 + waited / 10))
    return seen
