"""Print what pictures cost in CPU time and bytes: `python -m bench.pictures`."""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median, quantiles
from time import process_time

from bench.random_games import random_boop, random_farm
from render import pictures
from render.pictures import png
from rules.boop import BoopState, BoopView, Termination
from rules.farm import TARGETS, FarmView
from rules.game import Setup

GAMES = 12
UPLOAD_LIMIT = 8_000_000
_GOES_THE_DISTANCE = (None, Termination.LENGTH)
_STEPS_BACK = 6


def longest_boop() -> list[BoopView]:
    """Both sides shun winning and repeating until the rules call a draw for length."""
    rng, states = Random(0), [BoopState.start(Setup("standard"))]
    while not (state := states[-1]).outcome:
        moves = state.legal_moves()
        following = (state.apply(move) for move in rng.sample(moves, len(moves)))
        if onward := next((s for s in following if s.termination in _GOES_THE_DISTANCE), None):
            states.append(onward)
        else:
            del states[-_STEPS_BACK:]
    return states


def long_farm() -> list[FarmView]:
    """Four farmers, to the highest target."""
    return [state.view(None) for state in random_farm(Random(0), 4, TARGETS[-1])]


def _cost(draw: Callable[[], bytes]) -> tuple[float, float]:
    """Milliseconds and kilobytes."""
    start = process_time()
    picture = draw()
    return (process_time() - start) * 1000, len(picture) / 1000


def _from_scratch(view: BoopView) -> bytes:
    png.clear_caches()
    return pictures.boop_board(view, wide=True)


def _report(name: str, draws: Sequence[Callable[[], bytes]]) -> None:
    times, sizes = zip(*map(_cost, draws), strict=True)
    print(
        f"{name}: {len(draws)} pictures; median {median(times):.1f} ms, "
        f"99th percentile {quantiles(times, n=100)[-1]:.1f} ms, slowest {max(times):.1f} ms; "
        f"median {median(sizes):.0f} KB, largest {max(sizes):.0f} KB"
    )


def main() -> None:
    start = process_time()
    pictures.warm_up()
    print(f"warm-up: {process_time() - start:.1f} s")

    boards = [view for seed in range(GAMES) for view in random_boop(Random(seed))]
    tables = [
        state for seed in range(GAMES) for state in random_farm(Random(seed), 2 + seed % 3, 11)
    ]
    gc.freeze()  # Or a picture would now and then pay for a collection of all these positions.
    _report("boop board", [partial(pictures.boop_board, view, wide=True) for view in boards])
    _report("boop board, uncached", [partial(_from_scratch, view) for view in boards])
    _report("farm table", [partial(pictures.farm_table, s.view(None)) for s in tables])
    _report("farm table and hand", [partial(pictures.farm_table, s.view(s.turn)) for s in tables])

    replays: dict[str, list[BoopView] | list[FarmView]] = {
        "boop": list(random_boop(Random(0))),
        "longest boop": longest_boop(),
        "long farm": long_farm(),
    }
    for name, views in replays.items():
        time, size = _cost(partial(pictures.animation, views, UPLOAD_LIMIT))
        print(f"{name} replay: {len(views) - 1} moves; {time / 1000:.1f} s, {size / 1000:.1f} MB")


if __name__ == "__main__":
    main()
