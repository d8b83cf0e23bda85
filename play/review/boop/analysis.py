"""A game of boop as the expert sees it."""

from dataclasses import dataclass

from ai.pool import EnginePool
from play.review.boop.turning_points import turning_points
from play.review.reviewer import Analysis, Progress
from rules.table import Table


@dataclass(frozen=True, slots=True)
class BoopAnalysis(Analysis):
    chances: list[float]
    """The first player's chance to win, in each position."""


async def analyse(table: Table, engines: EnginePool, progress: Progress) -> BoopAnalysis:
    views = [state.view(None) for state in table.record.states()]
    await progress(0, len(views))
    verdicts = await engines.review(views, lambda done: progress(done, len(views)))
    chances = [verdict.chance for verdict in verdicts]
    return BoopAnalysis(turning_points(table.record, verdicts), chances)
