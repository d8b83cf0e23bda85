"""boop's `Reviewer`."""

from play.review.boop.analysis import analyse
from play.review.boop.tries import second_try

__all__ = ["analyse", "second_try"]
