"""Learn the network's weights from nothing, by self-play: `python -m bench.boop.train OUT.npz`.

Each generation plays with the weights so far, then learns from the latest examples.
"""

import argparse
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from ai.boop.network import build_network
from bench.boop.learning import Layers, Learner, random_weights
from bench.boop.selfplay import EXAMPLE, Examples, self_play

_BATCH = 1_024


class Generation(NamedTuple):
    examples: int
    """How many new ones to play."""
    nodes: int
    """The search's budget for a move."""
    window: int
    """How many of the latest examples to learn from."""
    steps: int
    rate: float


SCHEDULE = [
    *[Generation(30_000, 300, 60_000, 400, 3e-3)] * 4,
    *[Generation(100_000, 500, 300_000, 1_500, 3e-3)] * 6,
    *[Generation(300_000, 800, 1_500_000, 6_000, 2e-3)] * 6,
    *[Generation(400_000, 1_000, 2_000_000, 10_000, 1.5e-3)] * 2,
    Generation(400_000, 1_200, 3_000_000, 30_000, 1e-3),
]


def train(schedule: list[Generation], out: Path, seed: int) -> None:
    rng = np.random.default_rng(seed)
    learner = Learner(random_weights(rng), rng)
    examples: Examples = np.zeros(0, EXAMPLE)
    for generation in tqdm(schedule, unit="generation", disable=None):
        examples = run_generation(generation, learner, examples, rng)
        write_weights(out, learner.weights)


def run_generation(
    generation: Generation, learner: Learner, examples: Examples, rng: np.random.Generator
) -> Examples:
    """Play, then learn at a rate that falls to nothing. Returns all the examples so far."""
    fresh = self_play(build_network(learner.weights), generation.examples, generation.nodes, rng)
    error, guessed, _ = learner.assess(fresh[: 32 * _BATCH])
    tqdm.write(f"on new games: chances off by {error:.3f}, {guessed:.1%} of moves guessed")
    examples = np.concatenate([examples, fresh])
    window = examples[-generation.window :]
    for rate in np.linspace(generation.rate, 0, generation.steps, endpoint=False):
        learner.learn(window.take(rng.integers(len(window), size=_BATCH)), float(rate))
    return examples


def write_weights(path: Path, weights: Layers) -> None:
    halves: dict[str, Any] = {name: layer.astype(np.float16) for name, layer in weights.items()}
    np.savez_compressed(path, **halves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="where the weights go, after every generation")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    train(SCHEDULE, arguments.out, arguments.seed)


if __name__ == "__main__":
    main()
