"""Counting the last day's errors by kind, with nothing of what they were about."""

import logging
import re

from data.reports import Hourly, plus_one
from play.time.clock import Clock

_OURS = ("__main__", "ai", "bot", "cogs", "data", "play", "render")
_MOST_KINDS = 20
_LONGEST_KIND = 120
"""With `_MOST_KINDS`, it keeps a report within its file's size."""


class ErrorCounter(logging.Handler):
    """Counts what is logged as a warning or worse."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(logging.WARNING)
        self._clock = clock
        self.counts: dict[str, Hourly] = {}
        """Replaced and never changed, since any thread may log."""

    def emit(self, record: logging.LogRecord) -> None:
        kind, now = _kind(record), self._clock.now()
        others = [(each, n) for each, n in self.counts.items() if each != kind]
        newest = plus_one(self.counts.get(kind, {}), now)
        self.counts = dict([*others, (kind, newest)][-_MOST_KINDS:])


def _kind(record: logging.LogRecord) -> str:
    """Our sentences are taken without their arguments. A library's may have anything in it."""
    ours = record.name.partition(".")[0] in _OURS
    kind = re.sub(r"%[.\d]*[a-z]", "N", str(record.msg)) if ours else record.name
    kind = kind.removesuffix(": N")[:_LONGEST_KIND]
    error = record.exc_info[0] if record.exc_info else None
    return f"{kind}: {error.__name__}" if error else kind
