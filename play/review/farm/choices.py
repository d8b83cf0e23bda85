"""One choice of a play, judged by what its farmer could know, and never by what turned up."""

from collections.abc import Mapping
from dataclasses import dataclass

from ai.thought import Worth
from play.review.farm.reasons import Reason, Why, compare
from play.review.moments import Kind, Moment
from rules.farm import FarmMove, FarmView

NOTABLE_POINTS = 0.3
"""About ten times the error of sampling."""
ABOUT_AS_GOOD = 0.1
"""In points."""

_MISSED = (Reason.SWEEP, Reason.COW, Reason.CARDS, Reason.HERD, Reason.SET_UP)


@dataclass(frozen=True, slots=True, kw_only=True)
class FarmMoment(Moment):
    """Its `weight` is in points: those that it cost, or its lead over the next best play."""

    better: FarmMove | None
    view: FarmView
    """The mover's."""
    played: FarmMove
    why: Why | None


@dataclass(frozen=True, slots=True)
class Choice:
    view: FarmView
    played: FarmMove
    worths: Mapping[FarmMove, Worth]

    @property
    def ply(self) -> int:
        return len(self.view.plays)

    @property
    def best(self) -> FarmMove:
        """The play worth most points, of those that are no less likely to win the match."""
        own = self.worths[self.played]
        safe = (move for move, worth in self.worths.items() if worth.chance >= own.chance)
        return max([self.played, *safe], key=self._lead)

    @property
    def cost(self) -> float:
        return self._lead(self.best) - self._lead(self.played)

    def moment(self) -> FarmMoment | None:
        """If the play was much worse than the best, or clearly better than all the others."""
        others = (move for move in self.worths if move != self.played)
        if self.cost >= NOTABLE_POINTS:
            better, weight, why = self.best, self.cost, compare(self.view, self.best, self.played)
            kind = Kind.MISSED if why and why.reason in _MISSED else Kind.MISTAKE
        else:
            second = max(others, key=self._lead)
            better, weight = None, self._lead(self.played) - self._lead(second)
            kind, why = Kind.BEST, compare(self.view, self.played, second)
            if weight <= ABOUT_AS_GOOD or not self._likeliest_to_win:
                return None
        return FarmMoment(
            ply=self.ply,
            seat=self.view.turn,
            kind=kind,
            weight=weight,
            reason=why.reason if why else None,
            better=better,
            view=self.view,
            played=self.played,
            why=why,
        )

    @property
    def _likeliest_to_win(self) -> bool:
        return self.worths[self.played].chance >= max(each.chance for each in self.worths.values())

    def _lead(self, move: FarmMove) -> float:
        return self.worths[move].lead
