"""What a serving bot says about itself, in a small file beside the database.

It is no table, since it matters most when the database cannot be written. For the same reason the
file has one size and is overwritten in place, which needs no free space on most file systems.
"""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path

_SIZE = 16_384
_HOUR = 3600

Hourly = dict[str, int]
"""A count for each hour, by its number in Unix time."""


@dataclass
class Report:
    """Its moments are Unix time."""

    version: str | None = None
    written: float = 0
    uptime: float = 0
    connected: bool = False
    heard: float | None = None
    servers: int | None = None
    missed: Hourly = field(default_factory=dict)
    errors: dict[str, Hourly] = field(default_factory=dict)
    backups_failing_since: float | None = None
    owner_told: list[str] = field(default_factory=list)
    logged_day: int | None = None


def last_day(counts: Hourly, now: float) -> Hourly:
    """Without those that a wrong clock has put in the future."""
    return {hour: n for hour, n in counts.items() if 0 <= now // _HOUR - int(hour) <= 24}


def plus_one(counts: Hourly, now: float) -> Hourly:
    hour = str(int(now // _HOUR))
    return last_day(counts, now) | {hour: counts.get(hour, 0) + 1}


def path_for(database: Path) -> Path:
    return Path(f"{database.resolve()}.status")


def read(database: Path) -> Report | None:
    """`None` if there is none, or it is caught half written."""
    try:
        stored = json.loads(path_for(database).read_bytes())
        return Report(**{name: stored[name] for name in vars(Report()) if name in stored})
    except (OSError, ValueError, TypeError):
        return None


def write(database: Path, report: Report) -> None:
    """Raises `OSError`."""
    with os.fdopen(os.open(path_for(database), os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
        file.write(json.dumps(vars(report)).encode().ljust(_SIZE))
        file.truncate()
