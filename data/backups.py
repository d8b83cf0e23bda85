"""A backup a day, beside the database."""

import os
import re
import shutil
from pathlib import Path

from data import file
from data.models.periods import local_day


def keep_daily(path: Path, keep: int, now: float) -> Path | None:
    """Write today's backup unless it exists, and delete all but the last `keep`.

    Returns the file, if one was written. Days are those of UTC. It reads the whole database, so
    call it in a thread. Raises `DatabaseFileError`, and then the earlier backups are kept.
    """
    if keep < 0:
        raise ValueError(f"cannot keep {keep} backups")
    today = path.with_name(f"{path.name}.daily-{local_day(now)}.backup")
    partial = path.with_name(f"{path.name}.daily.partial")
    due = keep > 0 and not today.exists()
    try:
        for leftover in (partial, Path(f"{partial}-journal")):  # Of a crash.
            leftover.unlink(missing_ok=True)
        if due:
            file.backup(path, partial)
            with partial.open("r+b") as copy:
                os.fsync(copy.fileno())
            shutil.copymode(path, partial)
            partial.replace(today)
        # Today's comes first even after the clock was set back, or it would be made over and over.
        found = sorted(_daily_backups(path), key=lambda each: (each == today, each.name))
        for old in found[::-1][keep:]:
            old.unlink()
    except OSError as error:
        raise file.DatabaseFileError(
            f"The daily backups of {path} cannot be kept: {error.strerror}."
        ) from None
    return today if due else None


def _daily_backups(path: Path) -> list[Path]:
    name = re.compile(rf"{re.escape(path.name)}\.daily-\d{{4}}-\d\d-\d\d\.backup")
    return [each for each in path.parent.iterdir() if name.fullmatch(each.name) and each.is_file()]
