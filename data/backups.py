"""The copies beside the database: one a day, one from each upgrade and one from each restore."""

import logging
import os
import re
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from data import file, reports, tombstones
from data.file import DamagedFileError, DatabaseFileError

log = logging.getLogger(__name__)

_COPY = r"\.(?:daily-(\d{4}-\d\d-\d\d)|(v\d+|replaced)-(\d+))\.(?:backup|damaged)"
_PARTIAL = rf"(?:\.daily|(?:{_COPY}|\.erased)?\.\w{{8}})\.partial(?:-journal)?"
GROWING = ("games", "puzzle_records", "player_days")
"""An erasure shrinks these tables in the backups too. Any other deletion runs `NOTE_REMOVED`."""
NOTE_REMOVED = """INSERT INTO facts VALUES ('removed-from-' || ?, ?)
                  ON CONFLICT DO UPDATE SET value = value + excluded.value"""
"""With the table and the number of rows, so that later backups are not taken for emptied."""
_ROWS = """SELECT (SELECT count(*) FROM {0}) + coalesce(sum(value), 0)
           FROM facts WHERE name = 'removed-from-{0}'"""
_DAMAGED_KEPT = 7 * 86_400
"""Seconds in which the host may salvage a copy that is too damaged to be cleaned."""


class Backup(NamedTuple):
    path: Path
    kind: str
    """`daily`, `replaced`, or the format before an upgrade, such as `v7`."""
    made: float


def beside(path: Path, now: float = float("inf")) -> list[Backup]:
    """The newest first. Those dated after `now` were made by a wrong clock, and come last."""
    found = []
    for each, name in _named(path, _COPY):
        day, kind, seconds = name.groups()
        with suppress(ValueError):  # No such date, so not one of ours.
            made = datetime.fromisoformat(f"{day}T00Z").timestamp() if day else int(seconds)
            found.append(Backup(each, kind or "daily", made))
    return sorted(found, key=lambda each: (each.made <= now, each.made), reverse=True)


def refuse_if_lost(path: Path) -> None:
    """A missing or empty database is a new one only if it has no backups."""
    if beside(path) and file.is_empty(path):
        state = "empty" if file.exists(path) else "missing"
        raise DatabaseFileError(
            f"The database {path} is {state}, but has backups beside it: "
            "`purrnyard restore` brings back the newest. To start afresh instead, move the "
            f"files named {path.name}.* to another folder."
        )


def own_files(path: Path) -> list[Path]:
    """The database, and all that the bot keeps beside it."""
    wholes = [path, file.lock_path(path), reports.path_for(path), tombstones.list_path(path)]
    wholes += [each.path for each in beside(path)]
    ours = [whole for whole in wholes if whole == path or not whole.is_symlink()]
    return [part for whole in ours for part in file.with_logs(whole)]


def make_private(path: Path) -> None:
    """Earlier versions left their files readable by everybody, and so may a copy by hand."""
    for each in own_files(path):
        try:
            if (mode := each.stat().st_mode) & 0o077:
                each.chmod(mode & 0o700)
        except OSError as error:
            log.warning("%s cannot be made private: %s", each, error.strerror)


def remove_partials(path: Path) -> None:
    """What a crash left of a copy. No other copy of the bot's may be under way."""
    for each, _ in _named(path, _PARTIAL):
        _delete(each)


def keep_daily(path: Path, keep: int, now: float) -> Path | None:
    """Write today's backup unless it exists, and delete the copies that `keep` later ones follow.

    Returns the file, if one was written. Days are those of UTC. It reads the whole database, so
    call it in a thread. Raises `DatabaseFileError`, and then the earlier backups are kept.
    """
    today = path.with_name(f"{path.name}.daily-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.backup")
    if keep <= 0 or file.exists(today):
        return None
    file.backup(path, today)
    later: list[list[int]] = []
    for backup in beside(path, now):
        size = _size(backup.path)
        if sum(not (size and _is_emptied(each, size)) for each in later) >= keep:
            _delete(backup.path)
        elif len(later) >= keep and size and _is_emptied(later[0], size):
            log.warning("%s is kept, as over half of its games or puzzles are gone", backup.path)
        elif size and backup.kind == "daily":
            later.append(size)
    return today


def clean(path: Path, erased: tombstones.Tombstones, now: float) -> bool:
    """Repeat the erasures in every backup. Returns whether all of them could be. For a thread."""
    known, done = tombstones.merge(path, erased), True
    for backup in beside(path) if known else ():
        try:
            if backup.path.suffix == ".damaged":
                raise DamagedFileError(backup.path)
            if not file.is_empty(backup.path) and tombstones.holds_any(backup.path, known):
                with file.replacing(backup.path) as partial:
                    copy_without(backup.path, partial, known)
                    times = backup.path.stat()
                    os.utime(partial, ns=(times.st_atime_ns, times.st_mtime_ns))
        except DatabaseFileError as error:
            damaged = isinstance(error, DamagedFileError)
            if damaged and now - backup.made > _DAMAGED_KEPT:
                _delete(backup.path)
                log.warning("%s is deleted, as it is damaged and may hold erased data", backup.path)
            else:
                cause = "it is damaged, and goes when it is a week old" if damaged else error
                log.warning("%s may hold erased data: %s", backup.path, cause)
                done = False
    return done


def copy_without(source: Path, empty: Path, erased: tombstones.Tombstones) -> None:
    file.copy(source, empty)
    tombstones.apply(empty, erased)
    with file.writing(empty) as db:
        db.execute("VACUUM")


def _size(backup: Path) -> list[int] | None:
    """The number of rows in each growing table, or `None` if the file is of no use."""
    try:
        if not file.check(backup, latest=sys.maxsize):
            return None
        with file.reading(backup) as db:
            tables = file.tables(db)
            return [
                db.execute(_ROWS.format(table)).fetchone()[0] if table in tables else 0
                for table in GROWING
            ]
    except DatabaseFileError:
        return None


def _is_emptied(later: list[int], earlier: list[int]) -> bool:
    return any(2 * left < had for left, had in zip(later, earlier, strict=True))


def _named(path: Path, ending: str) -> list[tuple[Path, re.Match[str]]]:
    name = re.compile(re.escape(path.name) + ending)
    try:
        files = list(path.parent.iterdir()) if path.parent.is_dir() else []
    except OSError as error:
        raise DatabaseFileError(f"{path.parent} cannot be reached: {error.strerror}.") from None
    return [(each, found) for each in files if (found := name.fullmatch(each.name))]


def _delete(database: Path) -> None:
    try:
        for each in [*file.with_logs(database)[1:], database]:
            each.unlink(missing_ok=True)
    except OSError as error:
        raise DatabaseFileError(f"{database} cannot be deleted: {error.strerror}.") from None
