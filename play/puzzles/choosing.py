"""Which puzzle comes next: the day's, or one at a player's rating."""

import heapq
from collections.abc import Sequence
from datetime import date
from random import Random

from play.puzzles.collection import DAYS, index, puzzle_by_id
from play.puzzles.puzzle import Puzzle

_DAY_ZERO = date(2024, 1, 1)
"""A Monday, like every seventh day of the cycle."""
_RESERVED_DAYS = range(-1, 366)
"""Daily puzzles that are never given as extra ones. Yesterday is still today in some time zones."""
_NEAREST = 25
"""The next puzzle is drawn from this many, so that equal players get different ones."""


def daily(day: date) -> Puzzle:
    """The same for everybody, and harder on each day from Monday to Sunday."""
    return puzzle_by_id(_daily_id(day))


def next_puzzle(rating: int, seen: Sequence[int], today: date, rng: Random, rules: str) -> Puzzle:
    """A puzzle near `rating` whose id is not in `seen`, which lists the oldest first.

    The coming year's daily puzzles are used only when no others are left. A player who has seen
    them all gets one from the half that they saw longest ago.
    """
    ids, ratings = index().by_rules[rules], index().ratings
    last_seen = {puzzle_id: order for order, puzzle_id in enumerate(seen)}
    reserved = {_daily_id(today, later) for later in _RESERVED_DAYS}
    unseen = [each for each in ids if each not in last_seen]
    choices = (
        [each for each in unseen if each not in reserved]
        or unseen
        or sorted(ids, key=last_seen.__getitem__)[: len(ids) // 2]
    )
    nearest = heapq.nsmallest(_NEAREST, choices, key=lambda each: abs(ratings[each] - rating))
    return puzzle_by_id(rng.choice(nearest))


def _daily_id(day: date, later: int = 0) -> int:
    return index().by_day[(day.toordinal() - _DAY_ZERO.toordinal() + later) % DAYS]
