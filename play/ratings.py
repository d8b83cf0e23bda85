"""Rating games between people, one after another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from openskill.models import PlackettLuce

from play.pace import DAY
from rules.result import Finish, Rating, Result, Standing

# Beating one friend over and over must not buy the top place.
WINS_A_DAY = 5
QUICK_WINS = 3
QUICK_WINS_WINDOW = 30 * DAY

_MODEL = PlackettLuce()

Wins = list[tuple[float, bool]]
"""When each was, and whether it was quick."""


@dataclass
class Ladder:
    """One game's ratings on one server, or as much of them as the next results need."""

    ratings: dict[int, Rating] = field(default_factory=dict)
    wins: defaultdict[tuple[int, int], Wins] = field(default_factory=lambda: defaultdict(list))
    """The recent wins that counted, by winner and loser."""

    def score(self, results: Sequence[Result]) -> list[Result]:
        """Decide whether one game counts, and rate it if it does."""
        if results[0].standing is Standing.UNRATED:
            return list(results)
        if not self._count_win(results):
            return [
                replace(each, standing=Standing.REPEATED, rating=None, change=0) for each in results
            ]
        before = [self.ratings.get(result.user, Rating()) for result in results]
        teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
        rated = _MODEL.rate(teams, ranks=[result.place for result in results])
        scored = []
        for result, old, [skill] in zip(results, before, rated, strict=True):
            new = self.ratings[result.user] = Rating(skill.mu, skill.sigma, old.games + 1)
            change = new.value - old.value
            scored.append(replace(result, standing=Standing.COUNTED, rating=new, change=change))
        return scored

    def _count_win(self, results: Sequence[Result]) -> bool:
        """A win is left out when its winner has had their fill of everybody at the table."""
        win = next((result for result in results if result.finish is Finish.WIN), None)
        if win is None:
            return True
        records = [self.wins[win.user, other.user] for other in results if other is not win]
        if all(_is_one_too_many(win, earlier) for earlier in records):
            return False
        for earlier in records:
            earlier[:] = [past for past in earlier if past[0] > win.ended - QUICK_WINS_WINDOW]
            earlier.append((win.ended, win.quick))
        return True


def _is_one_too_many(win: Result, earlier: Wins) -> bool:
    today = sum(ended > win.ended - DAY for ended, _ in earlier)
    quick = sum(quick and ended > win.ended - QUICK_WINS_WINDOW for ended, quick in earlier)
    return today >= WINS_A_DAY or (win.quick and quick >= QUICK_WINS)
