"""The puzzles that come with the bot. The file is read at the first use, and kept as text."""

import json
from array import array
from collections import defaultdict
from dataclasses import dataclass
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
    """The file, and what it takes to choose a puzzle without parsing its line."""

    text: bytes
    ends: "array[int]"
    """By id, where its line ends. Like `ratings`, it starts with a 0."""
    ratings: "array[int]"
    by_rules: "dict[str, array[int]]"
    by_day: "array[int]"


@cache
def index() -> _Index:
    text = FILE.read_bytes()
    ends, ratings, by_day = array("I", [0]), array("I", [0]), array("I", [0] * DAYS)
    by_rules: defaultdict[str, array[int]] = defaultdict(lambda: array("I"))
    for line in text.splitlines(keepends=True):
        row = json.loads(line)
        ends.append(ends[-1] + len(line))
        ratings.append(row["rating"])
        by_rules[row["rules"]].append(row["id"])
        if "day" in row:
            by_day[row["day"]] = row["id"]
    return _Index(text, ends, ratings, dict(by_rules), by_day)


def puzzle_by_id(puzzle_id: int) -> Puzzle:
    """Raises `RefusalError` for an id that this release does not have."""
    text, ends = index().text, index().ends
    if not 0 < puzzle_id < len(ends):
        raise RefusalError("unknown-button")
    row = json.loads(text[ends[puzzle_id - 1] : ends[puzzle_id]])
    return Puzzle(
        id=row["id"],
        rules=row["rules"],
        position=row["position"],
        wins_in=row["wins_in"],
        first=parse_move(row["first"]),
        rating=row["rating"],
        replies=tuple(row.get("replies", ())),
        follow_ups=tuple((turn, parse_move(move)) for turn, move in row.get("follow_ups", ())),
    )
