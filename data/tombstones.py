"""A record of each erasure, so that it can be repeated on a copy from before it.

A tombstone is a row of `facts`, written with the erasure: a random name, and a salted hash of the
id. They are also listed in `NAME.erased`, which a restore does not replace. A database that has a
tombstone has had that erasure, so whatever the person has played since then is left alone.
"""

import hashlib
import re
import secrets
import threading
from pathlib import Path
from sqlite3 import Connection
from typing import Literal

from data import file, purge

Tombstones = dict[str, str]
"""By name: the column, the salt and the hash, with spaces between."""

INSERT = "INSERT OR IGNORE INTO facts VALUES (?, ?)"
SELECT = "SELECT name, value FROM facts WHERE name GLOB 'erased-*'"
_LINE = re.compile(r"^(erased-\w+) ((?:user|server) \w+ \w{64})$", re.MULTILINE)
_SALT = secrets.token_hex(16)
"""One for each run, so that a search hashes each id a few times and not once for each tombstone."""
_LIST_LOCK = threading.Lock()


def new(column: Literal["user", "server"], erased: int) -> tuple[str, str]:
    """The parameters of `INSERT`."""
    return f"erased-{secrets.token_hex(8)}", _fingerprint(column, _SALT, erased)


def list_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.erased")


def stored_in(database: Path) -> Tombstones:
    with file.reading(database) as db:
        return dict(db.execute(SELECT))


def merge(path: Path, more: Tombstones) -> Tombstones:
    """Add to the list beside a database, and return all that it has."""
    listing = list_path(path)
    with _LIST_LOCK:
        try:
            text = listing.read_text("ascii", "replace") if file.exists(listing) else ""
        except OSError as error:
            raise file.DatabaseFileError(f"{listing} cannot be read: {error.strerror}.") from None
        listed = dict(_LINE.findall(text))
        if more.keys() - listed.keys():
            listed |= more
            with file.replacing(listing) as partial:
                partial.write_text("".join(f"{name} {value}\n" for name, value in listed.items()))
    return listed


def catch_up(path: Path) -> None:
    """Repeat the erasures that the database lacks, as it does if an old copy was put there."""
    own = stored_in(path)
    if (known := merge(path, own)).keys() - own.keys():
        apply(path, known)


def apply(database: Path, known: Tombstones) -> None:
    with file.writing(database) as db, db:
        db.execute("BEGIN IMMEDIATE")
        for column, erased in _outstanding(db, known):
            (purge.user if column == "user" else purge.server)(db, erased)
        db.executemany(INSERT, known.items()).close()


def holds_any(database: Path, known: Tombstones) -> bool:
    with file.reading(database) as db:
        return bool(_outstanding(db, known))


def _outstanding(db: Connection, known: Tombstones) -> list[tuple[str, int]]:
    """The columns and ids that were erased after this copy was made, and are still in it."""
    wanted = {known[name] for name in known.keys() - dict(db.execute(SELECT)).keys()}
    salts = {tuple(value.split()[:2]) for value in wanted}
    held = {column: purge.ids(db, column) for column in {column for column, _ in salts}}
    return [
        (column, each)
        for column, salt in salts
        for each in held[column]
        if _fingerprint(column, salt, each) in wanted
    ]


def _fingerprint(column: str, salt: str, erased: int) -> str:
    return f"{column} {salt} {hashlib.sha256(f'{salt} {erased}'.encode()).hexdigest()}"
