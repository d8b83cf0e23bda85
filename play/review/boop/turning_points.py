"""Finding the moves that turned a game of boop, the missed chances, and the best moves."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ai.thought import Verdict
from play.puzzles.forced import Win, endings, has_forced
from play.review.boop.reasons import Reason, Why, blame, praise
from play.review.moments import MOST, Kind, Moment
from rules.boop import BoopMove, BoopState

_NOTABLE_LOSS = 0.12
"""This and the next are in the mover's chance to win."""
_SLIGHT_LOSS = 0.05
_MISSES = (Reason.MISSED_WIN, Reason.MISSED_GRADUATION)
_MERIT = (
    None,
    Reason.BOOPED_OFF,
    Reason.GRADUATED,
    Reason.WON,
    Reason.STOPPED_WIN,
    Reason.FORCED_WIN,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class BoopMoment(Moment):
    better: BoopMove | None
    before: float
    after: float
    """The mover's chance to win."""
    turns: int
    reply: BoopMove | None
    """As in `Why`."""
    board: BoopState
    """What shows the reason: the board after the reply, after the move itself, or before it."""
    marks_better: bool
    """`board` is the one before the move."""
    as_expert: bool


@dataclass(frozen=True, slots=True)
class JudgedGame:
    """`states` and `verdicts` begin before the first move. `missed` is what `missed_wins` gives."""

    states: Sequence[BoopState]
    moves: Sequence[BoopMove]
    verdicts: Sequence[Verdict]
    missed: Mapping[int, Win]

    def moments(self, seat: int) -> Iterator[BoopMoment]:
        """Its costliest moves are its turning points, and a miss beyond those a missed chance."""
        plies = [ply for ply in range(len(self.moves)) if self.states[ply].turn == seat]
        wins, mistakes = dict(map(self._where_missed, self.missed)), 0
        for ply in sorted(plies, key=self._loss, reverse=True):
            loss = self._loss(ply)
            if ply not in wins and (loss < _SLIGHT_LOSS or self._best(ply) == self.moves[ply]):
                yield from filter(None, [self._praised(ply)])
                continue
            better, why = wins.get(ply) or self._blamed(ply)
            turned = loss >= _NOTABLE_LOSS or (why and why.reason is Reason.ALLOWED_WIN)
            if turned and mistakes < MOST[Kind.MISTAKE]:
                mistakes += 1
                yield self._moment(ply, Kind.MISTAKE, loss, better, why)
            elif why and why.reason in _MISSES:
                yield self._moment(ply, Kind.MISSED, loss + (ply in wins), better, why)
            elif not turned:  # It is their best if every other move cost more.
                yield self._moment(ply, Kind.BEST, -1 - loss, None, None)

    def _loss(self, ply: int) -> float:
        before, after = self._chances(ply)
        return before - after

    def _blamed(self, ply: int) -> tuple[BoopMove, Why | None]:
        """The expert's move, and what was wrong with the game's."""
        better, (ended, at) = self._best(ply), self._ending(ply)
        assert better
        answer = None if at is None else self._best(at)
        return better, blame(self.states[ply], self.moves[ply], better, ended, answer)

    def _praised(self, ply: int) -> BoopMoment | None:
        """Among moves of equal merit, the best is the one since whose last turn most was gained."""
        start, (ended, at) = self.states[ply], self._ending(ply)
        if start.position.choosing or at is None:
            return None
        if (chance := self._chance(at, start.turn)) < _SLIGHT_LOSS:  # No move costs much here.
            found = self._best(ply) == self.moves[ply]
            return self._moment(ply, Kind.BEST, chance - 1, None, None) if found else None
        why = praise(start, ended)
        gain = chance - self._chance(max(ply - 1, 0), start.turn)
        merit = _MERIT.index(why.reason if why else None)
        return self._moment(ply, Kind.BEST, merit + gain / 2, None, why)

    def _where_missed(self, ply: int) -> tuple[int, tuple[BoopMove, Why]]:
        """The placement, or after a right one the choice of a group, with the move that won."""
        win = self.missed[ply]
        why, placed = Why(Reason.MISSED_WIN, win.turns), self.states[ply + 1]
        for group in placed.legal_moves() if placed.position.choosing else ():
            if has_forced(placed.apply(group), win.turns):
                return ply + 1, (group, why)
        return ply, (win.moves[0], why)

    def _moment(
        self, ply: int, kind: Kind, weight: float, better: BoopMove | None, why: Why | None
    ) -> BoopMoment:
        start, (before, after), reply = self.states[ply], self._chances(ply), why and why.reply
        marks_better = bool(better and not reply and not (why and why.reason is Reason.OWN_FALL))
        board = start if marks_better else self._ending(ply)[0]
        return BoopMoment(
            ply=ply,
            seat=start.turn,
            kind=kind,
            weight=weight,
            reason=why and why.reason,
            better=better,
            before=before,
            after=after,
            turns=why.turns if why else 0,
            reply=reply,
            board=board.apply(reply) if reply else board,
            marks_better=marks_better,
            as_expert=self._best(ply) == self.moves[ply],
        )

    def _ending(self, ply: int) -> tuple[BoopState, int | None]:
        """How that turn ended, and after how many moves. A game can stop in the middle of one."""
        for at in range(ply + 1, len(self.states)):
            if not self.states[at].position.choosing:
                return self.states[at], at
        return endings(self.states[ply], self.moves[ply])[0], None

    def _best(self, ply: int) -> BoopMove | None:
        best = self.verdicts[ply].best
        assert isinstance(best, BoopMove | None)
        return best

    def _chances(self, ply: int) -> tuple[float, float]:
        seat = self.states[ply].turn
        return self._chance(ply, seat), self._chance(ply + 1, seat)

    def _chance(self, ply: int, seat: int) -> float:
        return abs(seat - self.verdicts[ply].chance)
