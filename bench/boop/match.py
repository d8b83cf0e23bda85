"""A match of boop: `python -m bench.boop.match expert baseline --games 200 --ms 100`.

Every random opening is played twice, with the colours swapped. Time is the process's CPU time, so
that other work on the machine robs neither side.
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from time import process_time

from tqdm import tqdm

from ai.boop import think
from ai.strength import LEVELS
from ai.thought import Budget, Thought
from bench.boop import baseline
from bench.stats import Score
from rules.boop import BOOP, BoopState, BoopView, parse_move
from rules.game import Setup
from rules.level import Level

OPENING = 4
"""How many placements at the start are random."""

Player = Callable[[BoopView, Random, float], Thought]
"""From a view, a source of luck and the milliseconds allowed."""


def _computer(level: Level, view: BoopView, rng: Random, ms: float) -> Thought:
    return think(view, level, Budget(ms=ms, seed=rng.getrandbits(32)), process_time)


def _baseline(max_depth: int, view: BoopView, rng: Random, ms: float) -> Thought:
    deadline = process_time() + ms / 1000
    return baseline.think(view, rng, lambda: process_time() >= deadline, max_depth)


def _random(view: BoopView, rng: Random, ms: float) -> Thought:
    return Thought(rng.choice(view.legal_moves()), nodes=0)


PLAYERS: dict[str, Player] = {
    "random": _random,
    "greedy": partial(_baseline, 1),
    "baseline": partial(_baseline, baseline.MAX_DEPTH),
    **{level.value: partial(_computer, level) for level in LEVELS},
}


@dataclass(slots=True)
class Contestant:
    """A player, and what it has spent."""

    player: Player
    ms: float
    moves: int = 0
    nodes: int = 0
    seconds: float = 0
    longest: float = 0

    def move(self, state: BoopState, rng: Random) -> BoopState:
        started = process_time()
        thought = self.player(state, rng, self.ms)
        spent = process_time() - started
        self.moves += 1
        self.nodes += thought.nodes
        self.seconds += spent
        self.longest = max(self.longest, spent)
        return state.apply(parse_move(str(thought.move)))

    def __str__(self) -> str:
        mean, speed = self.seconds / self.moves, self.nodes / self.seconds / 1e6
        return (
            f"{mean * 1e3:.1f} ms a move, {self.longest * 1e3:.1f} at most; {speed:.1f} M nodes/s"
        )


def random_opening(rules: str, rng: Random) -> BoopState:
    state = BoopState.start(Setup(rules))
    for _ in range(OPENING):
        state = state.apply(rng.choice(state.legal_moves()))
    return state


def play_match(first: Contestant, second: Contestant, games: int, rules: str, seed: int) -> Score:
    """The first contestant's score."""
    score = Score()
    for contestant in (first, second):  # Compile before any clock runs.
        contestant.player(random_opening(rules, Random(seed)), Random(seed), 1)
    for game in (progress := tqdm(range(games), unit="game", disable=None)):
        pair, seat = divmod(game, 2)
        rng = Random(f"{seed} {pair}")
        state = random_opening(rules, rng)
        while not state.outcome:
            state = (first if state.turn == seat else second).move(state, rng)
        score += Score.of([float(seat in state.outcome.winners) if state.outcome.winners else 0.5])
        progress.set_postfix_str(str(score))
    return score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", choices=PLAYERS)
    parser.add_argument("second", choices=PLAYERS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--ms", type=float, default=100, help="for a move")
    parser.add_argument("--rules", choices=BOOP.rule_sets, default=BOOP.rule_sets[0])
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    names = (options.first, options.second)
    first, second = (Contestant(PLAYERS[name], options.ms) for name in names)
    score = play_match(first, second, options.games, options.rules, options.seed)
    print(f"{options.first} against {options.second}: {score}")
    print(f"  {options.first}: {first}\n  {options.second}: {second}")


if __name__ == "__main__":
    main()
