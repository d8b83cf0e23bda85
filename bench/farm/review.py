"""Reviews matches to 11 between `easy` and `medium`: `python -m bench.farm.review`."""

import argparse
import asyncio
from collections import Counter
from random import Random
from statistics import fmean, median, stdev
from time import monotonic
from typing import cast

from ai import farm
from ai.pool import EnginePool
from ai.thought import Budget
from bench.farm import by_rules
from bench.farm.match import shuffled_decks
from play.review.farm.analysis import FarmAnalysis, analyse
from play.review.farm.choices import FarmMoment
from play.review.moments import chosen
from rules.farm import FARM, FarmState
from rules.game import Setup
from rules.level import Level
from rules.record import Record
from rules.table import Phase, Seat, Table, Terms
from rules.venue import Venue


def played(rules: str, levels: list[Level], seed: int) -> Table:
    rng = Random(seed)
    record = Record(FARM, Setup(rules, len(levels), decks=shuffled_decks(rng)))
    while not (state := cast(FarmState, record.state)).outcome:
        budget = Budget(nodes=1, seed=rng.getrandbits(32))
        record = record.then(farm.think(state.view(state.turn), levels[state.turn], budget).move)
    seats = tuple(Seat(computer=level) for level in levels)
    return Table(Venue(1, 1), record, Terms(), seats, phase=Phase.OVER)


async def _quietly(done: int, total: int) -> None:
    pass


async def main(matches: int, rules: str, players: int) -> None:
    engines, seconds = EnginePool(1), []
    reviews: list[tuple[Table, FarmAnalysis]] = []
    try:
        for seed in range(matches):
            levels = [(Level.EASY, Level.MEDIUM)[(seed + seat) % 2] for seat in range(players)]
            table, began = played(rules, levels, seed), monotonic()
            reviews.append((table, await analyse(table, engines, _quietly)))
            seconds.append(monotonic() - began)
        waits = await _live_moves(table, engines)
    finally:
        await engines.close()
    first, *later = seconds
    print(f"A review: median {median(later):.1f} s, longest {max(later):.1f} s")
    print(f"The first, with the worker's start: {first:.1f} s")
    print(f"A live move meanwhile: median {median(waits):.2f} s, longest {max(waits):.2f} s")
    _report_reasons(reviews)
    _report_luck(reviews)


async def _live_moves(table: Table, engines: EnginePool) -> list[float]:
    """The seconds that each of `medium`'s moves takes while the only worker reviews that match."""
    state = next(each for each in table.record.states() if len(each.legal_moves()) > 1)
    review, waits = asyncio.create_task(analyse(table, engines, _quietly)), []
    while not (await asyncio.wait([review], timeout=0.05))[0]:
        began = monotonic()
        await engines.move(state.view(state.turn), Level.MEDIUM)
        waits.append(monotonic() - began)
    await review
    return waits


def _report_reasons(reviews: list[tuple[Table, FarmAnalysis]]) -> None:
    groups: dict[str, list[FarmMoment]] = {"Costly plays": [], "Those shown": [], "Best plays": []}
    checked = Counter[bool]()
    for table, analysis in reviews:
        states = cast(list[FarmState], list(table.record.states()))
        seats = range(len(table.seats))
        shown = [each for seat in seats for each in chosen(analysis.moments, [seat])]
        for moment in cast(list[FarmMoment], analysis.moments):
            groups["Costly plays" if moment.better else "Best plays"].append(moment)
            groups["Those shown"] += [moment] * (bool(moment.better) and moment in shown)
            checked.update([by_rules.holds(moment, states)] if moment.why else [])
    for name, moments in groups.items():
        reasons = Counter(str(moment.reason) for moment in moments if moment.reason)
        share = reasons.total() / len(moments)
        print(f"{name}: {len(moments)}, {share:.1%} with a reason: {dict(reasons.most_common())}")
    print(f"False reasons: {checked[False]} of {checked.total()}")


def _report_luck(reviews: list[tuple[Table, FarmAnalysis]]) -> None:
    """If skill leaked into luck, the weaker level's luck would not average 0."""
    for level in (Level.EASY, Level.MEDIUM):
        parts = [
            analysis.breakdowns[[seat.computer for seat in table.seats].index(level)]
            for table, analysis in reviews
        ]
        luck = [float(each.luck) for each in parts]
        print(
            f"{level}: lead {fmean(each.lead for each in parts):+.2f},"
            f" own choices {fmean(each.own for each in parts):+.2f},"
            f" luck {fmean(luck):+.2f} ± {1.96 * stdev(luck) / len(luck) ** 0.5:.2f}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--rules", choices=FARM.rule_sets, default="box")
    parser.add_argument("--players", type=int, choices=FARM.players, default=2)
    asyncio.run(main(**vars(parser.parse_args())))
