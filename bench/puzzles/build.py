"""Rate mined candidates, and append the best to the bot's file.

    python -m bench.puzzles.build candidates.jsonl

Existing lines stay as they are. The daily puzzles are chosen only when the file is new.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, zip_longest
from pathlib import Path
from random import Random
from typing import Any

from tqdm import tqdm

from ai.boop import board as kernel
from bench.puzzles.difficulty import features
from bench.puzzles.prover import winning_moves
from bench.puzzles.symmetry import canonical
from play.puzzles.bitboard import Board, decode_placement, encode, whole_turns, wins_at_once
from play.puzzles.collection import DAYS, FILE
from play.puzzles.puzzle import LIVE_TURNS, Puzzle
from play.puzzles.solver import best_reply, winning_placements
from rules.boop import parse_move

Row = dict[str, Any]

_QUOTAS = {
    ("standard", 3): 1000,
    ("kittens", 3): 150,
    ("standard", 2): 1200,
    ("kittens", 2): 400,
    ("kittens", 1): 300,
    ("standard", 1): 550,
}
"""The scarce kinds come first, since a game gives only one puzzle: a second would be spoilt."""
_BAND = 50
"""Puzzles are taken by turns from bands of this many points, to spread their ratings."""
_MOST_TURNS = 120
"""With more, most tries end in a choice among eight pieces, which is tedious on a phone."""
_FIELDS = ("id", "rules", "position", "wins_in", "first", "rating", "day", "replies", "follow_ups")


def _replies(puzzle: Puzzle) -> list[int]:
    """See `Puzzle.replies`. A turn that lets the defender win at once needs none, and has 0."""
    return [
        0
        if any(wins_at_once(after))
        else list(whole_turns(after)).index(best_reply(after, LIVE_TURNS, _compiled_search))
        for _, _, after in whole_turns(encode(puzzle.start))
    ]


def _follow_ups(puzzle: Puzzle, replies: list[int]) -> Iterator[tuple[int, str]]:
    for number, (placement, _, after) in enumerate(whole_turns(encode(puzzle.start))):
        if decode_placement(placement, puzzle.rules) == puzzle.first:
            reply = list(whole_turns(after))[replies[number]]
            if not any(wins_at_once(after)) and (
                second := next(winning_placements(reply.after, LIVE_TURNS), None)
            ):
                yield number, str(decode_placement(second, puzzle.rules))


def _compiled_search(board: Board, turns: int) -> list[int]:
    return winning_moves(kernel.Board(*board, 0, kernel.PLACING), turns)


def _puzzle(row: Row) -> Puzzle:
    return Puzzle(0, row["rules"], row["position"], row["wins_in"], parse_move(row["first"]))


def _is_tedious(row: Row) -> bool:
    return len(list(whole_turns(encode(_puzzle(row).start)))) > _MOST_TURNS


def _best_first(candidates: list[Row]) -> list[Row]:
    for row in candidates:
        found = features(_puzzle(row))
        row.update(rating=found.rating, interest=found.interest)
    bands = defaultdict(list)
    for row in sorted(candidates, key=lambda row: -row["interest"]):
        bands[row["rating"] // _BAND].append(row)
    return [row for row in chain.from_iterable(zip_longest(*bands.values())) if row]


def _select(candidates: list[Row], existing: list[Row]) -> list[Row]:
    positions = {canonical(row["rules"], row["position"]) for row in existing}
    games: set[str] = set()
    chosen: list[Row] = []
    for kind, quota in _QUOTAS.items():
        limit = len(chosen) + quota
        of_kind = [row for row in candidates if (row["rules"], row["wins_in"]) == kind]
        usable = [row for row in of_kind if row["game"] not in games and not _is_tedious(row)]
        for row in _best_first(usable):
            position = canonical(row["rules"], row["position"])
            if row["game"] not in games and position not in positions:
                games.add(row["game"])
                positions.add(position)
                chosen.append(row)
            if len(chosen) == limit:
                break
    return chosen


def _schedule(rows: list[Row], rng: Random) -> None:
    """Give each weekday the most interesting puzzles of its seventh of the ratings."""
    ranked = sorted((row for row in rows if row["rules"] == "standard"), key=lambda r: r["rating"])
    if len(ranked) < DAYS:
        raise SystemExit(f"The daily puzzles need {DAYS} standard ones, not {len(ranked)}.")
    for weekday in range(7):
        band = ranked[weekday * len(ranked) // 7 : (weekday + 1) * len(ranked) // 7]
        rng.shuffle(band)
        best = sorted(band, key=lambda row: -row["interest"])[: DAYS // 7]
        rng.shuffle(best)
        for week, row in enumerate(best):
            row["day"] = 7 * week + weekday


def _read(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text().splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("candidates", type=Path)
    parser.add_argument("--file", type=Path, default=FILE)
    args = parser.parse_args()
    existing = _read(args.file) if args.file.exists() else []
    rows, rng = _select(_read(args.candidates), existing), Random(0)
    rng.shuffle(rows)
    if not existing:
        _schedule(rows, rng)
    for number, row in enumerate(tqdm(rows), len(existing) + 1):
        row["id"] = number
        if row["wins_in"] > LIVE_TURNS:
            row["replies"] = _replies(_puzzle(row))
            row["follow_ups"] = list(_follow_ups(_puzzle(row), row["replies"]))
    with args.file.open("a") as file:
        for row in rows:
            fields = {name: row[name] for name in _FIELDS if name in row}
            print(json.dumps(fields, separators=(",", ":")), file=file)
    print(f"Added {len(rows)} puzzles to {len(existing)}.")


if __name__ == "__main__":
    main()
