"""A player's puzzle rating. Each puzzle is a game against it, and its own rating never moves."""

from openskill.models import PlackettLuce

from rules.result import Rating

_POINTS = Rating(mu=1).value - Rating(mu=0).value
"""Shown points for each unit of skill."""
# With these, 400 points are odds of about ten to one, as in Elo, and a rating never stops moving.
_MODEL = PlackettLuce(beta=100 / _POINTS, tau=15 / _POINTS)
_PUZZLE_SIGMA = 80 / _POINTS
_FLOOR = 400
"""A little below the easiest puzzle, so that a run of failures takes few solves to undo."""


def _skill(value: int) -> float:
    return (value - Rating(mu=0).value) / _POINTS


FIRST_RATINGS = {
    "standard": Rating(mu=_skill(1000), sigma=250 / _POINTS),
    "kittens": Rating(mu=_skill(650), sigma=150 / _POINTS),
}
"""Lower than in games, so that a newcomer starts with short puzzles, and a child climbs gently."""


def rate(player: Rating, puzzle_rating: int, *, solved: bool) -> Rating:
    """The rating after a first try at a puzzle."""
    teams = [
        [_MODEL.rating(player.mu, player.sigma)],
        [_MODEL.rating(_skill(puzzle_rating), _PUZZLE_SIGMA)],
    ]
    [skill], _ = _MODEL.rate(teams, ranks=[0, 1] if solved else [1, 0])
    return Rating(max(skill.mu, _skill(_FLOOR)), skill.sigma, player.games + 1)
