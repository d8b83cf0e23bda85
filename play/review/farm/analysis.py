"""A match of farm as the expert sees it."""

from dataclasses import dataclass
from typing import cast

from ai.pool import EnginePool
from play.review.farm.choices import Choice
from play.review.farm.luck import Breakdown, breakdown
from play.review.reviewer import Analysis, Progress
from rules.farm import FarmState, parse_move
from rules.table import Table


@dataclass(frozen=True, slots=True)
class FarmAnalysis(Analysis):
    breakdowns: list[Breakdown]
    """By seat, over the rounds that were scored. Empty if none was."""
    cut_short: bool
    """The last round was begun and not scored."""


async def analyse(table: Table, engines: EnginePool, progress: Progress) -> FarmAnalysis:
    states = cast(list[FarmState], list(table.record.states()))
    views = [state.view(state.turn) for state in states[:-1] if len(state.legal_moves()) > 1]
    await progress(0, max(1, len(views)))
    verdicts = await engines.review(views, lambda done: progress(done, len(views)))
    choices = [
        Choice(view, parse_move(table.moves[len(view.plays)]), worths)
        for view, worths in zip(views, verdicts, strict=True)
    ]
    last, until = states[-1], [_held_until(table, seat, states) for seat in range(len(table.seats))]
    moments = (choice.moment() for choice in choices if choice.ply < until[choice.view.turn])
    return FarmAnalysis(
        list(filter(None, moments)),
        [breakdown(last.sheets[-1], seat, choices, ply) for seat, ply in enumerate(until)]
        if last.sheets
        else [],
        cut_short=last.plays[-1].round > len(last.sheets),
    )


def _held_until(table: Table, index: int, states: list[FarmState]) -> int:
    """The moves of the match before a stand-in took the seat over, if one did."""
    seat = table.seats[index]
    if not (seat.left and seat.computer):
        return len(table.moves)
    if seat.moves_on_leaving is not None:
        return seat.moves_on_leaving
    return sum(state.scores[index] < seat.points_on_leaving for state in states)  # At the least.
