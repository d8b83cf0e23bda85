"""Time zones, days, months and streaks, and lists of those who solved or won something."""

from collections.abc import Sequence
from datetime import date, datetime, tzinfo

from babel.dates import format_date, format_skeleton

from data.models.seasons import Streak
from render.text import dotted, names, times
from render.words import Words

_MOST_PEOPLE = 15
_MOST_MONTHS = 3


def zone(chosen: tzinfo, now: float, words: Words) -> str:
    """With its time of day, by which a wrong choice is seen at once."""
    local = datetime.fromtimestamp(now, chosen)
    return words("zone-now", zone=times.zone(local, words), time=f"{local:%H:%M}")


def day(shown: date, words: Words) -> str:
    return str(format_skeleton("MMMMd", shown, locale=words.locale))


def month(first: date, words: Words) -> str:
    return str(format_date(first, "LLLL y", words.locale))


def streak(run: Streak, words: Words) -> str:
    """Such as "🔥 3 days in a row · best: 7"."""
    days = words("streak-days", count=run.days) if run.days else words("streak-none")
    return dotted(days, words("streak-best", best=run.best) if run.best > run.days else None)


def people(users: Sequence[int], words: Words) -> str:
    return _listed(list(map(names.mention, users)), _MOST_PEOPLE, words)


def titles(game: str, months: Sequence[date], words: Words) -> str:
    listed = _listed([month(each, words) for each in months], _MOST_MONTHS, words)
    return words("stats-champion", game=words(f"game-{game}"), months=listed)


def _listed(parts: Sequence[str], most: int, words: Words) -> str:
    shown, rest = ", ".join(parts[:most]), len(parts) - most
    return words("and-others", shown=shown, rest=rest) if rest > 0 else shown
