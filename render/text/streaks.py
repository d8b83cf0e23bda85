"""Streaks of days."""

from typing import Protocol

from render.text import dotted
from render.words import Words


class _Streak(Protocol):
    @property
    def days(self) -> int: ...

    @property
    def best(self) -> int: ...


def line(streak: _Streak, words: Words) -> str:
    """Such as "🔥 3 days in a row · best: 7"."""
    days = words("streak-days", count=streak.days) if streak.days else words("streak-none")
    best = words("streak-best", best=streak.best) if streak.best > streak.days else None
    return dotted(days, best)
