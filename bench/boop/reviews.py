"""How many turning points get a reason, and whether any is false: `python -m bench.boop.reviews`.

It reviews games between `easy` and `medium`, who take turns to begin, as each player would see it.
"""

import argparse
import asyncio
from collections import Counter
from collections.abc import Iterator
from typing import cast

from ai import boop
from ai.pool import EnginePool
from ai.thought import Budget
from bench.boop.reason_checks import is_true
from play.review.boop import analyse
from play.review.boop.turning_points import BoopMoment
from play.review.moments import Kind, chosen
from play.review.reviewer import Analysis
from rules.boop import BOOP, RULE_SETS, BoopState, parse_move
from rules.game import Setup
from rules.level import Level
from rules.record import Record
from rules.table import Seat, Table, Terms
from rules.venue import Venue

_LEVELS = (Level.EASY, Level.MEDIUM)
_NODES = int(boop.MOVE_MS * boop.NODES_PER_MS)


def played(rules: str, seed: int) -> Table:
    record, levels = Record(BOOP, Setup(rules)), _LEVELS[:: -1 if seed % 2 else 1]
    while not (state := cast(BoopState, record.state)).outcome:
        budget = Budget(nodes=_NODES, seed=1000 * seed + len(record.moves))
        record = record.then(boop.think(state, levels[state.turn], budget).move)
    return Table(Venue(1, 1), record, Terms(), tuple(Seat(computer=level) for level in levels))


def checked(table: Table, analysis: Analysis) -> Iterator[tuple[BoopMoment, bool]]:
    """Each moment that either player is shown, and whether it says nothing false."""
    states = cast(list[BoopState], list(table.record.states()))
    for seat in (0, 1):
        for moment in cast(list[BoopMoment], chosen(analysis.moments, [seat])):
            start, move = states[moment.ply], parse_move(table.moves[moment.ply])
            ended = next(each for each in states[moment.ply + 1 :] if not each.position.choosing)
            yield moment, not moment.reason or is_true(moment, start, move, ended)


async def measure(rules: str, seeds: range) -> int:
    """Returns the number of false reasons."""

    async def quiet(done: int, total: int) -> None: ...

    engines, false = EnginePool(1), 0
    counts = {kind: Counter[str]() for kind in Kind}
    try:
        for seed in seeds:
            table = played(rules, seed)
            for moment, true in checked(table, await analyse(table, engines, quiet)):
                in_two = " in two" if moment.turns == 2 else ""
                counts[moment.kind][f"{moment.reason or 'none'}{in_two}"] += 1
                if not true:
                    false += 1
                    print(f"FALSE: game {seed}, move {moment.ply + 1}, {moment.reason}")
    finally:
        await engines.close()
    for kind, reasons in counts.items():
        total, told = reasons.total(), reasons.total() - reasons["none"]
        print(f"{kind}: {told} of {total} have a reason ({told / max(total, 1):.1%})")
        print(*(f"  {count:4} {reason}" for reason, count in reasons.most_common()), sep="\n")
    print(f"{false} false reasons in {len(seeds)} games")
    return false


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--rules", choices=RULE_SETS, default="standard")
    options = parser.parse_args()
    games = range(options.first_seed, options.first_seed + options.games)
    raise SystemExit(bool(asyncio.run(measure(options.rules, games))))
