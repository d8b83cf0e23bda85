"""How the bot is doing, from its report and its files. Nothing here names a person, or writes."""

import shutil
import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import NamedTuple, Self

from data import backups, file, usage
from data.file import DatabaseFileError
from data.reports import Report, last_day
from play.time.units import DAY, HOUR, MINUTE

REPORT_SECONDS = 1


class State(StrEnum):
    OK = "ok"
    DISCONNECTED = "disconnected"
    UNRESPONSIVE = "unresponsive"
    STOPPED = "stopped"

    @staticmethod
    def of(report: Report) -> "State":
        """Given that the report is new."""
        return State.OK if report.connected else State.DISCONNECTED


VERDICTS = {
    State.OK: "Purrnyard is serving, and hears Discord.",
    State.DISCONNECTED: "Purrnyard is running, but does not hear Discord.",
    State.UNRESPONSIVE: "Purrnyard does not respond: it is starting, suspended or stuck.",
    State.STOPPED: "Purrnyard is not running on this database.",
}


class Trouble(StrEnum):
    """What the application's owner is told of."""

    BACKUPS = "backups"
    DISK = "disk"


class Disk(NamedTuple):
    """In bytes."""

    used: int
    """By the database and its log."""
    free: int
    needed: float
    """Room for a backup, for cleaning another, and to spare. With less the disk is nearly full."""

    @classmethod
    def of(cls, database: Path) -> Self:
        used = 0
        for each in file.with_logs(database):
            with suppress(FileNotFoundError):
                used += each.stat().st_size
        total, _, free = shutil.disk_usage(database.resolve().parent)
        return cls(used, free, 2 * used + min(total / 20, 1e9))


@dataclass
class Status:
    """The fields of `purrnyard status --json`. What is not known is `None`."""

    healthy: bool
    state: State
    version: str | None
    uptime_seconds: int | None
    last_heard_seconds_ago: int | None
    servers: int | None
    missed_answers: int
    errors: dict[str, int]
    day: dict[str, int] | None = None
    week: dict[str, int] | None = None
    database_bytes: int | None = None
    disk_free_bytes: int | None = None
    last_backup: str | None = None
    problems: list[str] = field(default_factory=list)


def installed_version() -> str | None:
    with suppress(PackageNotFoundError):
        return version("purrnyard")
    return None


def gather(database: Path, state: State, report: Report, *, fresh: bool = True) -> Status:
    """A `fresh` report has just been written, so the time is taken from it."""
    now = report.written if fresh else time.time()
    errors = {kind: sum(last_day(counts, now).values()) for kind, counts in report.errors.items()}
    found = Status(
        healthy=state is State.OK,
        state=state,
        version=report.version or installed_version(),
        uptime_seconds=round(report.uptime) if fresh else None,
        last_heard_seconds_ago=max(0, round(now - report.heard)) if report.heard else None,
        servers=report.servers,
        missed_answers=sum(last_day(report.missed, now).values()),
        errors={kind: n for kind, n in sorted(errors.items(), key=lambda each: -each[1]) if n},
    )
    if state is State.OK and not fresh:
        found.last_heard_seconds_ago = None
        found.problems.append("The bot cannot write its report, so some figures are old.")
    if report.backups_failing_since:
        found.problems.append(f"Backups have failed since {_date(report.backups_failing_since)}.")
    try:
        _add_files(found, database, now)
    except (DatabaseFileError, OSError) as error:
        found.problems.append(str(error))
    return found


def in_lines(found: Status) -> list[str]:
    return [
        VERDICTS[found.state],
        *(f"PROBLEM  {each}" for each in found.problems),
        *(f"{name:<16}{value}" for name, value in _figures(found).items()),
        *(f"{count:>6}  {kind}" for kind, count in found.errors.items()),
    ]


def in_one_line(found: Status) -> str:
    figures = "; ".join(f"{name}: {value}" for name, value in _figures(found).items())
    return " ".join([VERDICTS[found.state], *found.problems, figures])


def _add_files(found: Status, database: Path, now: float) -> None:
    if copies := [each for each in backups.beside(database, now) if each.path.suffix == ".backup"]:
        found.last_backup = _date(copies[0].made)
    if not (file.exists(database) and database.stat().st_size):
        raise DatabaseFileError(f"There is no database at {database}.")
    found.database_bytes, found.disk_free_bytes, needed = Disk.of(database)
    if found.disk_free_bytes < needed:
        found.problems.append("The disk is nearly full.")
    day, week = usage.since(database, now - DAY, now - 7 * DAY)
    found.day, found.week = day._asdict(), week._asdict()


def _figures(found: Status) -> dict[str, object]:
    def counts(period: dict[str, int] | None) -> str | None:
        return ", ".join(f"{name} {n}" for name, n in period.items()) if period else None

    heard, size, free = found.last_heard_seconds_ago, found.database_bytes, found.disk_free_bytes
    figures = {
        "Version": found.version,
        "Uptime": None if found.uptime_seconds is None else _span(found.uptime_seconds),
        "Discord heard": None if heard is None else f"{_span(heard)} ago",
        "Servers": found.servers,
        "Last day": counts(found.day),
        "Last week": counts(found.week),
        "Database": size and f"{size / 1e6:,.1f} MB, with {(free or 0) / 1e6:,.0f} MB free",
        "Last backup": found.last_backup or "none",
        "Missed answers": f"{found.missed_answers} in the last day",
        "Errors": f"{sum(found.errors.values())} in the last day",
    }
    return {name: value for name, value in figures.items() if value is not None}


def _span(seconds: int) -> str:
    units = (("days", DAY), ("h", HOUR), ("min", MINUTE))
    return next((f"{seconds // n} {name}" for name, n in units if seconds >= 2 * n), f"{seconds} s")


def _date(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d}"
