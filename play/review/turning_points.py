"""Finding the moves that turned a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from ai.thought import Verdict
from rules.game import Move
from rules.record import Record

MOMENTS = 3
NOTABLE_LOSS = 0.12


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """A move that lost much of its maker's chance to win, and the better one."""

    ply: int
    """How many moves came before it."""
    better: Move
    before: float
    after: float
    """The mover's chance to win."""


def turning_points(record: Record, verdicts: Sequence[Verdict]) -> list[TurningPoint]:
    """The few moves that cost their makers most, in the order in which they were played."""
    moments = []
    for ply, (state, played) in enumerate(zip(record.states(), record.moves, strict=False)):
        better = verdicts[ply].best
        before, after = (
            1 - verdict.chance if state.turn else verdict.chance
            for verdict in verdicts[ply : ply + 2]
        )
        if better and str(better) != played and before - after >= NOTABLE_LOSS:
            moments.append(TurningPoint(ply, better, before, after))
    worst = sorted(moments, key=lambda moment: moment.after - moment.before)[:MOMENTS]
    return sorted(worst, key=lambda moment: moment.ply)
