"""The database as a file: claiming, checking, migrating and copying it."""

import os
import sqlite3
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"PURR")
_OLDEST_SQLITE = (3, 35)
"""It brought `RETURNING`, `MATERIALIZED` and `ON CONFLICT DO UPDATE` without a target."""
WRITER_SETTINGS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
START_UP_CHECK_SECONDS = 0.1
"""Enough to read a small file whole, while a large one starts as fast. `doctor` reads it all."""
_CLAIM_SECONDS = 0.25
"""Long enough to wait out `is_claimed`, which locks the file for a moment."""


class DatabaseFileError(Exception):
    """The file cannot be used. The message is one sentence for the host."""


class DamagedFileError(DatabaseFileError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"The database {path} is damaged and was left as it is: "
            "`purrnyard restore` brings back the newest sound backup."
        )


def migrations() -> list[str]:
    """The scripts, in order: the first makes version 1."""
    scripts = [path for path in (files("data") / "migrations").iterdir() if path.is_file()]
    return [path.read_text("utf-8") for path in sorted(scripts, key=lambda path: path.name)]


def check_sqlite() -> str:
    """The version of the SQLite that this Python uses, if it is new enough."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        oldest = ".".join(map(str, _OLDEST_SQLITE))
        raise DatabaseFileError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Purrnyard needs {oldest} or "
            "newer: upgrade SQLite or Python, or use Docker."
        )
    return sqlite3.sqlite_version


def claim(path: Path) -> sqlite3.Connection:
    """Keep other bots off the database until the returned connection, or the process, ends."""
    check_sqlite()
    path = path.resolve()
    with _explained(path):
        if path.is_dir():
            raise DatabaseFileError(f"The database path {path} is a folder, not a file.")
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        _create(lock_path(path))
        lock = sqlite3.connect(lock_path(path), _CLAIM_SECONDS, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise DatabaseFileError(
                f"Another Purrnyard is already serving {path}: stop it first."
            ) from None
    return lock


def is_claimed(path: Path) -> bool:
    """Whether a process holds the database. It creates no file."""
    if not exists(lock := lock_path(path)):
        return False
    try:
        with closing(sqlite3.connect(read_only_address(lock), 0, uri=True)) as db:
            db.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise DatabaseFileError(f"{lock} cannot be read: {error}.") from None
        return True
    return False


def lock_path(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


def check(path: Path, *, seconds: float = threading.TIMEOUT_MAX, latest: int | None = None) -> int:
    """Read the file without changing it, and return its schema version."""
    check_sqlite()
    latest = latest or len(migrations())
    with reading(path) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        owner = db.execute("PRAGMA application_id").fetchone()[0]
        if owner != APPLICATION_ID and tables(db):
            raise DatabaseFileError(f"The database {path} belongs to another program.")
        if version > latest:
            raise DatabaseFileError(
                f"The database {path} is from a newer Purrnyard (format {version}, "
                f"and this one reads up to {latest}): upgrade, or restore a backup."
            )
        if not _is_sound(db, seconds):
            raise DamagedFileError(path)
    return version


def is_empty(path: Path) -> bool:
    """Whether the file is missing, or has never been made a database."""
    # Opening a file of no bytes would make SQLite delete its write-ahead log.
    if not (exists(path) and path.stat().st_size):
        return True
    with reading(path) as db:
        return not tables(db)


def prepare(path: Path) -> None:
    """Create the database or bring it up to date, in one transaction and after a backup."""
    scripts = migrations()
    version = check(path, seconds=START_UP_CHECK_SECONDS) if path.exists() else 0
    if 0 < version < len(scripts):
        backup(path, path.with_name(f"{path.name}.v{version}-{time.time():.0f}.backup"))
    with _explained(path):
        _create(path.resolve())
    with writing(path) as db:
        db.execute("PRAGMA journal_mode = WAL")
        # Stamping the version even when it is current proves that the file can be written.
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(scripts)};"
        db.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts[version:], stamp, "COMMIT;"]))


def backup(path: Path, target: Path) -> None:
    """Write a consistent copy, also while a bot is serving."""
    if not (exists(path) and path.is_file()):
        raise DatabaseFileError(f"There is no database at {path}.")
    if exists(target):
        raise DatabaseFileError(f"{target} exists already: name a new file.")
    if is_empty(path) or not check(path):
        raise DatabaseFileError(f"The database {path} is empty, so there is nothing to copy.")
    with replacing(target) as partial:
        copy(path, partial)


def copy(path: Path, empty: Path) -> None:
    """Fill an empty file with a database's rows, and none of its free space.

    A forgotten player's id is kept only until their role is off, and a copy would last longer.
    """
    with reading(path) as db, _explained(empty):
        db.execute("VACUUM INTO ?", (str(empty.resolve()),))
    with writing(empty) as db:
        if "role_removals" in tables(db):
            db.execute("DELETE FROM role_removals")


def tables(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """An empty private file to fill. It takes the target's name only once it is whole on disk."""
    with _explained(target):
        handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
        os.close(handle)
        partial = Path(name)
        try:
            yield partial
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    with _explained(path), closing(sqlite3.connect(read_only_address(path), uri=True)) as db:
        yield db


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    with _explained(path), closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(WRITER_SETTINGS)
        yield db


def with_logs(path: Path) -> list[Path]:
    """A database and the files that SQLite has beside it, as far as they exist."""
    found = (Path(f"{path.resolve()}{end}") for end in ("", "-wal", "-shm", "-journal"))
    return [each for each in found if exists(each)]


def exists(path: Path) -> bool:
    """Unlike `Path.exists` from Python 3.14 on, it tells a missing file from one out of reach."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        raise DatabaseFileError(f"{path} cannot be reached: {error.strerror}.") from None
    return True


def read_only_address(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def _create(path: Path) -> None:
    """For its owner alone. SQLite gives the files beside a database the same mode."""
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)


def _is_sound(db: sqlite3.Connection, seconds: float) -> bool:
    timer = threading.Timer(seconds, db.interrupt)
    timer.start()
    try:
        return bool(db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise
        return True
    finally:
        timer.cancel()
        timer.join()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DatabaseFileError(
            f"The database {path} cannot be written: {error.strerror}."
        ) from None
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedFileError(path) from None
        raise DatabaseFileError(f"The database {path} cannot be written: {error}.") from None
