"""Putting a backup in the database's place."""

import os
import shutil
import sys
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from data import backups, file, tombstones
from data.file import DamagedFileError, DatabaseFileError

_DAY = 86_400


def newest(path: Path, now: float) -> tuple[Path, list[Path]]:
    """The newest backup that can be restored, and the newer ones that cannot."""

    def age(backup: backups.Backup) -> tuple[bool, float, float]:
        """A daily backup's name has only the day, so within a day the files' own times decide."""
        return backup.made > now, -(backup.made // _DAY), -backup.path.stat().st_mtime

    unusable: list[Path] = []
    for backup in sorted(backups.beside(path), key=age):
        if backup.kind != "replaced":
            try:
                _check(backup.path)
                return backup.path, unusable
            except DatabaseFileError:
                unusable.append(backup.path)
    raise DatabaseFileError(
        f"There is no sound backup beside {path}: name one, as in `purrnyard restore FILE`."
    )


def restore(path: Path, source: Path, now: float) -> Path | None:
    """Returns where the replaced file is kept, if there was anything in it."""
    _check(source)
    if file.exists(path) and source.samefile(path):
        raise DatabaseFileError(f"{source} is the database itself: name a backup.")
    with closing(file.claim(path)):
        owner = (path if file.exists(path) else path.parent).stat()
        replaced = _keep(path, now)
        erased = tombstones.Tombstones()
        for each in [source, *(backup.path for backup in backups.beside(path))]:
            with suppress(DatabaseFileError):
                erased |= tombstones.stored_in(each) if each.suffix != ".damaged" else {}
        erased = tombstones.merge(path, erased)
        with file.replacing(path.resolve()) as partial:
            backups.copy_without(source, partial, erased)
            _keep_role_removals(path, partial)
            for end in ("-wal", "-shm", "-journal"):  # SQLite would apply them to the new file.
                Path(f"{path.resolve()}{end}").unlink(missing_ok=True)
        backups.clean(path, erased, now)
        backups.make_private(path)
        if sys.platform != "win32" and os.geteuid() == 0:  # The bot seldom runs as root.
            for each in backups.own_files(path):
                os.chown(each, owner.st_uid, owner.st_gid, follow_symlinks=False)
    return replaced


def _check(source: Path) -> None:
    if not (file.exists(source) and source.is_file()):
        raise DatabaseFileError(f"There is no backup at {source}.")
    with suppress(DamagedFileError):
        if not file.is_empty(source) and file.check(source):
            return
    raise DatabaseFileError(f"The backup {source} is damaged or empty: name another.")


def _keep_role_removals(path: Path, restored: Path) -> None:
    """No backup has them, so without this a forgotten champion would keep the role for good."""
    with suppress(DatabaseFileError):  # A damaged file may have lost them.
        if not file.is_empty(path):
            with file.reading(path) as old, file.writing(restored) as new:
                if "role_removals" in file.tables(old) & file.tables(new):
                    for row in old.execute("SELECT * FROM role_removals"):
                        new.execute("INSERT INTO role_removals VALUES (?, ?, ?)", row)


def _keep(path: Path, now: float) -> Path | None:
    """Copy the database: as a backup if it is sound, and otherwise byte for byte, with its log."""
    parts = [each for each in file.with_logs(path) if each.stat().st_size]
    parts = [each for each in parts if not each.name.endswith("-shm")]  # It holds no data.
    if not parts:
        return None
    taken = {each.made for each in backups.beside(path) if each.kind == "replaced"}
    second = next(each for each in count(int(now)) if each not in taken)
    kept = path.with_name(f"{path.name}.replaced-{second}.backup")
    with suppress(DamagedFileError):
        if path.resolve() in parts and file.check(path, latest=sys.maxsize):
            with file.replacing(kept) as partial:
                file.copy(path, partial)
            return kept
    kept = kept.with_suffix(".damaged")
    with file.replacing(kept) as partial:
        for part in filter(file.exists, parts):
            if end := part.name.removeprefix(path.resolve().name):
                with file.replacing(Path(f"{kept}{end}")) as log:
                    shutil.copyfile(part, log)
            else:
                shutil.copyfile(part, partial)
    return kept
