"""A game of boop as the expert sees it."""

import asyncio
from dataclasses import dataclass
from typing import cast

from ai.pool import EnginePool
from play.puzzles.forced import missed_wins
from play.review.boop.turning_points import JudgedGame
from play.review.reviewer import Analysis, Progress
from rules.boop import BoopState, parse_move
from rules.table import Table

_SEATS = (0, 1)


@dataclass(frozen=True, slots=True)
class BoopAnalysis(Analysis):
    chances: list[float]
    """The first player's chance to win, in each position."""


async def analyse(table: Table, engines: EnginePool, progress: Progress) -> BoopAnalysis:
    states = cast(list[BoopState], list(table.record.states()))
    await progress(0, len(states))
    verdicts = await engines.review(states, lambda done: progress(done, len(states)))
    moves, missed = list(map(parse_move, table.moves)), await missed_wins(states, _SEATS)
    game = JudgedGame(states, moves, verdicts, missed)
    moments = await asyncio.to_thread(lambda: [each for n in _SEATS for each in game.moments(n)])
    return BoopAnalysis(moments, [verdict.chance for verdict in verdicts])
