"""boop's `ReviewUI`."""

from cogs.review.boop.moments import explain, overview, retry_id
from cogs.review.boop.taps import BoopTries

__all__ = ["COGS", "explain", "overview", "retry_id"]

COGS = (BoopTries,)
