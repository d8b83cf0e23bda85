"""The CPU time of answers, for every move that a player can make in every puzzle.

    python -m bench.puzzles.speed [--every 10] [--moves 8] [--games 200]

A tap costs the reading of its token and then its own work, so each figure is their sum.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import TypeVar

from tqdm import tqdm

from play.puzzles.attempt import Attempt, Status
from play.puzzles.collection import all_puzzles, next_puzzle, puzzle_by_id
from play.puzzles.hinting import hints, solution
from play.puzzles.puzzle import Puzzle
from play.puzzles.tokens import from_token, to_token
from rules.boop import BoopState
from rules.boop.state import RULE_SETS
from rules.game import Setup

_T = TypeVar("_T")
_LIMIT_MS = 100


def _timed(work: Callable[[], _T]) -> tuple[_T, float]:
    started = time.thread_time()
    return work(), (time.thread_time() - started) * 1000


class _Timings:
    def __init__(self, most_moves: int | None) -> None:
        self._most_moves = most_moves
        self.ms: defaultdict[str, list[float]] = defaultdict(list)
        self.worst: dict[str, tuple[float, str]] = {}

    def add(self, name: str, ms: float, where: str = "") -> None:
        self.ms[name].append(ms)
        self.worst[name] = max(self.worst.get(name, (0, "")), (ms, where))

    def walk(self, attempt: Attempt) -> None:
        """Time every move here, and go on after each one that leaves the puzzle in play."""
        token, source = to_token(attempt), "file" if attempt.puzzle.id else "game"
        _, reading = _timed(partial(from_token, token))
        hint, hinting = _timed(partial(hints, attempt))
        slowest, moves = 0.0, attempt.state.legal_moves()
        Random(token).shuffle(moves)
        moves.sort(key=lambda move: move != hint[-1].move)
        for move in moves[: self._most_moves]:
            after, ms = _timed(partial(attempt.play, move))
            self.add(f"{source}: move", reading + ms, f"{token} {move}")
            if after.status is Status.PLAYING:
                self.walk(after)
            slowest = max(slowest, ms)
        # Help may be asked for after a wrong move, whose answer the token then repeats.
        _, solving = _timed(partial(solution, attempt))
        self.add(f"{source}: hint", reading + slowest + hinting, token)
        self.add(f"{source}: solution", reading + slowest + solving, token)

    def play_game(self, rng: Random) -> None:
        """Look for a puzzle in each position of a random game, and try the last one found."""
        state, found = BoopState.start(Setup(rng.choice(RULE_SETS))), []
        while not state.outcome:
            puzzle, ms = _timed(partial(Puzzle.from_position, state.rules, str(state.position)))
            self.add("game: finding the win", ms, str(state.position))
            found += [puzzle] if puzzle else []
            state = state.apply(rng.choice(state.legal_moves()))
        for puzzle in [puzzle for puzzle in found if puzzle.wins_in == 2][-1:]:
            self.walk(Attempt.start(puzzle))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take only every n-th puzzle")
    parser.add_argument("--moves", type=int, help="only so many a position, the right one first")
    parser.add_argument("--games", type=int, default=200)
    args = parser.parse_args()
    timings, rng = _Timings(args.moves), Random(0)
    timings.add("loading the file, once", _timed(all_puzzles)[1])
    ids = [puzzle.id for puzzle in all_puzzles()]
    for seen in range(0, len(ids) + 1, 100):
        _, ms = _timed(partial(next_puzzle, 1500, ids[:seen], date(2027, 1, 1), rng, "standard"))
        timings.add("choosing the next", ms)
    for number in tqdm(ids[:: args.every]):
        timings.walk(Attempt.start(puzzle_by_id(number)))
    for _ in tqdm(range(args.games)):
        timings.play_game(rng)
    for name, times in timings.ms.items():
        worst, where = timings.worst[name]
        median = sorted(times)[len(times) // 2]
        print(f"{name:24}{len(times):8} times, median {median:5.1f} ms, worst {worst:5.1f} {where}")
    if max(timings.worst.values())[0] >= _LIMIT_MS:
        raise SystemExit(f"An answer took {_LIMIT_MS} ms or more.")


if __name__ == "__main__":
    main()
