"""farm's `Reviewer`."""

from play.review.farm.analysis import analyse
from play.review.farm.tries import second_try

__all__ = ["analyse", "second_try"]
