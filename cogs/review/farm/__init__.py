"""farm's `ReviewUI`."""

from cogs.review.farm.moments import explain, overview, retry_id
from cogs.review.farm.taps import FarmTries

__all__ = ["COGS", "explain", "overview", "retry_id"]

COGS = (FarmTries,)
