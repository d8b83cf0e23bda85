"""The puzzles that come with the bot. The file is read at the first use, and kept as text."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from play.puzzles.puzzle import Puzzle
from play.refusal import RefusalError
from rules.boop import parse_move

FILE = Path(__file__).with_name("boop.jsonl")
"""One puzzle a line, whose id is its line number. Lines are only ever appended."""
DAYS = 7 * 260
"""The length of the cycle of daily puzzles. A change would move every day's puzzle."""


@dataclass(frozen=True, slots=True)
class _Index:
    """The file's lines, and what it takes to choose a puzzle without parsing them."""

    lines: list[bytes]
    ratings: dict[int, int] = field(default_factory=dict)
    by_rules: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    by_day: dict[int, int] = field(default_factory=dict)


@cache
def index() -> _Index:
    found = _Index(FILE.read_bytes().splitlines())
    for row in map(json.loads, found.lines):
        found.ratings[row["id"]] = row["rating"]
        found.by_rules[row["rules"]].append(row["id"])
        if "day" in row:
            found.by_day[row["day"]] = row["id"]
    return found


def puzzle_by_id(puzzle_id: int) -> Puzzle:
    """Raises `RefusalError` for an id that this release does not have."""
    if puzzle_id not in index().ratings:
        raise RefusalError("unknown-button")
    row = json.loads(index().lines[puzzle_id - 1])
    follow_ups = tuple((turn, parse_move(move)) for turn, move in row.get("follow_ups", ()))
    plain = {name: row[name] for name in ("id", "rules", "position", "wins_in", "rating")}
    replies = tuple(row.get("replies", ()))
    return Puzzle(**plain, first=parse_move(row["first"]), replies=replies, follow_ups=follow_ups)
