"""Finding the moves that turned a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from ai.thought import Verdict
from play.review.moments import Kind, Moment
from rules.boop import BoopMove, parse_move
from rules.record import Record

NOTABLE_LOSS = 0.12


@dataclass(frozen=True, slots=True, kw_only=True)
class TurningPoint(Moment):
    better: BoopMove | None
    before: float
    after: float
    """The mover's chance to win."""


def turning_points(record: Record, verdicts: Sequence[Verdict]) -> list[TurningPoint]:
    """The moves that cost their makers much, in the order in which they were played."""
    moments = []
    for ply, (state, played) in enumerate(zip(record.states(), record.moves, strict=False)):
        better = verdicts[ply].best
        before, after = (
            1 - verdict.chance if state.turn else verdict.chance
            for verdict in verdicts[ply : ply + 2]
        )
        if better and str(better) != played and before - after >= NOTABLE_LOSS:
            moments.append(
                TurningPoint(
                    ply=ply,
                    seat=state.turn,
                    kind=Kind.MISTAKE,
                    weight=before - after,
                    reason=None,
                    better=parse_move(str(better)),
                    before=before,
                    after=after,
                )
            )
    return moments
