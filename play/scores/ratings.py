"""Rating games between people, one after another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from openskill.models import PlackettLuce

from data.models.rankings import Beaten
from play.time.units import DAY
from rules.result import Finish, Rating, Result, Standing

# Beating one friend over and over must not buy the top place.
WINS_A_DAY = 5
QUICK_WINS = 3
QUICK_WINS_IN_ALL = 10
"""Over everybody together, since a friend who asks to be forgotten comes back a stranger."""
QUICK_WINS_WINDOW = 30 * DAY

_MODEL = PlackettLuce()


@dataclass
class Ladder:
    """One game's ratings on one server, or as much of them as the next results need."""

    ratings: dict[int, Rating] = field(default_factory=dict)
    wins: defaultdict[int, list[Beaten]] = field(default_factory=lambda: defaultdict(list))
    """The wins that count towards the limits, by winner."""

    def score(self, results: Sequence[Result]) -> list[Result]:
        """Decide whether one game counts, and rate it if it does."""
        if results[0].standing is Standing.UNRATED:
            return list(results)
        counts = not results[0].limited or self._count_win(results)
        if not (counts and results[0].rated):
            standing = Standing.COUNTED if counts else Standing.REPEATED
            return [replace(each, standing=standing, rating=None, change=0) for each in results]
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
        """Note the game's win, if it has one. Returns `False` if the limits leave it out."""
        win = next((result for result in results if result.finish is Finish.WIN), None)
        if win is None:
            return True
        losers = [other.user for other in results if other is not win]
        if not win_counts(self.wins[win.user], losers, win.ended, quick=win.quick):
            return False
        # Older wins are kept, since the system's clock may be set back before the next game.
        self.wins[win.user] += [Beaten(loser, win.ended, win.quick) for loser in losers]
        return True


def win_counts(past: Sequence[Beaten], losers: Sequence[int], now: float, *, quick: bool) -> bool:
    """Whether the limits allow one more win, after the winner's `past` ones.

    It is enough that they allow it over one of the losers.
    """
    today = [win.loser for win in past if win.ended > now - DAY]
    quickly = [win.loser for win in past if win.quick and win.ended > now - QUICK_WINS_WINDOW]
    if quick and len(quickly) >= QUICK_WINS_IN_ALL:
        return False
    return any(
        today.count(loser) < WINS_A_DAY and not (quick and quickly.count(loser) >= QUICK_WINS)
        for loser in losers
    )
