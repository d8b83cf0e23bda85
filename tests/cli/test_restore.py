"""`purrnyard restore`, and the refusal that sends a host to it."""

import asyncio
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from cli.main import main
from data import backups, file, purge, restoring, tombstones
from data.store import Store
from play.time.units import DAY

FIXTURES = sorted((Path(__file__).parents[1] / "data" / "fixtures").glob("format-*.db"))


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(path := tmp_path / "games.db"))
    return shutil.copyfile(FIXTURES[0], path)


def games(path):
    with file.reading(path) as db:
        return db.execute("SELECT count(*) FROM games").fetchone()[0]


def people(path):
    with file.reading(path) as db:
        return {user for user in purge.ids(db, "user") if user > 0}


def serve(path, forget=None):
    async def run():
        await (store := Store(path)).db.open()
        if forget:
            await store.forgetting.forget(forget)
        await store.db.close()

    asyncio.run(run())


@pytest.mark.parametrize("loss", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_lost_database_is_refused_until_it_is_restored(path, loss, capsys):
    had = games(backups.keep_daily(path, 7, 0))
    loss(path)
    with pytest.raises(file.DatabaseFileError, match=r"purrnyard restore.*To start afresh"):
        serve(path)
    with pytest.raises(SystemExit, match="1"):
        main(["doctor"])
    assert "has backups beside it" in capsys.readouterr().out
    main(["restore"])
    serve(path)
    assert games(path) == had > 0


def test_the_newest_sound_backup_is_restored_and_that_can_be_undone(path, capsys):
    had = games(backups.keep_daily(path, 7, 0))
    backups.keep_daily(path, 7, DAY)
    backups.keep_daily(path, 7, 2 * DAY).write_bytes(b"rot" * 100)
    with file.writing(path) as db:
        db.execute("DELETE FROM games")
    main(["restore"])
    skipped, restored, kept = capsys.readouterr().out.splitlines()
    assert "01-03" in skipped
    assert "01-02" in restored
    assert games(path) == had
    main(["restore", kept.split(" as ")[1].removesuffix(".")])
    assert games(path) == 0
    assert sorted(map(games, path.parent.glob("*.replaced-*"))) == [0, had]


@pytest.mark.parametrize(("written", "chosen"), [(10, ".v1-"), (90, ".daily-")])
def test_of_an_upgrades_copy_and_that_days_backup_the_later_is_restored(path, written, chosen):
    os.utime(shutil.copy(path, f"{path}.v1-50.backup"), (50, 50))
    os.utime(backups.keep_daily(path, 7, written), (written, written))
    backups.clean(path, dict([tombstones.new("user", min(people(path)))]), 100)
    assert chosen in restoring.newest(path, 100)[0].name


def test_the_log_of_an_emptied_database_is_kept_and_not_applied_to_the_backup(path):
    backups.keep_daily(path, 7, 0)
    with file.writing(path) as db:
        db.executescript("PRAGMA journal_mode = WAL; DELETE FROM games")
        log = Path(f"{path}-wal").read_bytes()
    path.write_bytes(b"")
    Path(f"{path}-wal").write_bytes(log)
    with pytest.raises(file.DatabaseFileError, match="is empty"):
        serve(path)
    main(["restore"])
    assert [each.read_bytes() for each in path.parent.glob("*-wal")] == [log]
    assert games(path)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_restore_by_root_leaves_the_files_to_the_databases_owner(path):
    backups.keep_daily(path, 7, 0)
    os.chown(path, 4321, 4321)
    main(["restore"])
    assert {each.stat().st_uid for each in path.parent.iterdir()} == {4321}


def test_a_role_that_is_to_be_taken_back_outlasts_a_restore_and_reaches_no_copy(path):
    serve(path)
    daily, member = backups.keep_daily(path, 7, 0), 2**60 + 12345
    with file.writing(path) as db:
        db.execute("INSERT INTO role_removals VALUES (1, ?, 3)", (member,))
    main(["restore", str(daily)])
    with file.reading(path) as db:
        assert db.execute("SELECT * FROM role_removals").fetchall() == [(1, member, 3)]
    assert list(path.parent.glob("*.replaced-*"))
    holding = [each for each in path.parent.iterdir() if member.to_bytes(8) in each.read_bytes()]
    assert holding == [path]


def test_a_damaged_database_is_kept_byte_for_byte(path):
    backups.keep_daily(path, 7, 0)
    path.write_bytes(damaged := path.read_bytes()[:9000])
    main(["restore"])
    assert [each.read_bytes() for each in path.parent.glob("*.damaged")] == [damaged]
    assert games(path)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ([], "no sound backup"),
        (["absent"], "no backup at"),
        (["."], "no backup at"),
        (["empty"], "damaged or empty"),
        (["cut"], "damaged or empty"),
        (["games.db"], "the database itself"),
        (["good"], "already serving"),
    ],
)
def test_a_refused_restore_changes_nothing(path, arguments, why):
    before = path.read_bytes()
    for name, content in {"empty": b"", "cut": before[:9000], "good": before}.items():
        Path(name).write_bytes(content)
    with closing(file.claim(path)), pytest.raises(SystemExit, match=why):
        main(["restore", *arguments])
    assert path.read_bytes() == before
    assert backups.beside(path) == []


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_a_restore_just_after_a_crash_in_forgetting_leaves_the_person_in_no_file(path, fixture):
    shutil.copyfile(fixture, path)
    user, *others = sorted(people(path))
    daily = backups.keep_daily(path, 7, 0)
    serve(path, forget=user)
    assert user in people(daily)
    main(["restore", str(daily)])
    copies = [each.path for each in backups.beside(path)]
    assert len(copies) >= 2
    for each in [path, *copies]:
        assert user not in people(each)
    assert people(path) == people(daily) <= set(others)
    assert people(path)
