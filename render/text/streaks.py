"""Streaks of days."""

from data.models.seasons import Streak
from render.text import dotted
from render.words import Words


def line(streak: Streak, words: Words) -> str:
    """Such as "🔥 3 days in a row · best: 7"."""
    days = words("streak-days", count=streak.days) if streak.days else words("streak-none")
    best = words("streak-best", best=streak.best) if streak.best > streak.days else None
    return dotted(days, best)
