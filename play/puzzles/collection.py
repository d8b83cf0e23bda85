"""The puzzles that come with the bot, and which is next: the day's, or one at a given rating."""

import heapq
import json
from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from random import Random

from play.puzzles.puzzle import Puzzle
from play.refusal import RefusalError
from rules.boop import parse_move

FILE = Path(__file__).with_name("boop.jsonl")
"""One puzzle a line, whose id is its line number. Lines are only ever appended."""
DAYS = 7 * 260
"""The length of the cycle of daily puzzles. A change would move every day's puzzle."""
_DAY_ZERO = date(2024, 1, 1)
"""A Monday, like every seventh day of the cycle."""
_RESERVED_DAYS = range(-1, 366)
"""Daily puzzles that are never given as extra ones. Yesterday is still today in some time zones."""
_NEAREST = 25
"""The next puzzle is drawn from this many, so that equal players get different ones."""


@cache
def all_puzzles() -> list[Puzzle]:
    """In the order of their ids. The file is read at the first use."""
    return [_parsed(line) for line in FILE.read_bytes().splitlines()]


def puzzle_by_id(puzzle_id: int) -> Puzzle:
    """Raises `RefusalError` for an id that this release does not have."""
    if not 1 <= puzzle_id <= len(all_puzzles()):
        raise RefusalError("unknown-button")
    return all_puzzles()[puzzle_id - 1]


@lru_cache(4)
def daily(day: date) -> Puzzle:
    """The same for everybody, and harder on each day from Monday to Sunday."""
    number = (day - _DAY_ZERO).days % DAYS
    return next(puzzle for puzzle in all_puzzles() if puzzle.day == number)


def next_puzzle(rating: int, seen: Sequence[int], today: date, rng: Random, rules: str) -> Puzzle:
    """A puzzle near `rating` whose id is not in `seen`, which lists the oldest first.

    The coming year's daily puzzles are used only when no others are left. A player who has seen
    them all gets one from the half that they saw longest ago.
    """
    puzzles = [puzzle for puzzle in all_puzzles() if puzzle.rules == rules]
    last_seen = {puzzle_id: order for order, puzzle_id in enumerate(seen)}
    reserved = {((today - _DAY_ZERO).days + later) % DAYS for later in _RESERVED_DAYS}
    unseen = [each for each in puzzles if each.id not in last_seen]
    choices = (
        [each for each in unseen if each.day not in reserved]
        or unseen
        or sorted(puzzles, key=lambda each: last_seen[each.id])[: len(puzzles) // 2]
    )
    return rng.choice(heapq.nsmallest(_NEAREST, choices, key=lambda p: abs(p.rating - rating)))


def _parsed(line: bytes) -> Puzzle:
    row = json.loads(line)
    follow_ups = tuple((turn, parse_move(move)) for turn, move in row.pop("follow_ups", ()))
    first, replies = parse_move(row.pop("first")), tuple(row.pop("replies", ()))
    return Puzzle(**row, first=first, replies=replies, follow_ups=follow_ups)
